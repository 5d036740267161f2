import { facingOf, type Quat } from '../../sim/math/quat.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { type Vec3, yawTowards } from '../../sim/math/vec3.ts';

/** Where the player sees and hears from. It is in the same space as whatever is placed by it. */
export interface Head {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** How far to the left of straight ahead a point lies, from -π to π. */
export const radiansLeftOf = ({ position, rotation }: Head, point: Vec3): number =>
  wrapAngle(yawTowards(position, point) - facingOf(rotation));
