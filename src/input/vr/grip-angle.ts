// How a weapon lies in the fist. With a straight wrist a controller's grip points about 45° above the forearm, and a
// blade that followed it would stand too upright to stab with or to cut in line with the arm.

import type { Settings } from '../../settings/settings.ts';
import { LEFT, type Side } from '../../sim/intent.ts';
import { fromAngles, multiply, type Quat, quat } from '../../sim/math/quat.ts';
import { DEGREE } from '../../sim/math/trig.ts';

/** This leaves a blade 25° above the forearm, as a sabre is held. */
const WEAPON_DEGREES = -20;

const _tilt = quat();

/** The rotation of a hand, from its controller's grip. A shield's own asset says how it lies. */
export function tiltGrip(out: Quat, grip: Quat, settings: Readonly<Settings>, side: Side, isArmed: boolean): Quat {
  const degrees = (isArmed ? WEAPON_DEGREES : 0) + (side === LEFT ? settings.leftAngle : settings.rightAngle);
  return multiply(out, grip, fromAngles(_tilt, 0, degrees * DEGREE));
}
