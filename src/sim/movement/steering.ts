// Turns the stick into level speed.

import { Button, isHeld } from '../intent.ts';
import { clamp, hypot, lerp } from '../math/scalar.ts';
import { PI, wrapAngle, yawOf } from '../math/trig.ts';
import { addScaled, dot, heading, set, turnAlong, turnBack, type Vec3, vec3 } from '../math/vec3.ts';
import type { StyleSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, styleOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { isForbidden } from './modifiers.ts';
import { timeScaleOf, tuningOf } from './tuning.ts';

/** Half a second of steady running is a sprint. */
const SPRINT_AFTER_TICKS = 30;
const RUNNING_TILT = 0.9;

/** In metres a second, each second. */
const GROUND_START = 36;
export const GROUND_STOP = 56;
const SPRINT_EASE = 22;
const AIR_CONTROL = 20;
const AIR_DRAG = 7;

/** Air-strafing adds speed along the stick until there is this much of it, as in Quake. */
const STRAFE_SPEED = 1.2;
const STRAFE_GAIN = 60;

const GUARD_PACE = 0.45;
const CROUCH_PACE = 0.5;
const SWIM_PACE = 0.7;
const STROKE_PACE = 0.55;
/** A move in the air may be drifted, but not turned round. */
const AIR_MOVE_CONTROL = 0.4;

const _wish = vec3();
const _local = vec3();
const _rate = vec3();
const _front = vec3();

/** The stick along the view's own axes, at most 1 long. */
function stickOf(out: Vec3, { intent: { controls } }: Fighter): Vec3 {
  const tilt = Math.max(1, hypot(controls.moveRight, controls.moveForward));
  return set(out, controls.moveRight / tilt, 0, -controls.moveForward / tilt);
}

/** Where the stick points in the arena, at most 1 long. */
export const wishOf = (out: Vec3, fighter: Fighter): Vec3 =>
  turnAlong(out, stickOf(out, fighter), heading(_front, fighter.intent.controls.yaw));

export const isSteering = ({ intent: { controls } }: Fighter): boolean =>
  controls.moveRight !== 0 || controls.moveForward !== 0;

export const isSprinting = ({ motor }: Fighter): boolean => motor.runTicks >= SPRINT_AFTER_TICKS;

/** The fraction of its walking speed that a fighter may ask for. */
function paceOf(world: World, fighter: Fighter): number {
  const { status, motor } = fighter;
  if (isForbidden(world, fighter, 'move')) return 0;
  if (status === 'guard') return GUARD_PACE;
  if (status === 'move' || status === 'cast') return fighter.grounded ? 0 : 1;
  if (status !== 'free') return 0;
  if (motor.crouched) return CROUCH_PACE;
  if (motor.mode === 'water') return SWIM_PACE;
  if (!fighter.intent.vr) return 1;
  return fighter.hands[0].attack !== 0 || fighter.hands[1].attack !== 0 ? STROKE_PACE : 1;
}

/** The fraction of its speed that the style leaves to a fighter who steers this way. In VR, ahead is where the head faces. */
function stylePaceOf({ paces }: StyleSpec, { intent, yaw }: Fighter, stick: Vec3): number {
  if (paces.every((pace) => pace === paces[0])) return paces[0];
  const turned = yawOf(stick.x, stick.z) + (intent.vr ? intent.controls.yaw - yaw : 0);
  const eighths = Math.abs(wrapAngle(turned)) / (PI / 4);
  const below = Math.min(Math.floor(eighths), paces.length - 2);
  return lerp(paces[below], paces[below + 1], eighths - below);
}

function countRun(fighter: Fighter, local: Vec3, wish: Vec3, unhindered: boolean): void {
  const { motor } = fighter;
  const steady = unhindered && hypot(wish.x, wish.z) >= RUNNING_TILT && wish.x * local.x + wish.z * local.z >= 0;
  if (!steady) motor.runTicks = 0;
  else if (!fighter.grounded) return;
  else if (isHeld(fighter.intent, Button.sprint)) motor.runTicks = SPRINT_AFTER_TICKS;
  else motor.runTicks = Math.min(SPRINT_AFTER_TICKS, motor.runTicks + 1);
}

/** In the air, speed beyond a walk is kept, and the stick adds to it. */
function strafe(world: World, fighter: Fighter, local: Vec3, wish: Vec3): void {
  const gain = STRAFE_GAIN * tuningOf(world, fighter).airControl * TICK_SECONDS * timeScaleOf(world, fighter);
  addScaled(local, local, wish, Math.max(0, Math.min(STRAFE_SPEED - dot(local, wish), gain)));
}

const isGaining = (speed: number, target: number): boolean => speed * target >= 0 && (target - speed) * target > 0;

/** The forward and sideways speeds in `local` each approach their own target, which is `wish`. */
function accelerate(world: World, fighter: Fighter, local: Vec3, wish: Vec3, easing: boolean): void {
  const { groundControl, grip, airControl } = tuningOf(world, fighter);
  if (fighter.grounded) {
    const start = GROUND_START * groundControl;
    const stop = (easing ? SPRINT_EASE : GROUND_STOP) * grip;
    set(_rate, isGaining(local.x, wish.x) ? start : stop, 0, isGaining(local.z, wish.z) ? start : stop);
  } else {
    const control = AIR_CONTROL * airControl * (fighter.status === 'free' ? 1 : AIR_MOVE_CONTROL);
    const drag = AIR_DRAG * airControl;
    set(_rate, wish.x === 0 ? drag : control, 0, wish.z === 0 ? drag : control);
  }
  const seconds = TICK_SECONDS * timeScaleOf(world, fighter);
  local.x += clamp(wish.x - local.x, -_rate.x * seconds, _rate.x * seconds);
  local.z += clamp(wish.z - local.z, -_rate.z * seconds, _rate.z * seconds);
}

export function steer(world: World, fighter: Fighter): void {
  const { walkSpeed, sprintSpeed } = specOf(world, fighter);
  const style = styleOf(world);
  const pace = paceOf(world, fighter);
  stickOf(_wish, fighter);
  world.mode.limitStep?.(world, fighter, _wish);
  turnBack(_local, fighter.velocity, heading(_front, fighter.intent.controls.yaw));
  countRun(fighter, _local, _wish, pace === 1);

  const sprinting = isSprinting(fighter);
  const quick = hypot(_local.x, _local.z) > walkSpeed * 1.01;
  if (style.airStrafing && quick && !fighter.grounded && pace === 1) {
    strafe(world, fighter, _local, _wish);
  } else {
    const styled = stylePaceOf(style, fighter, _wish);
    const speed = (sprinting ? sprintSpeed : walkSpeed) * pace * tuningOf(world, fighter).topSpeed * styled;
    set(_wish, _wish.x * speed, 0, _wish.z * speed);
    accelerate(world, fighter, _local, _wish, quick && !sprinting);
  }
  if (hypot(_local.x, _local.z) > style.maxSpeed) capSpeed(_local, style.maxSpeed);
  turnAlong(fighter.velocity, _local, _front);
}

/** Holds the level part of a velocity to a speed. */
export function capSpeed(velocity: Vec3, speed: number): void {
  const kept = speed / Math.max(speed, hypot(velocity.x, velocity.z));
  velocity.x *= kept;
  velocity.z *= kept;
}

/** Where a dash or a lunge goes: along the stick, else the way the fighter faces. */
export function driveYawOf(fighter: Fighter): number {
  if (!isSteering(fighter)) return fighter.yaw;
  wishOf(_wish, fighter);
  return yawOf(_wish.x, _wish.z);
}

/** Sets the level speed outright, along the direction that was locked. */
export function drive({ velocity, motor }: Fighter, speed: number): void {
  const { x, z } = heading(_wish, motor.driveYaw);
  set(velocity, x * speed, velocity.y, z * speed);
}
