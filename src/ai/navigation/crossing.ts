// Taking a link, with the stick and the jump button. It goes by what the body is doing, so it suits any jump and gravity.
import { Button, type Controls } from '../../sim/intent.ts';
import { hypot } from '../../sim/math/scalar.ts';
import { PI } from '../../sim/math/trig.ts';
import { addScaled, dot, heading, levelDistance, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { isGroundWithin } from '../../sim/movement/collision.ts';
import { STEP_METRES } from '../../sim/movement/slide.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { steerAlong, tap } from '../controls.ts';
import { faceForSpeed } from '../footing.ts';
import type { Situation } from '../situation.ts';

const MAX_CROSSING_TICKS = 240;
const LANDED_METRES = 0.5;
/** It jumps a gap when there is no ground this far ahead. */
const TAKE_OFF_METRES = 0.7;
/** In the air it steers for where it would be after this long, so as not to overshoot. */
const DRIFT_SECONDS = 0.22;

const STEP_OFF_SPEED = 2.5;

const _probe = vec3();

export const isAfoot = ({ grounded, motor }: Readonly<Fighter>): boolean => grounded || motor.mode === 'water';

export function steerToLand(out: Controls, { position, velocity }: Readonly<Fighter>, landing: Vec3): void {
  steerAlong(out, yawTowards(addScaled(_probe, position, velocity, DRIFT_SECONDS), landing));
}

/** Whether it is crossing a link. It finishes that even if its plan has changed. */
export function isCrossing({ self, mind: { route }, tick }: Situation): boolean {
  if (route.crossingTicks === 0) return false;
  const { position } = route.corners[route.next];
  const there = levelDistance(self.position, position) < LANDED_METRES;
  const landed = isAfoot(self) && (route.aloft || there);
  const broken = tick > route.followedTick + 1 || self.status === 'hitstun' || route.crossingTicks > MAX_CROSSING_TICKS;
  if (!landed && !broken) return true;
  route.crossingTicks = 0;
  route.aloft = false;
  route.kind = 'none';
  return false;
}

function isTimeToJump({ self, terrain }: Situation, landing: Vec3, yaw: number): boolean {
  const { position, velocity } = self;
  const below = landing.y - position.y;
  if (!isAfoot(self)) {
    const over = isGroundWithin(terrain, position, STEP_METRES - below) && below < STEP_METRES;
    return self.status === 'free' && velocity.y <= 0 && below > -STEP_METRES && !over;
  }
  addScaled(_probe, position, heading(_probe, yaw), TAKE_OFF_METRES).y += STEP_METRES;
  return !isGroundWithin(terrain, _probe, 2 * STEP_METRES) || below > STEP_METRES;
}

/** Slowly, and with no braking until it is past its landing: the stick towards the wall would catch the ledge. */
function stepOff(out: Controls, { self }: Situation, yaw: number): void {
  const { x, z } = self.velocity;
  const closing = dot(self.velocity, heading(_probe, yaw)) > 0;
  if (!closing || hypot(x, z) < STEP_OFF_SPEED) steerAlong(out, yaw);
}

export function cross(out: Controls, situation: Situation): number {
  const { self, mind, tick } = situation;
  const { route } = mind;
  const { position, leg } = route.corners[route.next];
  const yaw = yawTowards(self.position, position);
  route.followedTick = tick;
  route.crossingTicks++;
  route.aloft ||= !isAfoot(self);
  if (leg === 'jump') faceForSpeed(out, situation, yaw);
  else out.yaw = yaw;
  if (self.status === 'cling') steerAlong(out, self.motor.driveYaw + (leg === 'drop' ? PI : 0));
  else if (leg === 'drop') stepOff(out, situation, yaw);
  else if (isAfoot(self)) steerAlong(out, yaw);
  else steerToLand(out, self, position);
  if (leg === 'jump' && isTimeToJump(situation, position, yaw)) tap(out, self, Button.jump);
  return out.yaw;
}
