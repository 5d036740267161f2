// Turns the stick into level speed.
import { Button, isHeld } from '../intent.ts';
import { approach, hypot, lerp } from '../math/scalar.ts';
import { PI, wrapAngle, yawOf } from '../math/trig.ts';
import { addScaled, dot, heading, scale, set, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { StyleSpec, Tuning } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, styleOf, type World } from '../state/world.ts';
import { isForbidden } from './modifiers.ts';
import { stepSecondsOf, tuningOf } from './tuning.ts';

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

const wish = vec3();
const local = vec3();

/** The stick along the view's own axes, at most 1 long. */
function stickOf(out: Vec3, { intent: { controls } }: Fighter): Vec3 {
  set(out, controls.moveRight, 0, -controls.moveForward);
  return scale(out, out, 1 / Math.max(1, hypot(out.x, out.z)));
}

/** Where the stick points in the arena, at most 1 long. */
export const wishOf = (out: Vec3, fighter: Fighter): Vec3 =>
  turn(out, stickOf(out, fighter), fighter.intent.controls.yaw);

export const isSteering = ({ intent: { controls } }: Fighter): boolean =>
  controls.moveRight !== 0 || controls.moveForward !== 0;

export const isSprinting = ({ motor }: Fighter): boolean => motor.runTicks >= SPRINT_AFTER_TICKS;

/** The share of its walking speed that a fighter may ask for. */
function paceOf(world: World, fighter: Fighter): number {
  const { status, motor } = fighter;
  if (isForbidden(world, fighter, 'move')) return 0;
  if (status === 'guard') return GUARD_PACE;
  if (status === 'move' || status === 'cast') return fighter.grounded ? 0 : 1;
  if (status !== 'free') return 0;
  if (motor.crouched) return CROUCH_PACE;
  if (motor.mode === 'water') return SWIM_PACE;
  return fighter.hands[0].attack !== 0 || fighter.hands[1].attack !== 0 ? STROKE_PACE : 1;
}

/** The share of its speed that the style leaves to a fighter who steers this way. In VR, ahead is where the head faces. */
function stylePaceOf({ paces }: StyleSpec, { intent, yaw }: Fighter, stick: Vec3): number {
  const turned = yawOf(stick.x, stick.z) + (intent.vr ? intent.controls.yaw - yaw : 0);
  const eighths = Math.abs(wrapAngle(turned)) / (PI / 4);
  const below = Math.min(Math.floor(eighths), paces.length - 2);
  return lerp(paces[below], paces[below + 1], eighths - below);
}

function countRun(fighter: Fighter, pace: number): void {
  const { motor } = fighter;
  const steady = pace === 1 && hypot(wish.x, wish.z) >= RUNNING_TILT && dot(wish, local) >= 0;
  if (!steady) motor.runTicks = 0;
  else if (!fighter.grounded) return;
  else if (isHeld(fighter.intent, Button.sprint)) motor.runTicks = SPRINT_AFTER_TICKS;
  else motor.runTicks = Math.min(SPRINT_AFTER_TICKS, motor.runTicks + 1);
}

function rateOf(fighter: Fighter, tuning: Tuning, speed: number, target: number, easing: boolean): number {
  if (!fighter.grounded) {
    if (target === 0) return AIR_DRAG * tuning.airControl;
    return AIR_CONTROL * tuning.airControl * (fighter.status === 'free' ? 1 : AIR_MOVE_CONTROL);
  }
  const gaining = speed * target >= 0 && Math.abs(target) > Math.abs(speed);
  if (gaining) return GROUND_START * tuning.groundControl;
  return (easing ? SPRINT_EASE : GROUND_STOP) * tuning.grip;
}

/** Forward and sideways speed each approach their own target. */
export function steer(world: World, fighter: Fighter): void {
  const { walkSpeed, sprintSpeed } = specOf(world, fighter);
  const { yaw } = fighter.intent.controls;
  const style = styleOf(world);
  const tuning = tuningOf(world, fighter);
  const seconds = stepSecondsOf(world, fighter);
  const pace = paceOf(world, fighter);
  stickOf(wish, fighter);
  turn(local, fighter.velocity, -yaw);
  countRun(fighter, pace);

  const sprinting = isSprinting(fighter);
  const quick = hypot(local.x, local.z) > walkSpeed * 1.01;
  if (style.airStrafing && quick && !fighter.grounded && pace === 1) {
    const lacking = STRAFE_SPEED - dot(local, wish);
    if (lacking > 0) addScaled(local, local, wish, Math.min(lacking, STRAFE_GAIN * tuning.airControl * seconds));
  } else {
    const speed = (sprinting ? sprintSpeed : walkSpeed * pace) * tuning.topSpeed;
    const easing = quick && !sprinting;
    scale(wish, wish, speed * stylePaceOf(style, fighter, wish));
    local.x = approach(local.x, wish.x, rateOf(fighter, tuning, local.x, wish.x, easing) * seconds);
    local.z = approach(local.z, wish.z, rateOf(fighter, tuning, local.z, wish.z, easing) * seconds);
  }
  capSpeed(turn(fighter.velocity, local, yaw), style.maxSpeed);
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
  wishOf(wish, fighter);
  return yawOf(wish.x, wish.z);
}

/** Sets the level speed outright, along the direction that was locked. */
export function drive({ velocity, motor }: Fighter, speed: number): void {
  heading(wish, motor.driveYaw);
  set(velocity, wish.x * speed, velocity.y, wish.z * speed);
}
