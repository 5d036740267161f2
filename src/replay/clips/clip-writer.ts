// Makes a recording into a motion clip from whose frames alone `clangor judge` gives the verdicts that the player got.
// That judge knows only the default reach. The distances of a stroke scale with reach but its speeds do not, so no one
// factor suits every stroke: the clip is cut where both hands rest, and a passage is resized only if it has to be.
import type { ClipFrame } from '../../content/clip.ts';
import { SIDES } from '../../sim/intent.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { framesOf } from './clip-frames.ts';
import { judgeClip, type StrokeVerdict, VerdictList } from './clip-judge.ts';
import { FORCES, type Force } from './force.ts';
import type { Moment } from './motion-recorder.ts';

export interface PlayedStroke extends StrokeVerdict {
  attack: Force;
}

/** The judge reads `frames`. The rest is for whoever reads the report. */
export interface SavedClip {
  readonly reach: number;
  /** Whether the judge finds every one of `played` in the frames, and nothing else. */
  readonly faithful: boolean;
  readonly played: readonly PlayedStroke[];
  /** The passages whose positions are not the real ones, but those times `scale`. */
  readonly resized: readonly { from: number; to: number; scale: number }[];
  readonly frames: readonly ClipFrame[];
}

/** The sizes to try, as fractions of the way from the real one to that which makes the player's reach the default. */
const FRACTIONS = [0, 1, 0.5, 0.75, 0.25, 0.875, 0.625, 0.375, 0.125, 1.125];
/** A stroke that met a gate by less than the rounding of a two-handed aim needs a nudge at any reach. */
const NUDGES = [1.005, 0.995, 1.02, 0.98];
/** The judge's first tick has no pose before it, and the second has no motion before it. */
const LEAD_IN_TICKS = 2;
const SAME_END_SECONDS = 2.5 / TICKS_PER_SECOND;

export function writeClip(moments: Moment[]): SavedClip {
  dropUnfinishedBeginnings(moments);
  const frames: ClipFrame[] = [];
  const resized: SavedClip['resized'][number][] = [];
  const cuts = cutsOf(moments);
  let lastScale = 1;
  for (let cut = 1; cut < cuts.length; cut++) {
    const [from, to] = [cuts[cut - 1], cuts[cut]];
    const passage = moments.slice(from, to);
    const scale = scaleFor(passage);
    const ticks = passage.map(({ tracking }) => tracking);
    // A change of size must not pass for motion.
    if (scale !== lastScale) ticks[0] = { ...ticks[0], head: { ...ticks[0].head, tracked: false } };
    if (scale !== 1) resized.push({ from: from / TICKS_PER_SECOND, to: to / TICKS_PER_SECOND, scale });
    frames.push(...framesOf(ticks, from, scale));
    lastScale = scale;
  }
  const played = strokesOf(moments);
  const reach = moments.at(-1)?.tracking.reach ?? 1;
  return { reach, faithful: countDifferences(judgeClip(frames), played) === 0, played, resized, frames };
}

/** A stroke whose start has left the recording would be measured short, so its hand is untracked until it ends. */
function dropUnfinishedBeginnings(moments: Moment[]): void {
  for (const side of SIDES) {
    const fresh = moments.findIndex(({ hands }, tick) => {
      const { grade, ticks } = hands[side].stroke;
      return tick >= LEAD_IN_TICKS && (grade === 'still' || ticks === 1);
    });
    for (const [tick, { tracking, hands }] of moments.slice(0, fresh < 0 ? undefined : fresh).entries()) {
      hands[side].stroke.grade = 'still';
      // The pose just before a stroke is where it sets out from.
      if (tick !== fresh - 1) tracking.grips[side].tracked = false;
    }
  }
}

const isResting = ({ hands }: Moment): boolean => hands.every(({ stroke }) => stroke.grade === 'still');

/** The ticks at which passages begin and end. Each opens with enough rest for the judge to need nothing from before. */
function cutsOf(moments: readonly Moment[]): number[] {
  const cuts = [0];
  let restTicks = 0;
  for (const [tick, moment] of moments.entries()) {
    if (!isResting(moment) && restTicks > LEAD_IN_TICKS) cuts.push(tick - LEAD_IN_TICKS);
    restTicks = isResting(moment) ? restTicks + 1 : 0;
  }
  return [...cuts, moments.length];
}

/** The first size at which the judge agrees with the game, or failing all, the one at which it differs least. */
function scaleFor(passage: readonly Moment[]): number {
  const ticks = passage.map(({ tracking }) => tracking);
  const played = strokesOf(passage);
  const scales = FRACTIONS.map((fraction) => lerp(1, 1 / ticks[ticks.length - 1].reach, fraction));
  let best = { scale: 1, differences: Number.POSITIVE_INFINITY };
  for (const scale of new Set([...scales, ...NUDGES])) {
    const differences = countDifferences(judgeClip(framesOf(ticks, 0, scale)), played);
    if (differences < best.differences) best = { scale, differences };
    if (differences === 0) break;
  }
  return best.scale;
}

function strokesOf(moments: readonly Moment[]): PlayedStroke[] {
  const list = new VerdictList();
  const ranks = new Map<StrokeVerdict, number>();
  for (const [tick, { hands }] of moments.entries()) {
    for (const side of SIDES) {
      const verdict = list.follow(side, hands[side].stroke, tick / TICKS_PER_SECOND);
      if (verdict) ranks.set(verdict, Math.max(ranks.get(verdict) ?? 0, FORCES.indexOf(hands[side].attack)));
    }
  }
  return list.verdicts.map((verdict) => ({ ...verdict, attack: FORCES[ranks.get(verdict) ?? 0] }));
}

/** In a resized passage a stroke may meet its gates at other times, but it ends where it did. */
const areAlike = (a: StrokeVerdict, b: StrokeVerdict): boolean =>
  a.hand === b.hand &&
  a.arc === b.arc &&
  (a.heavyAt === null) === (b.heavyAt === null) &&
  Math.abs(a.endAt - b.endAt) < SAME_END_SECONDS;

const countMissing = (wanted: readonly StrokeVerdict[], found: readonly StrokeVerdict[]): number =>
  wanted.filter((verdict) => !found.some((other) => areAlike(verdict, other))).length;

const countDifferences = (a: readonly StrokeVerdict[], b: readonly StrokeVerdict[]): number =>
  countMissing(a, b) + countMissing(b, a);
