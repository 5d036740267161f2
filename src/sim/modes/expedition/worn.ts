// Where a VR player wears the belt and the amulet, in the play space. They hang from the head, and face as the body does.

import { DEGREE } from '../../math/trig.ts';
import { addScaled, copy, heading, type Vec3, vec3 } from '../../math/vec3.ts';
import type { Fighter } from '../../state/fighter.ts';

/** The belt's places run from the left hip to the right. */
const BELT = { belowEyesMetres: 0.6, metres: 0.25, degrees: [80, 28, -28, -80] } as const;
const AMULET = { belowEyesMetres: 0.3, metres: 0.05 } as const;

const _way = vec3();

export const bodyYawOf = ({ yaw, intent }: Fighter): number => yaw - intent.controls.yaw;

function hang(
  out: Vec3,
  fighter: Fighter,
  degrees: number,
  { belowEyesMetres, metres }: typeof BELT | typeof AMULET,
): Vec3 {
  copy(out, fighter.intent.tracking.head.position).y -= belowEyesMetres;
  return addScaled(out, out, heading(_way, bodyYawOf(fighter) + degrees * DEGREE), metres);
}

export const beltPlaceOf = (out: Vec3, fighter: Fighter, place: number): Vec3 =>
  hang(out, fighter, BELT.degrees[place], BELT);

export const amuletOf = (out: Vec3, fighter: Fighter): Vec3 => hang(out, fighter, 0, AMULET);
