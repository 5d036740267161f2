// Runs the game's own swing judge over a recording, by the same road that a headset's poses take.
import { type ClipFrame, readFrame } from '../../content/clip.ts';
import { limitTracking } from '../../sim/intake.ts';
import { LEFT, SIDES, type Side, type Tracking, trackingCodec } from '../../sim/intent.ts';
import type { Arc } from '../../sim/specs.ts';
import { canHurt, judgeStroke } from '../../sim/swing/judge.ts';
import { type Stroke, strokeCodec } from '../../sim/swing/stroke.ts';
import { TrackingSampler } from '../../sim/swing/tracking-sampler.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

/** Times are the clip's own seconds. */
export interface StrokeVerdict {
  hand: 'left' | 'right';
  liveAt: number;
  heavyAt: number | null;
  endAt: number;
  arc: Arc;
}

/** Gives the clip's poses on each tick, with that tick's time. The record is reused. */
function* ticksOf(frames: readonly ClipFrame[]): Generator<[seconds: number, tracking: Tracking]> {
  const sampler = new TrackingSampler();
  const recorded = trackingCodec.create();
  const sampled = trackingCodec.create();
  const start = frames[0][0];
  let tick = 0;
  for (const frame of frames) {
    sampler.push(frame[0] - start, readFrame(recorded, frame));
    for (; tick / TICKS_PER_SECOND <= frame[0] - start; tick++) {
      sampler.sample(sampled, tick / TICKS_PER_SECOND);
      yield [start + tick / TICKS_PER_SECOND, sampled];
    }
  }
}

/** Gathers the verdicts on both hands' strokes, from what the judge says of them tick by tick. */
export class VerdictList {
  readonly verdicts: StrokeVerdict[] = [];
  private readonly open: (StrokeVerdict | null)[] = [null, null];

  /** Returns the verdict that this tick is part of, if any. */
  follow(side: Side, stroke: Pick<Stroke, 'grade' | 'arc'>, exactSeconds: number): StrokeVerdict | null {
    const seconds = Math.round(exactSeconds * 1e4) / 1e4;
    let verdict = this.open[side];
    if (verdict) verdict.endAt = seconds;
    this.open[side] = null;
    if (!canHurt(stroke)) return null;
    if (!verdict) {
      const hand = side === LEFT ? 'left' : 'right';
      verdict = { hand, liveAt: seconds, heavyAt: null, endAt: seconds, arc: stroke.arc };
      this.verdicts.push(verdict);
    }
    if (stroke.grade === 'heavy') verdict.heavyAt ??= seconds;
    verdict.arc = stroke.arc;
    this.open[side] = verdict;
    return verdict;
  }
}

export function judgeClip(frames: readonly ClipFrame[]): StrokeVerdict[] {
  const list = new VerdictList();
  const strokes = SIDES.map(() => strokeCodec.create());
  const before = trackingCodec.create();
  for (const [seconds, now] of ticksOf(frames)) {
    // As in a match, poses are rounded for the wire, and again once they have been held to what is human.
    trackingCodec.round(now);
    limitTracking(now, before);
    trackingCodec.round(now);
    for (const side of SIDES) {
      judgeStroke(strokes[side], before, now, side);
      strokeCodec.round(strokes[side]);
      list.follow(side, strokes[side], seconds);
    }
    trackingCodec.copy(before, now);
  }
  return list.verdicts;
}
