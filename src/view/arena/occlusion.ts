import { Vector3 } from 'three';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Solid } from '../../sim/specs.ts';

/** Directions over the sky, in which a point looks for cover. */
const SKY = Array.from({ length: 12 }, (_, ray) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(0.25 + (0.7 * ray) / 11), ray * 2.4),
);
const REACH_METRES = 5;
/** A ray must spend this long in a solid, so that one which only leaves the surface it starts on does not count. */
const MIN_COVER_METRES = 0.3;

function isCovered({ planes }: Solid, from: Vec3, direction: Vector3): boolean {
  let enter = 0.1;
  let leave = REACH_METRES;
  for (const { normal, offset } of planes) {
    const depth = offset - (normal.x * from.x + normal.y * from.y + normal.z * from.z);
    const closing = direction.dot(normal);
    if (closing > 0) leave = Math.min(leave, depth / closing);
    else if (closing < 0) enter = Math.max(enter, depth / closing);
    else if (depth < 0) return false;
  }
  return leave - enter > MIN_COVER_METRES;
}

/** The share of the sky that an arena's solids hide from `point`. */
export function occlusionAt(solids: readonly Solid[], point: Vec3): number {
  return SKY.filter((direction) => solids.some((solid) => isCovered(solid, point, direction))).length / SKY.length;
}

/** Those that could hide any sky from a point of `solid`. */
export const solidsNear = (solids: readonly Solid[], { min, max }: Solid): Solid[] =>
  solids.filter((other) =>
    (['x', 'y', 'z'] as const).every(
      (axis) => other.min[axis] < max[axis] + REACH_METRES && other.max[axis] > min[axis] - REACH_METRES,
    ),
  );
