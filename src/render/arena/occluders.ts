// Cliffs, roots and clouds are a third of an arena's vertices, and the floor that a player stands on hides many of them.
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { HalfPlane } from './plan.ts';

/** A level floor, which is convex and cannot be seen through. */
export interface Occluder {
  readonly sides: readonly HalfPlane[];
  readonly top: number;
  readonly falls: number;
}

/** What lies less far under a floor may be part of it. */
const UNDER_METRES = 0.25;
/** Room for a floor's chipped edge, and for the gap between a headset's eyes. */
const EDGE_METRES = 0.3;

export const isUnder = (eye: Vec3, { sides, top }: Occluder): boolean =>
  eye.y > top + UNDER_METRES && sides.every(({ x, z, offset }) => x * eye.x + z * eye.z < offset);

/** Whether every line from the eye to a box goes through the floor, with `spareMetres` to spare. The floor `isUnder` the eye. */
export function hides({ sides, top }: Occluder, eye: Vec3, min: Vec3, max: Vec3, spareMetres: number): boolean {
  if (max.y > top - UNDER_METRES) return false;
  // How far along such a line the floor is, at most.
  const along = (eye.y - top) / (eye.y - max.y);
  return sides.every(({ x, z, offset }) => {
    const own = x * eye.x + z * eye.z;
    const farthest = x * (x > 0 ? max.x : min.x) + z * (z > 0 ? max.z : min.z);
    return own + along * Math.max(0, farthest - own) < offset - EDGE_METRES - spareMetres;
  });
}
