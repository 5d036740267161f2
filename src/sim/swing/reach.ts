// How long a player's arm is. The travel that a stroke needs scales with it.
import { LEFT, SIDES, type Side, type Tracker, type Tracking } from '../intent.ts';
import { facingOf } from '../math/quat.ts';
import { add, distance, set, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';

/** From the shoulder to the middle of the fist. */
export const AVERAGE_ARM_METRES = 0.62;
/** Where a shoulder is from the eyes, for each metre of standing height to them. */
const SHOULDER = vec3(0.11, -0.14, 0.05);
/** Every player's play space is raised or lowered to put their eyes here. */
export const EYE_LEVEL_METRES = 1.65;
/** A shoulder goes forward with a blow, which is no length of arm. */
const SHOULDER_PLAY_METRES = 0.05;
/** The shown reach grows by one step a tick, so a few bad poses change little. */
const REACH_STEP = 0.02;

const _shoulder = vec3();

export function shoulderOf(out: Vec3, head: Tracker, side: Side, eyeMetres: number): Vec3 {
  set(out, (side === LEFT ? -eyeMetres : eyeMetres) * SHOULDER.x, eyeMetres * SHOULDER.y, eyeMetres * SHOULDER.z);
  return add(out, head.position, turn(out, out, facingOf(head.rotation)));
}

/** Raises `tracking.reach` to what the arm has shown in play, up to the average, so that a false setting gains nothing. */
export function correctReach(fighter: Fighter, tracking: Tracking): void {
  const { head, grips } = tracking;
  const reach = Math.max(tracking.reach, fighter.shownReach);
  const isLonger = (side: Side): boolean =>
    grips[side].tracked &&
    distance(shoulderOf(_shoulder, head, side, EYE_LEVEL_METRES), grips[side].position) >=
      (reach + REACH_STEP) * AVERAGE_ARM_METRES + SHOULDER_PLAY_METRES;
  if (reach < 1 && head.tracked && SIDES.some(isLonger)) fighter.shownReach = reach + REACH_STEP;
  tracking.reach = Math.max(tracking.reach, fighter.shownReach);
}
