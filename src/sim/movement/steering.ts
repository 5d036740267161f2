// Turns the stick into level speed.
import { Button, isHeld } from '../intent.ts';
import { approach, hypot } from '../math/scalar.ts';
import { yawOf } from '../math/trig.ts';
import { dot, heading, scale, set, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';

/** Half a second of steady running is a sprint. */
const SPRINT_AFTER_TICKS = 30;
const RUNNING_TILT = 0.9;

/** In metres a second, each second. */
const GROUND_START = 36;
const GROUND_STOP = 56;
const SPRINT_EASE = 22;
const AIR_CONTROL = 20;
const AIR_DRAG = 7;

const GUARD_PACE = 0.45;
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
const wishOf = (out: Vec3, fighter: Fighter): Vec3 => turn(out, stickOf(out, fighter), fighter.intent.controls.yaw);

export const isSteering = ({ intent: { controls } }: Fighter): boolean =>
  controls.moveRight !== 0 || controls.moveForward !== 0;

export const isSprinting = ({ motor }: Fighter): boolean => motor.runTicks >= SPRINT_AFTER_TICKS;

/** The share of its walking speed that a fighter may ask for. */
function paceOf(fighter: Fighter): number {
  if (fighter.status === 'guard') return GUARD_PACE;
  if (fighter.status === 'move') return fighter.grounded ? 0 : 1;
  if (fighter.status !== 'free') return 0;
  return fighter.hands[0].attack !== 0 || fighter.hands[1].attack !== 0 ? STROKE_PACE : 1;
}

function countRun(fighter: Fighter, pace: number): void {
  const { motor } = fighter;
  const steady = pace === 1 && hypot(wish.x, wish.z) >= RUNNING_TILT && dot(wish, local) >= 0;
  if (!steady) motor.runTicks = 0;
  else if (!fighter.grounded) return;
  else if (isHeld(fighter.intent, Button.sprint)) motor.runTicks = SPRINT_AFTER_TICKS;
  else motor.runTicks = Math.min(SPRINT_AFTER_TICKS, motor.runTicks + 1);
}

function rateOf(fighter: Fighter, speed: number, target: number, easing: boolean): number {
  if (!fighter.grounded) {
    if (target === 0) return AIR_DRAG;
    return fighter.status === 'move' ? AIR_CONTROL * AIR_MOVE_CONTROL : AIR_CONTROL;
  }
  const gaining = speed * target >= 0 && Math.abs(target) > Math.abs(speed);
  if (gaining) return GROUND_START;
  return easing ? SPRINT_EASE : GROUND_STOP;
}

/** Forward and sideways speed each approach their own target. */
export function steer(world: World, fighter: Fighter): void {
  const { walkSpeed, sprintSpeed } = specOf(world, fighter);
  const { yaw } = fighter.intent.controls;
  const pace = paceOf(fighter);
  stickOf(wish, fighter);
  turn(local, fighter.velocity, -yaw);
  countRun(fighter, pace);

  const sprinting = isSprinting(fighter);
  const easing = !sprinting && hypot(local.x, local.z) > walkSpeed * 1.01;
  scale(wish, wish, sprinting ? sprintSpeed : walkSpeed * pace);
  local.x = approach(local.x, wish.x, rateOf(fighter, local.x, wish.x, easing) * TICK_SECONDS);
  local.z = approach(local.z, wish.z, rateOf(fighter, local.z, wish.z, easing) * TICK_SECONDS);
  turn(fighter.velocity, local, yaw);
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
