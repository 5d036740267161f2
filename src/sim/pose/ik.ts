import { add, addScaled, dot, length, normalize, scale, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Limb } from './pose.ts';

const axis = vec3();
const bend = vec3();

/** Draws the limb's end in to where the limb can reach. */
export function keepWithinReach({ root, end }: Limb, reachMetres: number): void {
  const span = length(subtract(axis, end, root));
  if (span > reachMetres) addScaled(end, root, axis, reachMetres / span);
}

/** Places the joint between two fixed ends, bent towards `pole`. Ends that are too far apart stretch the limb. */
export function bendLimb({ root, joint, end }: Limb, upper: number, lower: number, pole: Vec3): void {
  const span = Math.max(length(subtract(axis, end, root)), Math.abs(upper - lower) + 0.01);
  normalize(axis, axis);
  if (span >= upper + lower) {
    addScaled(joint, root, axis, (span * upper) / (upper + lower));
    return;
  }
  const along = (upper * upper - lower * lower + span * span) / (2 * span);
  normalize(bend, addScaled(bend, pole, axis, -dot(pole, axis)));
  scale(bend, bend, Math.sqrt(Math.max(0, upper * upper - along * along)));
  add(joint, addScaled(joint, root, axis, along), bend);
}
