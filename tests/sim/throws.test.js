import { describe, expect, test } from 'vitest';
import { DISARM_STAMINA } from '../../src/sim/hands/throws.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { bringerOf } from '../../src/sim/objects/loose.ts';
import { withdraw } from '../../src/sim/rules/roster.ts';
import { NONE } from '../../src/sim/specs.ts';
import { arm, ease, OVERARM, overarm, pitch } from '../browser/rig/motion.js';
import {
  bout,
  box,
  content,
  contentWithArena,
  contentWithTerrain,
  FACE_TO_FACE,
  FLOOR,
  strike,
  WEAPONS,
} from '../support/bout.js';
import { clenchThrough, throwAtPeak } from '../support/clenches.js';
import { quest, touchController } from '../support/quest.js';
import { madeUpClip } from '../support/swordplay.js';

const apart = (metres, first = {}, second = {}) => [
  { at: [0, 0, 0], ...first },
  { at: [0, 0, -metres], yaw: Math.PI, ...second },
];

/** Throws by button, and returns what was thrown, on the tick that it leaves. */
function throwBy({ me, world, run, runUntil, events }, thrower = me) {
  const [before, held] = [events('throw').length, [...thrower.state.held]];
  thrower.hold('hand');
  run(16);
  thrower.release('hand');
  runUntil(() => events('throw').length > before);
  return world.objects[held.find((id) => !thrower.state.held.includes(id))];
}

function aimed(fighters, options = {}) {
  const game = bout({ fighters, ...options });
  for (const puppet of game.puppets) puppet.hold('lockOn');
  game.run(3);
  return game;
}

test('the off hand can be chosen empty', () => {
  expect(bout({ fighters: apart(3, { offHand: 'empty' }) }).me.state.held[LEFT]).toBe(NONE);
});

describe('by button', () => {
  test('a weapon is called back with an opponent within reach', () => {
    const game = bout({ fighters: apart(1.4) });
    const { me, foe, run, events } = game;
    const before = me.weapons();
    foe.hold('guard');
    throwBy(game);
    run(90);
    me.tap('hand');
    run(60);
    expect([me.weapons(), events('grab')]).toEqual([before, []]);
  });

  test.each(WEAPONS.map(({ id }) => id))(
    'a thrown %s hits from 7 m, falls, and comes back when it is called',
    (weapon) => {
      const game = aimed(apart(7, { weapon }));
      const { me, foe, run, runUntil, events } = game;
      const before = me.weapons();
      const thrown = throwBy(game);
      runUntil(() => thrown.motion === 'resting');
      expect(events('hit')).toMatchObject([{ attacker: 0, target: 1, missile: thrown.spec }]);
      expect(foe.state.percent).toBeGreaterThan(4);
      expect(thrown.position.y).toBeCloseTo(0.06, 2);
      me.tap('hand');
      run(60);
      expect([me.weapons(), events('pickUp').length]).toEqual([before, 1]);
    },
  );

  test('a second weapon goes before the main one, and a shield after it', () => {
    const game = aimed([{ at: [0, 0, 0], offHand: 'axe' }]);
    throwBy(game);
    expect(game.me.weapons()).toEqual(['empty', 'sword']);
    const shielded = bout();
    throwBy(shielded);
    shielded.run(22);
    throwBy(shielded);
    expect(shielded.me.weapons()).toEqual(['empty', 'empty']);
  });

  test('a guard blocks it, a parry bats it back at its thrower, and a press in time catches it', () => {
    const answer = (button, metres) => {
      const game = aimed(apart(7));
      const thrown = throwBy(game);
      game.runUntil(() => distance(thrown.position, game.foe.pose().hips) < metres);
      game.foe.hold(button);
      game.run(60);
      return game;
    };
    expect(answer('guard', 6).results()).toEqual(['block']);
    expect(answer('guard', 1.8).events('parry', 'hit')).toMatchObject([{ kind: 'parry' }, { attacker: 1, target: 0 }]);
    const caught = answer('hand', 3);
    expect([caught.results(), bringerOf(caught.world, caught.foe.state.held[RIGHT]).id]).toEqual([[], 0]);
    expect(answer('hand', 6.5).results()).toEqual(['hit']);
  });

  test.each([
    ['timber', 'axe', 'stuck'],
    ['timber', 'hammer', 'resting'],
    ['masonry', 'axe', 'resting'],
  ])('against %s a thrown %s ends up %s, on the near side', (look, weapon, motion) => {
    const game = bout({
      fighters: [{ at: [0, 0, 0], weapon }],
      using: contentWithArena(FLOOR, { ...box([0, 2, -4], [8, 4, 0.1]), look }),
    });
    const thrown = throwBy(game);
    game.run(240);
    expect([thrown.motion, thrown.position.z > -4]).toEqual([motion, true]);
  });

  test('it comes back by itself from the void', () => {
    const island = contentWithTerrain({ pieces: [box([0, -1, 0], [4, 2, 4])], killHeight: -12 });
    const game = bout({ using: island });
    throwBy(game);
    game.runUntil(() => game.me.weapons()[RIGHT] === 'sword', 400);
    expect(game.events('recall')).toHaveLength(1);
  });

  test("another's weapon can be picked up, cannot be called while held, and is lost to a launch or its owner's return", () => {
    const stolen = () => {
      const game = aimed(apart(5, { weapon: 'axe' }));
      const axe = throwBy(game);
      game.runUntil(() => axe.motion === 'resting');
      Object.assign(game.foe.state.position, { x: axe.position.x, z: axe.position.z });
      game.run(40);
      game.foe.tap('hand');
      game.run(40);
      game.me.tap('hand');
      game.run(70);
      expect([game.me.weapons(), game.foe.weapons()]).toEqual([
        ['shield', 'empty'],
        ['shield', 'axe'],
      ]);
      return game;
    };
    const launched = stolen();
    Object.assign(launched.me.state.position, { ...launched.foe.state.position, z: launched.foe.state.position.z + 1 });
    strike(launched, 'vertical');
    expect(launched.foe.weapons()).toEqual(['shield', 'empty']);
    const returned = stolen();
    withdraw(returned.world, returned.me.state, 'out', 1);
    returned.run(3);
    expect([returned.me.weapons(), returned.foe.weapons()]).toEqual([
      ['shield', 'axe'],
      ['shield', 'empty'],
    ]);
  });

  test('from the guard it changes hands, and the weapon still strikes', () => {
    const game = bout({ fighters: FACE_TO_FACE });
    game.me.hold('guard');
    game.run(5);
    game.me.tap('hand');
    game.me.release('guard');
    game.run(30);
    strike(game, 'light');
    expect([game.me.weapons(), game.events('hit')]).toMatchObject([['sword', 'shield'], [{ hand: LEFT }]]);
  });

  test.each(['light', 'combo', 'horizontal', 'backhand', 'vertical', 'thrust', 'guardLight', 'guardHeavy'])(
    'with no weapon, a %s still lands',
    (action) => {
      const game = bout({ fighters: apart(1.1, { weapon: 'hammer' }) });
      game.me.state.yaw = Math.PI / 2;
      throwBy(game);
      game.run(30);
      game.me.hold('lockOn');
      strike(game, action);
      expect(game.results()).toEqual(action === 'combo' ? ['hit', 'hit', 'hit'] : ['hit']);
    },
  );
});

test.each([
  [100, []],
  [DISARM_STAMINA + 10, ['disarm']],
])('a parried heavy that was begun with %i stamina gives %j', (stamina, kinds) => {
  const game = bout({ fighters: FACE_TO_FACE });
  const { me, foe, run, runUntil, world } = game;
  me.state.stamina = stamina;
  me.tap('heavy');
  runUntil(() => me.state.action.ticks === content.moves[me.state.action.move].startupTicks - 2);
  foe.hold('guard');
  run(20);
  expect(game.events('parry', 'disarm').map(({ kind }) => kind)).toEqual(['parry', ...kinds]);
  expect(me.state.held[RIGHT] === NONE).toBe(kinds.length > 0);
  expect(world.objects.filter(({ type }) => type === 'weapon')).toHaveLength(4);
});

describe('by hand', () => {
  test.each([0, 1, 2, 3])(
    "a throw that is let go %i ticks late leaves within 5° and 10% of the hand's peak",
    (ticks) => {
      const { degrees, percent } = throwAtPeak(OVERARM, RIGHT, ticks);
      expect(degrees).toBeLessThan(5);
      expect(percent).toBeLessThan(10);
    },
  );

  test('clenching through strokes throws nothing', () => {
    const runs = [null, 1, 2, 3].map((seed) => clenchThrough(madeUpClip(seed ?? 4, 30), 'sword', seed));
    expect(runs.every(({ strokes }) => strokes > 5)).toBe(true);
    expect(runs.map(({ lost }) => lost)).toEqual([0, 0, 0, 0]);
  });

  function swing(game, from, to) {
    game.me.perform(2, (t) => {
      game.me.squeeze(RIGHT, t > from && t < to);
      return overarm(t);
    });
    return game.events('throw').length;
  }

  test('only a squeeze from before the arm starts forward, let go at speed, is a throw', () => {
    const thrown = [
      [0.5, 1.37],
      [1.29, 1.37],
      [0.5, 1.6],
      [0.5, 1],
    ].map((span) => swing(bout(), ...span));
    expect(thrown).toEqual([1, 0, 0, 0]);
  });

  test.each([
    [0.8, 1],
    [2, 0],
  ])('a hand that waits %d s behind the head, and opens before the cameras find it, throws %i', (seconds, throws) => {
    const sources = ['left', 'right'].map(touchController);
    const game = bout();
    const { perform } = quest({ sources });
    perform(game, 0.5, () => ({}));
    perform(game, seconds + 1, (t) => {
      const pressed = t > 0.1 && t < seconds + 0.15;
      Object.assign(sources[RIGHT].gamepad.buttons[1], { pressed, value: Number(pressed) });
      return overarm(t + 1.2 - seconds);
    });
    expect(game.events('throw')).toHaveLength(throws);
  });

  test('a thrown sword hits, and an empty hand calls it back', () => {
    const game = bout({ fighters: apart(3.2) });
    swing(game, 0.5, 1.37);
    game.run(60);
    expect(game.results()).toEqual(['hit']);
    game.me.squeeze(RIGHT);
    game.run(60);
    expect(game.me.weapons()).toEqual(['shield', 'sword']);
  });

  test('a hand that closes on a thrown weapon catches it, and one that is open is hit', () => {
    const facing = (squeezes) => {
      const game = aimed(apart(7, {}, { weapon: 'hammer' }));
      game.foe.track({ left: [-0.1, 1.25, -0.5, ...pitch(1)] });
      game.world.objects[game.foe.state.held[RIGHT]].spec = content.weapons.findIndex(({ id }) => id === 'axe');
      const thrown = throwBy(game);
      game.runUntil(() => thrown.position.z < -5.2);
      game.foe.squeeze(LEFT, squeezes);
      game.run(30);
      return [game.results(), game.foe.weapons()[LEFT]];
    };
    expect([facing(true), facing(false)]).toEqual([
      [[], 'sword'],
      [['hit'], 'empty'],
    ]);
  });

  test('hands that are brought together swap their weapons at a tap of the grip', () => {
    const { me, run } = bout();
    me.track({ left: [-0.04, 1.2, -0.4, ...pitch(0)], right: [0.04, 1.2, -0.4, ...pitch(1.5)] });
    run(20);
    run(10, (tick) => me.squeeze(LEFT, tick < 5));
    expect(me.weapons()).toEqual(['sword', 'shield']);
  });

  test('with no weapon a real fist hits harder than a bash', () => {
    const game = bout({ fighters: apart(0.9, { weapon: 'hammer' }) });
    game.me.state.yaw = Math.PI / 2;
    throwBy(game);
    game.run(30);
    game.me.perform(1.2, (t) => ({ right: [0.1, 1.3, -0.1 - 0.6 * ease(t, 0.5, 0.7), ...arm(pitch(0.8)).slice(3)] }));
    expect(game.results()).toEqual(['hit']);
    expect(game.foe.state.percent).toBeGreaterThan(3);
  });
});

test('in a duel nothing is thrown or grabbed', () => {
  const game = bout({ fighters: FACE_TO_FACE, mode: 'duel' });
  game.me.hold('hand');
  game.foe.perform(2, (t) => {
    game.foe.squeeze(RIGHT, t > 0.5 && t < 1.37);
    return overarm(t);
  });
  expect(game.events('throw', 'grab', 'windUp')).toEqual([]);
});
