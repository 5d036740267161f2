// Every limb of every fighter comes through here on every tick, so the vector arithmetic is written out: see
// "Garbage" in docs/performance.md.
import { laidOutApart } from '../math/layout.ts';
import { normalize, set, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Limb } from './pose.ts';

/** The lengths of a limb's two bones. */
export interface Bones {
  upper: number;
  lower: number;
}

export const createBones = laidOutApart<Bones>(() => ({ upper: 0, lower: 0 }));

export function setBones(out: Bones, upper: number, lower: number): Bones {
  out.upper = upper;
  out.lower = lower;
  return out;
}

const axis = vec3();
const bend = vec3();

/** Draws the limb's end in to where the limb can reach. */
export function keepWithinReach({ root, end }: Limb, { upper, lower }: Bones): void {
  const { x, y, z } = subtract(axis, end, root);
  const share = (upper + lower) / Math.sqrt(x * x + y * y + z * z);
  if (share < 1) set(end, root.x + x * share, root.y + y * share, root.z + z * share);
}

/** Places the joint between two fixed ends, bent towards `pole`. Ends that are too far apart stretch the limb. */
export function bendLimb({ root, joint, end }: Limb, { upper, lower }: Bones, pole: Vec3): void {
  subtract(axis, end, root);
  const apart = Math.sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z);
  const span = Math.max(apart, Math.abs(upper - lower) + 0.01);
  const straight = span >= upper + lower;
  const along = straight
    ? (span * upper) / (upper + lower)
    : (upper * upper - lower * lower + span * span) / (2 * span);
  const out = straight ? 0 : Math.sqrt(Math.max(0, upper * upper - along * along));
  const { x, y, z } = normalize(axis, axis);
  const lean = pole.x * x + pole.y * y + pole.z * z;
  normalize(bend, set(bend, pole.x - x * lean, pole.y - y * lean, pole.z - z * lean));
  set(joint, root.x + x * along + bend.x * out, root.y + y * along + bend.y * out, root.z + z * along + bend.z * out);
}
