// The walking cycle. It advances by distance, and a foot on the ground moves back exactly as fast as the body moves on,
// so feet stay planted at any speed and in any direction.
import { approach, clamp, hypot, lerp, smoothstep } from '../math/scalar.ts';
import { cos, PI, sin, TURN } from '../math/trig.ts';
import { heading, scale, turnBack, vec3 } from '../math/vec3.ts';
import type { Build, Rig } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { TICK_SECONDS } from '../time.ts';
import { Channel } from './rig.ts';

const WALKING_SPEED = 0.3;
const GAIT_PER_TICK = 0.1875;
/** How far a foot travels under the body while it is on the ground, at most. */
const MAX_STANCE_METRES = 0.76;

/** Two steps, in metres. */
const cycleOf = (speed: number): number => 0.7 + 0.36 * speed;

export function advanceGait(fighter: Fighter, size: number): void {
  const { animator, velocity, status } = fighter;
  const speed = hypot(velocity.x, velocity.z) / size;
  const onItsLegs = status === 'free' || status === 'guard' || fighter.action.closeTicks > 0;
  const walking = fighter.grounded && speed > WALKING_SPEED && onItsLegs;
  animator.gait = approach(animator.gait, walking ? 1 : 0, GAIT_PER_TICK);
  if (walking) animator.stride += (TURN * speed * TICK_SECONDS) / cycleOf(speed);
}

const _course = vec3();
const _front = vec3();

/** Lays the walking cycle over a rig's feet, hips and chest. */
export function addGait(rig: Rig, fighter: Fighter, build: Build, size: number): void {
  const { gait, stride } = fighter.animator;
  turnBack(_course, fighter.velocity, heading(_front, fighter.yaw));
  scale(_course, _course, 1 / size);
  const speed = Math.max(WALKING_SPEED, hypot(_course.x, _course.z));
  const effort = clamp(speed / 5, 0, 1);
  const stanceFraction = Math.min(0.6, MAX_STANCE_METRES / cycleOf(speed));
  const stanceMetres = stanceFraction * cycleOf(speed);

  for (let side = 0; side < 2; side++) {
    const turns = stride / TURN + 1 + side / 2;
    const phase = turns - Math.floor(turns);
    const airborne = Math.max(0, (phase - stanceFraction) / (1 - stanceFraction));
    const ahead = (airborne > 0 ? smoothstep(airborne) - 0.5 : 0.5 - phase / stanceFraction) * stanceMetres;
    const foot = side === 0 ? Channel.leftFoot : Channel.rightFoot;
    const across = (side === 0 ? -1.15 : 1.15) * (build.hipHalfWidth / size);
    rig[foot] = lerp(rig[foot], across + (_course.x / speed) * ahead, gait);
    rig[foot + 1] = lerp(rig[foot + 1], sin(PI * airborne) * lerp(0.06, 0.3, effort), gait);
    rig[foot + 2] = lerp(rig[foot + 2], (_course.z / speed) * ahead, gait);
  }

  // The hips are lowest in the middle of each stance, and the chest and arms swing against the legs.
  const weight = gait * effort;
  const swing = cos(stride) * weight;
  rig[Channel.hips + 1] -= weight * (0.03 + 0.03 * cos(2 * stride - TURN * stanceFraction));
  rig[Channel.chest] += 0.14 * swing;
  rig[Channel.chest + 1] += (0.12 * weight * _course.z) / speed;
  rig[Channel.chest + 2] -= (0.08 * weight * _course.x) / speed;
  rig[Channel.leftHand + 1] -= 0.12 * swing;
  rig[Channel.rightHand + 1] += 0.16 * swing;
}
