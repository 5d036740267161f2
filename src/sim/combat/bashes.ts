// Whatever a real hand holds can strike: a shield's face, a pommel, or nothing but the fist.
import { otherSide, type Side } from '../intent.ts';
import { facingOf, frontOf, multiply, quat } from '../math/quat.ts';
import { dot, heading, length, type Vec3, vec3 } from '../math/vec3.ts';
import type { WeaponSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';

export const BASH_COOLDOWN_TICKS = 45;

/** A bash goes within 45° of straight ahead, and of the way that the shield or the pommel faces. */
const LEADING_COSINE = 0.7;
/** A blade that has turned by more than about 35° is cutting, though its hilt leads. */
const STEADY_COSINE = 0.82;

/** An open hand that goes slower than this is taken to be reaching for a grab. */
const OPEN_HAND_SPEED = 2.8;

const _way = vec3();
const _held = quat();

const goesAlong = (velocity: Vec3, way: Vec3, sign = 1): boolean =>
  sign * dot(velocity, way) > LEADING_COSINE * length(velocity);

/** Whether a hand is driving its weapon's butt forward. A shield that is only raised, or a hand on a haft, is not. */
export function isBashing({ hands, intent }: Fighter, side: Side, { offence, guards, holds }: WeaponSpec): boolean {
  const { stroke, grip, reachTicks } = hands[side];
  const { velocity, bladeFrom } = stroke;
  const { head, grips } = intent.tracking;
  if (hands[otherSide(side)].steadied || !goesAlong(velocity, heading(_way, facingOf(head.rotation)))) return false;
  if (offence)
    return goesAlong(velocity, frontOf(_way, grips[side].rotation), -1) && dot(_way, bladeFrom) > STEADY_COSINE;
  if ((grip === 'open' || reachTicks > 0) && stroke.peakSpeed < OPEN_HAND_SPEED) return false;
  return guards.length === 0 || goesAlong(velocity, frontOf(_way, multiply(_held, grips[side].rotation, holds[side])));
}
