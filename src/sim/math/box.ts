import { type Vec3, vec3 } from './vec3.ts';

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** Until it is given a height it has every height, as befits one that is only seen from above. */
export const createBox = (): Box => ({
  min: vec3(0, Number.NEGATIVE_INFINITY, 0),
  max: vec3(0, Number.POSITIVE_INFINITY, 0),
});

/** As seen from above: its height is left as it was. */
export function boxAround(out: Box, { x, z }: Vec3, metres: number): Box {
  out.min.x = x - metres;
  out.min.z = z - metres;
  out.max.x = x + metres;
  out.max.z = z + metres;
  return out;
}

/** The same, round both ends of a way. */
export function boxAlong(out: Box, from: Vec3, to: Vec3, metres: number): Box {
  out.min.x = Math.min(from.x, to.x) - metres;
  out.min.z = Math.min(from.z, to.z) - metres;
  out.max.x = Math.max(from.x, to.x) + metres;
  out.max.z = Math.max(from.z, to.z) + metres;
  return out;
}

/** As seen from above, until it holds the other. */
export function widen(out: Box, { min, max }: Box): Box {
  out.min.x = Math.min(out.min.x, min.x);
  out.min.z = Math.min(out.min.z, min.z);
  out.max.x = Math.max(out.max.x, max.x);
  out.max.z = Math.max(out.max.z, max.z);
  return out;
}

/** As seen from above, by this much all round. */
export function pad(out: Box, metres: number): Box {
  out.min.x -= metres;
  out.min.z -= metres;
  out.max.x += metres;
  out.max.z += metres;
  return out;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.max.y >= b.min.y &&
  a.min.y <= b.max.y &&
  a.max.x >= b.min.x &&
  a.min.x <= b.max.x &&
  a.max.z >= b.min.z &&
  a.min.z <= b.max.z;
