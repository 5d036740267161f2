import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT, SIDES } from '../../src/sim/intent.ts';
import { frontOf } from '../../src/sim/math/quat.ts';
import { nearestPoints } from '../../src/sim/math/sweep.ts';
import { addScaled, distance, dot, subtract, vec3 } from '../../src/sim/math/vec3.ts';
import { CROUCHED_BODY } from '../../src/sim/movement/collision.ts';
import { createCapsule, heldCapsule, hurtCapsule } from '../../src/sim/pose/capsules.ts';
import { specOf, weaponOf } from '../../src/sim/state/world.ts';
import { bout, content, strike, WEAPONS } from '../support/bout.js';
import { poseAt } from '../support/poses.js';
import { abilityTakes, handTakes, moveTakes, perform, stanceTakes } from '../support/takes.js';

const TAKES = [...moveTakes(), ...handTakes(), ...abilityTakes({ weapon: 'all' }), ...stanceTakes()];

/** What `measure(pose, fighter, world)` gives on each tick of a take. */
function film(take, measure) {
  const values = [];
  perform(take, (world, isOn) => {
    if (isOn) values.push(structuredClone(measure(poseAt(world, 0, world.tick), world.fighters[0], world)));
  });
  expect(values.length, take.name).toBeGreaterThan(5);
  return values;
}

const named = (name) => TAKES.find((take) => take.name === name);
const stepsOf = (values, between) => values.slice(1).map((value, i) => between(value, values[i]));

function partsOf(pose, fighter, world) {
  return SIDES.flatMap((side) => {
    const { edge, haft } = weaponOf(world, fighter, side).offence ?? {};
    return [edge, haft].filter(Boolean).map((part) => heldCapsule(createCapsule(), pose, side, part));
  });
}

function faultsOf(pose, fighter, world) {
  const { build } = specOf(world, fighter);
  const faults = pose.head.y < build.headRadius - 0.03 ? ['head in the floor'] : [];
  for (const { a, b, radius } of partsOf(pose, fighter, world)) {
    if (Math.min(a.y, b.y) - radius < -0.06) faults.push('weapon in the floor');
    for (const name of ['head', 'torso', 'leftLeg', 'rightLeg']) {
      const bone = hurtCapsule(createCapsule(), pose, build, name);
      // A hurt capsule is fatter than the body in it, so a haft may brush through its outer half.
      if (nearestPoints(vec3(), vec3(), a, b, bone.a, bone.b) < bone.radius / 2) faults.push(`weapon in the ${name}`);
    }
  }
  return faults;
}

test.each(WEAPONS)('no move, ability or stance puts the $id through the floor or its wielder', ({ id }) => {
  const takes = TAKES.filter(({ fighters }) => fighters[0].weapon === id);
  const faults = takes.flatMap((take) =>
    film(take, faultsOf)
      .flat()
      .map((fault) => `${take.name}: ${fault}`),
  );
  expect([...new Set(faults)]).toEqual([]);
});

test('a tech roll turns the body over once, and is not wound back afterwards', () => {
  const take = { ...named('sword/roll'), isOn: ({ grounded }) => grounded };
  const upright = film(take, ({ neck, hips }) => neck.y > hips.y);
  expect(upright.filter((each, i) => each !== upright[i - 1])).toEqual([true, false, true]);
});

test.each(content.roster)('$name hangs from a ledge, and begins to climb it, with both hands on it', ({ id }) => {
  const takes = stanceTakes({ fighter: id });
  const offLedge = ({ arms }, { motor }) => Math.max(...arms.map(({ end }) => Math.abs(end.y - motor.hold.y)));
  const [hang, climb] = ['hammer/hang', 'hammer/climb'].map((name) =>
    film(
      takes.find((take) => take.name === name),
      offLedge,
    ),
  );
  expect(Math.max(...hang.slice(10), ...climb.slice(0, 14))).toBeLessThan(0.1);
});

test('on a ladder one hand or the other keeps to its rung', () => {
  const hands = film(named('spear/ladder'), ({ arms }) => arms.map(({ end }) => end.y)).slice(6);
  const slips = stepsOf(hands, (now, before) => Math.min(...SIDES.map((side) => Math.abs(now[side] - before[side]))));
  expect(slips.filter((metres) => metres < 0.015).length / slips.length).toBeGreaterThan(0.85);
});

describe('a crouch', () => {
  test.each(content.roster)("keeps $name's head within the crouched hull", ({ id, build }) => {
    const { me, run } = bout({ fighters: [{ at: [0, 0, 0], fighter: id }] });
    me.hold('crouch');
    run(20);
    expect(me.pose().head.y + build.headRadius).toBeLessThan(CROUCHED_BODY.height + 0.02);
  });

  test.each(WEAPONS)('keeps a chop of the $id out of the floor', ({ id }) => {
    const game = bout({ fighters: [{ at: [0, 0, 0], weapon: id }] });
    game.me.hold('crouch');
    game.run(20);
    let lowest = 1;
    strike(game, 'vertical', () => {
      for (const { a, b, radius } of partsOf(game.me.pose(), game.me.state, game.world))
        lowest = Math.min(lowest, a.y - radius, b.y - radius);
    });
    expect(lowest).toBeGreaterThan(-0.06);
  });
});

test('a second hand leaves the haft for a throw and comes back to it, without a jump', () => {
  const offHaft = film(named('fuse/bomb/hammer'), ({ arms, held }) => {
    const haft = frontOf(vec3(), held[RIGHT].rotation);
    const along = dot(subtract(vec3(), arms[LEFT].end, arms[RIGHT].end), haft);
    return distance(arms[LEFT].end, addScaled(vec3(), arms[RIGHT].end, haft, along));
  });
  expect(Math.max(offHaft[0], offHaft.at(-1))).toBeLessThan(0.02);
  expect(Math.max(...offHaft)).toBeGreaterThan(0.7);
  expect(Math.max(...stepsOf(offHaft, (now, before) => Math.abs(now - before)))).toBeLessThan(0.35);
});

test('a move that closes on its target runs there', () => {
  const take = { ...named('sword/fleche'), isOn: ({ action }) => action.closeTicks > 0 };
  take.fighters = [take.fighters[0], { at: [0, 0, -6] }];
  expect(new Set(film(take, (_, { animator }) => animator.gait))).toEqual(new Set([1]));
});
