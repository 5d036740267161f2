// One arm that moves as a person's does: from rest to rest, and no faster than recorded swordplay.
import type { Tracker } from '../../sim/intent.ts';
import { fromAngles } from '../../sim/math/quat.ts';
import { lerp, smoothstep } from '../../sim/math/scalar.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { addScaled, copy, distance, heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { fixed, integer, list, record, type ValueOf } from '../../sim/state/shape.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Posture } from './postures.ts';

const postureShape = list(6, fixed(256));

export const armShape = record({ from: postureShape, to: postureShape, ticks: integer(), totalTicks: integer() });

export type Arm = ValueOf<typeof armShape>;

/** An eased motion peaks at this many times its mean speed. */
const PEAK_TO_MEAN = 1.5;
const PATH_SAMPLES = 8;
/** Turning the wrist takes time even when the fist stays put. */
const MIN_TICKS = 6;

const ORIGIN = vec3();
const now = [0, 0, 0, 0, 0, 0];
const _point = vec3();
const _last = vec3();

function postureAt(out: number[], { from, to }: Arm, fraction: number): number[] {
  for (let i = 0; i < out.length; i++) out[i] = lerp(from[i], to[i], fraction);
  return out;
}

const progressOf = ({ ticks, totalTicks }: Arm): number => (ticks >= totalTicks ? 1 : smoothstep(ticks / totalTicks));

const fistOf = (out: Vec3, shoulder: Vec3, [yaw, pitch, metres]: readonly number[]): Vec3 =>
  addScaled(out, shoulder, heading(out, yaw * DEGREE, pitch * DEGREE), metres);

function pathMetres(arm: Arm): number {
  let metres = 0;
  fistOf(_last, ORIGIN, arm.from);
  for (let sample = 1; sample <= PATH_SAMPLES; sample++) {
    metres += distance(_last, fistOf(_point, ORIGIN, postureAt(now, arm, sample / PATH_SAMPLES)));
    copy(_last, _point);
  }
  return metres;
}

const isBoundFor = ({ to }: Arm, posture: Posture): boolean =>
  posture.every((value, i) => Math.abs(value - to[i]) < 0.01);

/** Sets off from wherever it is now, unless it is on its way there already. */
export function reachFor(arm: Arm, posture: Posture, peakSpeed: number): void {
  if (isBoundFor(arm, posture)) return;
  const placed = arm.totalTicks > 0;
  postureAt(arm.from, arm, progressOf(arm));
  for (let i = 0; i < posture.length; i++) {
    arm.to[i] = posture[i];
    if (!placed) arm.from[i] = posture[i];
  }
  arm.ticks = 0;
  arm.totalTicks = Math.max(MIN_TICKS, Math.ceil((PEAK_TO_MEAN * pathMetres(arm) * TICKS_PER_SECOND) / peakSpeed));
}

/** How long it has been still: less than 0 while it moves. */
export const stillTicks = ({ ticks, totalTicks }: Arm): number => ticks - totalTicks;

export function moveArm(out: Tracker, arm: Arm, shoulder: Vec3): void {
  arm.ticks++;
  postureAt(now, arm, progressOf(arm));
  out.tracked = true;
  fistOf(out.position, shoulder, now);
  fromAngles(out.rotation, now[3] * DEGREE, now[4] * DEGREE, now[5] * DEGREE);
}
