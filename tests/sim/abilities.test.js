import { describe, expect, test } from 'vitest';
import { launch } from '../../src/sim/combat/knockback.ts';
import { ABILITY_SLOTS, NONE } from '../../src/sim/specs.ts';
import { AT_EASE, arm, pitch } from '../browser/rig/motion.js';
import { bout, box, content, contentWithArena, FLOOR, WEAPONS } from '../support/bout.js';
import { effectPosesOf } from '../support/objects.js';

const abilityNamed = (id) => content.abilities.find((ability) => ability.id === id);

/** The caster looks along -Z at a target who looks back. */
const range = (fighter, metres, options = {}) =>
  bout({
    fighters: [
      { at: [0, 0, 0], fighter },
      { at: [0, 0, -metres], yaw: Math.PI },
    ],
    ...options,
  });

function cast(game, slot, ticks = 160) {
  game.me.tap(slot);
  game.run(ticks);
  return game;
}

const hitsOf = ({ events }) => events('hit').map(({ detail }) => content.effects[detail].source.id);

test.each([
  ['warden', 'primary', 3.5, ['bull-rush']],
  ['warden', 'secondary', 6, ['shockwave']],
  ['warden', 'recovery', 1, ['rising-blade']],
  ['warden', 'ultimate', 3, ['judgement']],
  ['fuse', 'primary', 3, ['flame-cone']],
  ['fuse', 'secondary', 6, ['bomb']],
  ['fuse', 'recovery', 1, ['blast-jump']],
  ['fuse', 'ultimate', 3, ['dive-bomb']],
  ['wisp', 'primary', 1.5, ['knives']],
  ['wisp', 'ultimate', 1.5, Array(4).fill('thousand-cuts')],
  ['fletch', 'primary', 9, ['javelin']],
  ['fletch', 'secondary', 3, ['snare-pot']],
  ['fletch', 'ultimate', 5, Array(3).fill('volley')],
])("%s's %s lands from %s m, each of its attacks once, and not from 40 m", (fighter, slot, metres, hits) => {
  expect(hitsOf(cast(range(fighter, metres), slot))).toEqual(hits);
  expect(hitsOf(cast(range(fighter, 40), slot))).toEqual([]);
});

test.each(content.roster)('$name has four abilities, and can cast each with any weapon', ({ id, abilities }) => {
  for (const weapon of WEAPONS) {
    const game = bout({ fighters: [{ at: [0, 0, 0], fighter: id, weapon: weapon.id }] });
    for (const slot of ABILITY_SLOTS) cast(game, slot, 130);
    expect(game.events('unleash').map(({ detail }) => detail)).toEqual(abilities);
  }
});

test('an ability that can hurt from afar or launch far winds up for at least 14 ticks', () => {
  for (const { id, startupTicks, parts } of content.abilities) {
    const harmful = parts
      .filter(({ kind }) => kind === 'release')
      .map((part) => ({ ...content.effects[part.effect], at: part.at }));
    for (const { kind, impact, at } of harmful) {
      if (kind !== 'blast' || impact.baseKnockback >= 15) expect(startupTicks + at, id).toBeGreaterThanOrEqual(14);
    }
  }
});

describe('a cooldown', () => {
  const spam = (game, ticks) =>
    game.run(ticks, (tick) => (tick % 2 ? game.me.release('primary') : game.me.hold('primary')));

  test('runs from the end of the startup', () => {
    const game = bout();
    spam(game, 600);
    const [first, second] = game.events('cast');
    const { startupTicks, cooldownTicks } = abilityNamed('bull-rush');
    expect(second.tick - first.tick).toBe(startupTicks + cooldownTicks);
  });

  test('is not spent by a cast that is interrupted first', () => {
    const game = cast(bout(), 'primary', 5);
    launch(game.me.state, { x: 0, y: 0, z: 1 });
    spam(game, 60);
    expect(game.events('cast', 'unleash').map(({ kind }) => kind)).toEqual(['cast', 'cast', 'unleash']);
  });

  test('outlasts a knockout, and a match starts with the ultimate on it', () => {
    const game = cast(bout({ using: content }), 'ultimate', 90);
    game.me.state.position.x = 30;
    game.run(200);
    expect(cast(game, 'ultimate').events('cast')).toHaveLength(1);
    const match = range('warden', 5, { mode: 'stock', rules: { stocks: 3, countdownTicks: 180 } });
    match.run(200);
    expect(cast(match, 'ultimate').events('cast')).toEqual([]);
  });
});

describe('a part that is', () => {
  test('a projectile stops at a wall, and a blast does not pass through one', () => {
    const using = contentWithArena(FLOOR, box([0, 3, -1.2], [20, 6, 0.2]));
    const thrown = cast(range('fletch', 2.4, { using }), 'primary');
    expect([thrown.results(), thrown.events('spent').length]).toEqual([[], 1]);
    expect(cast(range('warden', 2.4, { using }), 'ultimate').results()).toEqual([]);
  });

  test('a cone takes only those within its angle, and reaches farther when it is charged', () => {
    const burnt = (x, z, heldTicks) => {
      const game = bout({ fighters: [{ at: [0, 0, 0], fighter: 'fuse' }, { at: [x, 0, z] }] });
      game.me.hold('primary');
      game.run(heldTicks);
      game.me.release('primary');
      game.run(80);
      return game.results();
    };
    expect([burnt(0.8, -2.5, 1), burnt(2, -2, 1), burnt(0, 1, 1)]).toEqual([['hit'], [], []]);
    expect([burnt(0, -4.3, 1), burnt(0, -4.3, 60)]).toEqual([[], ['hit']]);
  });

  test('a field slows opponents in it, and not its thrower', () => {
    const game = cast(range('fletch', 3), 'secondary', 90);
    Object.assign(game.me.state.position, game.foe.state.position, { x: 1 });
    game.run(5);
    const slowed = ({ state }) => state.modifiers.some(({ spec }) => spec !== NONE);
    expect([slowed(game.me), slowed(game.foe)]).toEqual([false, true]);
  });

  test('an impulse stops at the edge of the stage', () => {
    const game = cast(bout({ using: content, fighters: [{ at: [0, 0, -5] }] }), 'primary');
    expect([game.me.state.position.z < -6, game.me.state.grounded, game.events('ko')]).toEqual([true, true, []]);
  });

  test('an intangible impulse passes through a body and a blow', () => {
    const game = range('wisp', 1.2);
    game.foe.tap('light');
    game.run(9);
    cast(game, 'secondary', 40);
    expect([game.results().includes('hit'), game.me.state.position.z < -2]).toEqual([false, true]);
  });
});

test.each(content.roster)("$name's recovery saves a fall that has no jump left", ({ id }) => {
  const falls = (recovers) => {
    const game = bout({ using: content, fighters: [{ at: [0, -1, 9.5], fighter: id }] });
    game.me.steer(0, 1);
    game.run(1);
    game.me.state.motor.jumpsLeft = 0;
    if (recovers) game.me.tap('recovery');
    game.run(120, () => game.me.state.grounded && game.me.steer(0, 0));
    return game.events('ko').length;
  };
  expect([falls(true), falls(false)]).toEqual([0, 1]);
});

describe('against an ability', () => {
  const guarded = (game, slot, fromTick) => {
    game.me.tap(slot);
    game.run(120, (tick) => tick === fromTick && game.foe.hold('guard'));
    return game;
  };

  test('a guard blocks, unless it is unblockable, and the thrower feels nothing', () => {
    const game = guarded(range('fletch', 4), 'primary', 0);
    expect([game.results(), game.me.state.status]).toEqual([['block'], 'free']);
    expect(guarded(range('warden', 2), 'ultimate', 0).results()).toEqual(['hit']);
  });

  test('a parry sends a projectile back at its thrower', () => {
    const game = guarded(range('fletch', 5), 'primary', abilityNamed('javelin').startupTicks + 7);
    expect(game.events('parry', 'hit')).toMatchObject([
      { kind: 'parry', attacker: 0, target: 1 },
      { kind: 'hit', attacker: 1, target: 0 },
    ]);
  });

  test('a real shield blocks only where it is in the way', () => {
    const results = (left) => {
      const game = range('fletch', 5);
      game.foe.track({ left });
      return cast(game, 'primary').results();
    };
    expect(results([0, 1.2, -0.45, ...pitch(Math.PI / 4)])).toEqual(['block']);
    expect(results([-0.7, 0.9, 0.1, 0, 0, 0, 1])).toEqual(['hit']);
  });
});

describe('the aim', () => {
  const courseOf = (game, slot) => {
    game.me.tap(slot);
    game.runUntil(() => game.events('effect').length > 0);
    return effectPosesOf(game.world)[0].course;
  };

  test('follows the facing and not the camera, but with strafe the view', () => {
    const aimed = (strafes) => {
      const game = bout({ fighters: [{ at: [0, 0, 0], fighter: 'fuse' }] });
      Object.assign(game.me.intent.controls, { yaw: Math.PI / 2, pitch: 0.5 });
      if (strafes) game.me.hold('strafe');
      return courseOf(game, 'primary');
    };
    expect(aimed(false)).toMatchObject({ x: expect.closeTo(0), y: 0 });
    expect(aimed(true)).toMatchObject({ x: expect.closeTo(-Math.cos(0.5)), y: expect.closeTo(Math.sin(0.5)) });
  });

  test('in VR follows the hand, wherever the head looks', () => {
    const game = bout({ fighters: [{ at: [0, 0, 0], fighter: 'fletch' }] });
    game.me.track({ head: AT_EASE.head, right: arm(pitch(0.6)) });
    game.run(5);
    expect(courseOf(game, 'primary').y).toBeCloseTo(Math.sin(0.6), 1);
  });
});

test.each([0, 9, 18])(
  'a throw is judged by what its thrower saw %i ticks late, and a dodge by what the target saw',
  (lagTicks) => {
    const results = (before) => {
      const game = range('fletch', 5);
      game.run(30);
      game.run(120, (tick) => {
        if (tick === 0) game.me.hold('primary');
        if (tick === 1) game.me.release('primary');
        before(game, tick);
      });
      return game.results();
    };
    const ARRIVAL = abilityNamed('javelin').startupTicks + 13;
    const lag = (puppet, { tick }) => Object.assign(puppet.intent, { seenTick: tick + 1 - lagTicks });
    const steppedAside = results(({ me, foe, world }, tick) => {
      lag(me, world);
      if (tick === ARRIVAL - 5) foe.state.position.x = 3;
    });
    const dashed = results(({ foe, world }, tick) => {
      lag(foe, world);
      if (tick === ARRIVAL - 3 + lagTicks) foe.hold('dash');
    });
    expect([steppedAside, dashed]).toEqual([lagTicks > 5 ? ['hit'] : [], ['evade']]);
  },
);
