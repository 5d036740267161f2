import { Vector3 } from 'three';
import { dot, type Vec3 } from '../../sim/math/vec3.ts';
import type { Solid } from '../../sim/specs.ts';

/** Directions over the sky, in which a point looks for cover. */
const SKY = Array.from({ length: 12 }, (_, ray) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(0.25 + (0.7 * ray) / 11), ray * 2.4),
);
const REACH_METRES = 5;
/** A ray must spend this long in a solid, so that one which only leaves the surface it starts on does not count. */
const MIN_COVER_METRES = 0.3;

/** `depths` are how far behind each of the solid's planes the ray begins. */
function isCovered({ planes }: Solid, depths: readonly number[], direction: Vector3): boolean {
  let enter = 0.1;
  let leave = REACH_METRES;
  for (let at = 0; at < planes.length; at++) {
    const closing = dot(direction, planes[at].normal);
    if (closing > 0) leave = Math.min(leave, depths[at] / closing);
    else if (closing < 0) enter = Math.max(enter, depths[at] / closing);
    else if (depths[at] < 0) return false;
    if (leave - enter <= MIN_COVER_METRES) return false;
  }
  return true;
}

/** The fraction of the sky that an arena's solids hide from `point`. */
export function occlusionAt(solids: readonly Solid[], point: Vec3): number {
  let open = SKY;
  for (const solid of solids) {
    if (solid.max.y <= point.y) continue;
    const depths = solid.planes.map(({ normal, offset }) => offset - dot(normal, point));
    if (Math.min(...depths) > -REACH_METRES) open = open.filter((direction) => !isCovered(solid, depths, direction));
  }
  return (SKY.length - open.length) / SKY.length;
}

/** Those that could hide any sky from a point of `solid`. */
export const solidsNear = (solids: readonly Solid[], { min, max }: Solid): Solid[] =>
  solids.filter((other) =>
    (['x', 'y', 'z'] as const).every(
      (axis) => other.min[axis] < max[axis] + REACH_METRES && other.max[axis] > min[axis] - REACH_METRES,
    ),
  );
