// A line that hauls its thrower to where it caught.
import { clamp, inverseLerp } from '../../math/scalar.ts';
import { addScaled, copy, heading, levelDistance, mix, set, type Vec3, vec3, yawTowards } from '../../math/vec3.ts';
import type { Terrain } from '../../specs.ts';
import { TICK_SECONDS } from '../../time.ts';
import { BODY, castRay, depthInside, dropToGround, hasGroundBelow } from '../collision.ts';
import { capSpeed, drive } from '../steering.ts';
import type { MoveMode } from './mode.ts';

const PULL_SPEED = 15;
const MAX_TICKS = 54;
const ARRIVED_METRES = 0.6;
/** It lets go with a hop, and no faster than a run. */
const HOP_SPEED = 7;
const RELEASE_SPEED = 4;
/** The body is hauled to this far above the hook, and goes up before it goes in, to clear the edge. */
const CLEAR_METRES = 0.3;
const LEVEL_FROM_METRES = 2.5;

const STRIDE_METRES = 0.5;
/** The hop at the end needs this much ground beyond the hook. */
const RUN_OUT_METRES = 2;
/** Ground can be hooked from this fraction of the line's length below it, and from this far above. */
export const ABOVE_FRACTION = 0.7;
const BELOW_METRES = 4;
/** Aimed higher than this, the hook goes for what it is pointed at rather than for ground. */
const AIMED_PITCH = 0.25;

const _end = vec3();
const _way = vec3();

/**
 * Finds where a line of `metres` catches, and returns whether it does. Thrown from over the void it takes the first
 * ground on its way, and from the stage the last, so that it never hauls anybody off.
 */
export function findHook(out: Vec3, terrain: Terrain, from: Vec3, yaw: number, pitch: number, metres: number): boolean {
  const offStage = !hasGroundBelow(terrain, from);
  const fraction = castRay(terrain, from, addScaled(_end, from, heading(_way, yaw, pitch), metres));
  if (!offStage && fraction < 1 && pitch > AIMED_PITCH) {
    mix(out, from, _end, fraction);
    return true;
  }
  let strides = 0;
  for (let along = STRIDE_METRES; along <= metres && !(offStage && strides > 1); along += STRIDE_METRES) {
    addScaled(_end, from, heading(_way, yaw), along);
    _end.y += metres * ABOVE_FRACTION;
    _end.y -= dropToGround(terrain, _end, metres * ABOVE_FRACTION + BELOW_METRES);
    if (!Number.isFinite(_end.y) || depthInside(terrain, _end, BODY) > STRIDE_METRES / 10) continue;
    if (!offStage && !hasGroundBelow(terrain, addScaled(_way, _end, _way, RUN_OUT_METRES))) continue;
    copy(out, _end);
    strides++;
  }
  return strides > 0;
}

/** The caller must first put the hook's position in `motor.hold`. */
export const grapple: MoveMode = {
  status: 'cling',
  enter(_world, fighter) {
    set(fighter.knockback, 0, 0, 0);
    return true;
  },
  step(_world, fighter) {
    const { motor, position, velocity } = fighter;
    const rise = motor.hold.y + CLEAR_METRES - position.y;
    const metres = levelDistance(position, motor.hold);
    if ((metres < ARRIVED_METRES && rise < ARRIVED_METRES) || motor.modeTicks > MAX_TICKS) {
      velocity.y = HOP_SPEED;
      return 'foot';
    }
    motor.driveYaw = yawTowards(position, motor.hold);
    drive(fighter, Math.min(metres / TICK_SECONDS, PULL_SPEED * inverseLerp(rise, LEVEL_FROM_METRES, CLEAR_METRES)));
    velocity.y = clamp(rise / TICK_SECONDS / 4, -PULL_SPEED / 2, PULL_SPEED);
    return 'grapple';
  },
  exit({ velocity }) {
    capSpeed(velocity, RELEASE_SPEED);
  },
};
