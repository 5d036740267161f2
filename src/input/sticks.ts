// What a gamepad's sticks and those on a touch screen have in common.
import { inverseLerp } from '../sim/math/scalar.ts';
import type { LookSettings, LookSpeed } from './look.ts';
import type { VirtualPad } from './virtual-pad.ts';

/** From -1 to 1. */
export interface Stick {
  readonly right: number;
  readonly up: number;
}

/** Third person has only one speed, so a thumb that merely rests on the stick must not count. */
const MOVE_DEAD_TILT = 0.25;
/** Worn sticks fall short at the rim. */
const FULL_TILT = 0.92;

const YAW_RADIANS_PER_SECOND = 3.4;
const PITCH_RADIANS_PER_SECOND = 1.6;

export const tiltOf = ({ right, up }: Stick): number => Math.sqrt(right * right + up * up);

export function moveByStick(pad: VirtualPad, holder: string, stick: Stick, deadTilt = MOVE_DEAD_TILT): void {
  const tilt = tiltOf(stick);
  if (tilt <= deadTilt) {
    pad.release(holder);
    return;
  }
  const gain = inverseLerp(tilt, deadTilt, FULL_TILT) / tilt;
  pad.steer(holder, stick.right * gain, stick.up * gain);
}

export interface LookStyle {
  readonly speed: LookSpeed;
  readonly deadTilt: number;
}

/** Speed grows with the square of the tilt, which leaves the middle of the stick for fine aim. */
export function lookByStick(
  pad: VirtualPad,
  stick: Stick,
  style: LookStyle,
  settings: LookSettings,
  seconds: number,
): void {
  const tilt = tiltOf(stick);
  if (tilt <= style.deadTilt) return;
  const gain = (inverseLerp(tilt, style.deadTilt, FULL_TILT) ** 2 / tilt) * seconds;
  const rightRadians = stick.right * gain * YAW_RADIANS_PER_SECOND;
  pad.look.turn(rightRadians, stick.up * gain * PITCH_RADIANS_PER_SECOND, settings, style.speed);
}
