// Measures solid weapons from the poses alone, with none of the code that stops them.
import { SIDES } from '../../src/sim/intent.ts';
import { nearestPoints } from '../../src/sim/math/sweep.ts';
import { distance, mix, subtract, turn, vec3 } from '../../src/sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { weaponOf } from '../../src/sim/state/world.ts';
import { solidRadiusOf } from '../../src/sim/steel/obstacles.ts';
import { poseAt } from './poses.js';

/** A weapon's solid parts on a tick: none if it is not solid. */
export function solidsOf(world, id, side, tick = world.tick) {
  const pose = poseAt(world, id, tick);
  if (!pose.present || pose.held[side].solidity === 'none') return [];
  return weaponOf(world, world.fighters[id], side).guards.map((part) => ({
    ...heldCapsule(createCapsule(), pose, side, part),
    radius: solidRadiusOf(part),
  }));
}

/** Exact, for an arena of boxes. It is below 0 inside. */
function gapToBox(point, { centre, size, yaw }) {
  const local = turn(vec3(), subtract(vec3(), point, centre), -yaw);
  const gaps = ['x', 'y', 'z'].map((axis) => Math.abs(local[axis]) - size[axis] / 2);
  return Math.hypot(...gaps.map((gap) => Math.max(0, gap))) + Math.min(0, Math.max(...gaps));
}

export function depthInArena({ arena }, parts) {
  let deepest = 0;
  for (const { a, b, radius } of parts) {
    const metres = distance(a, b);
    for (const piece of arena.pieces.filter((each) => gapToBox(a, each) < metres + radius)) {
      for (let along = 0; along <= metres; along += 0.02) {
        deepest = Math.max(deepest, radius - gapToBox(mix(vec3(), a, b, along / (metres || 1)), piece));
      }
    }
  }
  return deepest;
}

/** Below 0 if they overlap. */
export const gapBetween = (these, those) =>
  Math.min(
    ...these.flatMap((p) => those.map((q) => nearestPoints(vec3(), vec3(), p.a, p.b, q.a, q.b) - p.radius - q.radius)),
  );

export const gapToPoint = (parts, point) => gapBetween(parts, [{ a: point, b: point, radius: 0 }]);

/** How deep a weapon is in another fighter's, as its wielder saw them. A live blade that is seen late stops nothing. */
export function depthInSteel(world, fighter, side, other) {
  const tick = world.tick - fighter.lagTicks;
  const [{ held }, mine] = [poseAt(world, other.id, tick), poseAt(world, fighter.id, world.tick).held[side]];
  const counts = ({ state, solidity }) =>
    fighter.lagTicks === 0 || (state !== 'live' && (mine.state !== 'live' || solidity === 'firm'));
  const theirs = SIDES.flatMap((each) => (counts(held[each]) ? solidsOf(world, other.id, each, tick) : []));
  return Math.max(0, -gapBetween(solidsOf(world, fighter.id, side), theirs));
}
