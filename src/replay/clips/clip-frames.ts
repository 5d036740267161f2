// Recorded ticks as the frames of a motion clip, such that sampling the clip gives the same ticks back.
import type { ClipFrame } from '../../content/clip.ts';
import { SIDES, type Tracker, type Tracking } from '../../sim/intent.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

/** Far finer than the simulation's own steps of about a thousandth, so that rounding finds each of those again. */
const brief = (value: number): number => Math.round(value * 1e5) / 1e5;

function poseOf({ tracked, position: p, rotation: q }: Tracker, scale: number): number[] {
  return [p.x * scale, p.y * scale, p.z * scale, ...(tracked ? [q.x, q.y, q.z, q.w] : [0, 0, 0, 0])].map(brief);
}

const isFoundAgain = (before: Tracking, now: Tracking): boolean =>
  (now.head.tracked && !before.head.tracked) ||
  SIDES.some((side) => now.grips[side].tracked && !before.grips[side].tracked);

/** Positions are multiplied by `scale`. Times are left unrounded, or a tick would fall between two frames. */
export function framesOf(ticks: readonly Tracking[], firstTick: number, scale: number): ClipFrame[] {
  return ticks.flatMap((now, index) => {
    const poses = [now.head, ...now.grips].flatMap((tracker) => poseOf(tracker, scale));
    const at = (tick: number): ClipFrame => [tick / TICKS_PER_SECOND, ...poses];
    const tick = firstTick + index;
    // A sample is tracked only if the frames on both sides of it are, so a pose that is back is written twice.
    return index > 0 && isFoundAgain(ticks[index - 1], now) ? [at(tick - 0.5), at(tick)] : [at(tick)];
  });
}
