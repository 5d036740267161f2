// A bot works the same controls as a player at a keyboard.
import { type Controls, isHeld, steerEighths } from '../sim/intent.ts';
import { PI, yawOf } from '../sim/math/trig.ts';
import type { Fighter } from '../sim/state/fighter.ts';

export function letGo(out: Controls): void {
  out.moveRight = 0;
  out.moveForward = 0;
  out.pitch = 0;
  out.buttons = 0;
}

/** Steers as near to a direction in the arena as eight directions from the view allow. */
export function steerAlong(out: Controls, yaw: number): void {
  steerEighths(out, Math.round((out.yaw - yaw) / (PI / 4)) & 7);
}

/** Presses a button, unless it was down on the last tick and has to come up first. Returns whether it did. */
export function tap(out: Controls, self: Readonly<Fighter>, button: number): boolean {
  if (isHeld(self.intent, button)) return false;
  out.buttons |= button;
  return true;
}

/** Turns the view, and with it the fighter, without changing where the stick points in the arena. */
export function faceAlong(out: Controls, yaw: number): void {
  const steering = out.moveRight !== 0 || out.moveForward !== 0;
  const course = out.yaw + yawOf(out.moveRight, -out.moveForward);
  out.yaw = yaw;
  if (steering) steerAlong(out, course);
}
