import { describe, expect, test } from 'vitest';
import { ASSET_FILES } from '../../src/content/index.ts';
import { GLANCING_POWER } from '../../src/sim/combat/contacts.ts';
import { LEFT, RIGHT } from '../../src/sim/intent.ts';
import { addScaled, mix, normalize, subtract, vec3 } from '../../src/sim/math/vec3.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { ARCS } from '../../src/sim/specs.ts';
import { pitch } from '../browser/rig/motion.js';
import { bout, content, contentWith, field, strike, WEAPONS, weaponNamed } from '../support/bout.js';
import { rangeOf } from '../support/takes.js';

const moveOf = (weapon, action) => content.moves[weapon.offence.actions[action]];

const IN_CONTEXT = ['sprintLight', 'sprintHeavy', 'guardLight', 'guardHeavy'];

/** A fighter with this weapon, and a swordsman who stands where the action should land. */
const duel = (weapon, action, { mine = {}, metres = rangeOf(weapon, action), ...options } = {}) =>
  bout({
    fighters: [
      { at: [0, 0, 0], weapon: weapon.id, ...mine },
      { at: [0, 0, -metres], yaw: Math.PI },
    ],
    ...options,
  });

test('the sword has a speed of ×1.3 and the war-hammer ×0.9, and no two weapons handle alike', () => {
  const speedOf = (id) => JSON.parse(ASSET_FILES[`assets/weapons/${id}.json`]).speed;
  expect(['sword', 'hammer'].map(speedOf)).toEqual([1.3, 0.9]);
  for (const figure of [({ id }) => speedOf(id), (w) => w.reachMetres, (w) => w.weight, (w) => w.cooldownTicks]) {
    expect(new Set(WEAPONS.map(figure)).size).toBe(WEAPONS.length);
  }
});

test.each([
  ['sword', 'shield'],
  ['axe', 'shield'],
  ['daggers', 'daggers'],
  ['hammer', 'empty'],
  ['spear', 'empty'],
])('with the %s in one hand, the other holds %s', (weapon, offHand) => {
  const holds = (mainSide) => {
    const { world, me } = bout({ fighters: [{ at: [0, 0, 0], weapon, mainSide }] });
    return weaponsOf(world, me.state).map((i) => content.weapons[i].id);
  };
  expect([holds(RIGHT), holds(LEFT)]).toEqual([
    [offHand, weapon],
    [weapon, offHand],
  ]);
});

describe.each(WEAPONS)('the $id', (weapon) => {
  test.each(['light', ...ARCS])('lands its %s with the edge, from the range that its data gives', (action) => {
    const game = duel(weapon, action);
    strike(game, action);
    expect(game.events('hit').map(({ glancing, heavy }) => [glancing, heavy])).toEqual([[false, action !== 'light']]);
  });

  test.each(IN_CONTEXT)('lands its %s with the edge, whoever wields it', (action) => {
    for (const { id } of content.roster) {
      const game = duel(weapon, action, { mine: { fighter: id } });
      strike(game, action);
      const hits = game.events('hit').map(({ glancing, heavy }) => [glancing, heavy]);
      expect(hits, id).toEqual([[false, action.endsWith('Heavy')]]);
    }
  });

  test.each(['sprintLight', 'guardLight'])('goes on from its %s into the rest of its combo', (action) => {
    const game = duel(weapon, action);
    strike(game, action, (tick) => (tick === 4 || tick === 8 ? game.me.hold('light') : game.me.release('light')));
    expect(game.events('hit').map(({ glancing }) => glancing)).toEqual([false, false, false]);
  });

  test.each(IN_CONTEXT)('has its %s stopped by a shield that a real arm holds in its way', (action) => {
    const { point, course } = blowOf(weapon, action);
    const { x, y, z } = addScaled(vec3(), point, course, -0.25);
    const game = duel(weapon, action);
    game.foe.track({ left: [-x, y, -z - rangeOf(weapon, action), ...pitch(0.8)] });
    game.run(30);
    strike(game, action);
    expect(game.results()).toEqual(['block']);
  });

  test('throws its target up with a rising blow from the guard', () => {
    const { course, launch } = blowOf(weapon, 'guardHeavy');
    expect(course.y).toBeGreaterThan(0.25);
    expect(launch.y).toBeGreaterThan(0.8 * Math.hypot(launch.x, launch.z));
  });

  test('lands all three hits of its combo', () => {
    const game = duel(weapon, 'light', { metres: rangeOf(weapon, 'light') - 0.2 });
    strike(game, 'combo');
    expect(game.events('hit').map(({ glancing }) => glancing)).toEqual([false, false, false]);
  });

  test.each(['combo', ...ARCS, 'airLight', 'airHeavy'])('keeps its edge out of the floor through a %s', (action) => {
    const game = duel(weapon, 'light', { metres: 9 });
    let lowest = 1;
    strike(game, action, () => {
      const { a, b, radius } = heldCapsule(createCapsule(), game.me.pose(), RIGHT, weapon.offence.edge);
      lowest = Math.min(lowest, a.y - radius, b.y - radius);
    });
    expect(lowest).toBeGreaterThan(-0.1);
  });

  test('sweeps two targets with its whole force, and shoves a guard farther than a thrust does', () => {
    const metres = rangeOf(weapon, 'horizontal') - 0.15;
    const beside = (bearing) => ({ at: [Math.sin(bearing) * metres, 0, -Math.cos(bearing) * metres], team: 1 });
    const crowd = bout({ fighters: [{ at: [0, 0, 0], weapon: weapon.id }, beside(0.25), beside(-0.25)] });
    strike(crowd, 'horizontal');
    const forces = crowd.events('hit').map(({ launch, amount }) => Math.hypot(launch.x, launch.z) / (1 + amount / 100));
    expect(forces).toEqual([0, 1].map(() => expect.closeTo(moveOf(weapon, 'horizontal').baseKnockback, 0)));

    const shoved = (action) => {
      const { foe } = guarded(weapon, action);
      return Math.hypot(foe.state.position.x, foe.state.position.z + rangeOf(weapon, action));
    };
    expect(shoved('horizontal')).toBeGreaterThan(2 * shoved('thrust'));
  });

  test('chops a target in the air downward, and one on the ground upward', () => {
    const lift = (height) => {
      const game = duel(weapon, 'vertical');
      strike(game, 'vertical', () => {
        if (height === 0 || game.events('hit').length > 0) return;
        Object.assign(game.foe.state, { grounded: false });
        game.foe.state.position.y = height;
        game.foe.state.velocity.y = 0;
      });
      return game.events('hit')[0].launch.y;
    };
    expect(lift(0)).toBeGreaterThan(5);
    expect(lift(0.4)).toBeLessThan(-25);
  });

  test('breaks a tired guard with a chop, and with no other heavy', () => {
    expect(ARCS.map((arc) => guarded(weapon, arc, 35).results())).toEqual([['block'], ['guardBreak'], ['block']]);
  });

  test('hurts through a guard with a thrust, and with no other heavy', () => {
    const { damage, pierce } = moveOf(weapon, 'thrust');
    expect(pierce).toBeGreaterThan(0.25);
    expect(ARCS.map((arc) => guarded(weapon, arc).foe.state.percent)).toEqual([
      0,
      0,
      expect.closeTo(damage * pierce, 1),
    ]);
  });
});

/** The hit that an action lands on a VR player who stands at ease, and the way that the edge was then going. */
function blowOf(weapon, action) {
  const game = duel(weapon, action);
  const path = [];
  game.foe.track({ left: [-0.3, 0.6, 0.3, ...pitch(-1.5)], right: [0.3, 0.6, 0.3, ...pitch(-1.5)] });
  game.run(30);
  strike(game, action, () => {
    const { a, b } = heldCapsule(createCapsule(), game.me.pose(), RIGHT, weapon.offence.edge);
    path[game.world.tick] = mix(vec3(), a, b, 0.5);
  });
  const [hit] = game.events('hit');
  return { ...hit, course: normalize(vec3(), subtract(vec3(), path[hit.tick], path[hit.tick - 1])) };
}

/** Plays an attack against a guard that has been up too long to parry. Its stamina is held until the blow lands. */
function guarded(weapon, action, stamina = 100) {
  const game = duel(weapon, action);
  game.foe.hold('guard');
  strike(game, action, () => {
    if (game.results().length === 0) game.foe.state.stamina = stamina;
  });
  return game;
}

test("the war-hammer's chop breaks even a fresh guard", () => {
  expect(guarded(weaponNamed('hammer'), 'vertical').results()).toEqual(['guardBreak']);
});

test('a thrust ignores as much of armour as it does of a guard', () => {
  const spear = weaponNamed('spear');
  const damage = (using) => {
    const game = duel(spear, 'thrust', { using });
    strike(game, 'thrust');
    return game.foe.state.percent;
  };
  const armoured = contentWith('assets/fighters/warden.json', (warden) =>
    Object.assign(warden, { armour: { pierce: 0.5 } }),
  );
  expect(damage(armoured) / damage(field)).toBeCloseTo(1 - 0.5 * (1 - moveOf(spear, 'thrust').pierce));
});

test('an attack that does not carry has half its force left for a second target', () => {
  const game = bout({
    fighters: [{ at: [0, 0, 0] }, { at: [0.6, 0, -1.3], team: 1 }, { at: [-0.6, 0, -1.3], team: 1 }],
  });
  strike(game, 'light');
  const forces = game.events('hit').map(({ launch, amount }) => Math.hypot(launch.x, launch.z) / (1 + amount / 100));
  expect(forces).toEqual([expect.closeTo(4, 0), expect.closeTo(2, 0)]);
});

describe('a haft', () => {
  const hammer = weaponNamed('hammer');

  test('deals a glancing blow to someone inside the head', () => {
    const game = duel(hammer, 'horizontal', { metres: 0.7 });
    strike(game, 'horizontal');
    const [{ glancing, bone, amount }] = game.events('hit');
    const expected = moveOf(hammer, 'horizontal').damage * GLANCING_POWER;
    expect([glancing, bone, amount]).toEqual([true, 'torso', expect.closeTo(expected, 0)]);
  });

  test('breaks no guard', () => {
    const game = duel(hammer, 'vertical', { metres: 0.7 });
    game.foe.hold('guard');
    strike(game, 'vertical');
    expect(game.results()).toEqual(['block']);
  });

  test('is kept from its target by a lunge that pulls up short', () => {
    const game = duel(hammer, 'vertical', { metres: 1.55 });
    game.me.tap('heavy');
    game.runUntil(() => game.events('hit').length > 0);
    expect([game.me.state.position.z, game.events('hit')[0].glancing]).toEqual([0, false]);
  });
});
