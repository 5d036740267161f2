import type { Controls } from '../../sim/intent.ts';
import { hypot, inverseLerp } from '../../sim/math/scalar.ts';
import { set, turn, vec3 } from '../../sim/math/vec3.ts';

/** Worn sticks drift at rest and fall short at the rim. */
const DEAD_TILT = 0.15;
const FULL_TILT = 0.95;

const _move = vec3();

/** Steers by an analogue stick whose "up" is `facing`, a yaw in the play space. */
export function steerByStick(out: Controls, right: number, up: number, facing: number): void {
  const tilt = hypot(right, up);
  const gain = tilt > DEAD_TILT ? inverseLerp(tilt, DEAD_TILT, FULL_TILT) / tilt : 0;
  turn(_move, set(_move, right * gain, 0, -up * gain), facing);
  out.moveRight = _move.x;
  out.moveForward = -_move.z;
}
