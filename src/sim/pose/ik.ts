// Two-bone inverse kinematics. `upper` and `lower` are the lengths of a limb's bones.
import { addScaled, dot, length, normalize, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Limb } from './pose.ts';

const _axis = vec3();
const _bend = vec3();

/** Draws the limb's end in to where the limb can reach. */
export function keepWithinReach({ root, end }: Limb, upper: number, lower: number): void {
  const fraction = (upper + lower) / length(subtract(_axis, end, root));
  if (fraction < 1) addScaled(end, root, _axis, fraction);
}

/** Places the joint between two fixed ends, bent towards `pole`. Ends that are too far apart stretch the limb. */
export function bendLimb({ root, joint, end }: Limb, upper: number, lower: number, pole: Vec3): void {
  const span = Math.max(length(subtract(_axis, end, root)), Math.abs(upper - lower) + 0.01);
  const straight = span >= upper + lower;
  const along = straight
    ? (span * upper) / (upper + lower)
    : (upper * upper - lower * lower + span * span) / (2 * span);
  const out = straight ? 0 : Math.sqrt(Math.max(0, upper * upper - along * along));
  normalize(_axis, _axis);
  normalize(_bend, addScaled(_bend, pole, _axis, -dot(pole, _axis)));
  addScaled(joint, addScaled(joint, root, _axis, along), _bend, out);
}
