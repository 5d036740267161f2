// What a bot has learnt of its foe: a fading count of the lines, the rhythm and the distances of the last few blows.
import { NONE } from '../sim/specs.ts';
import { fixed, integer, list, record, type ValueOf } from '../sim/state/shape.ts';

const KEPT_BLOWS = 8;
/** Each blow counts this much less than the one after it. */
const FADE = 0.85;
/** As in a bigram, a blow says most about the next if it followed what has just happened, or is part of a run. Others count this much. */
const BACK_OFF = 0.25;
/** What a blow that disagrees takes away. */
const DISSENT = 0.5;
/** Gaps that differ by no more than this are one beat. */
const BEAT_TOLERANCE_TICKS = 3;
/** A longer gap is no beat. Between two who had to close again, it is only how long that took. */
const LONGEST_BEAT_TICKS = { standing: 150, closing: 100 } as const;
const MEASURE_TOLERANCE_CENTIMETRES = 20;

/** The latest values, newest first, what they suggest will come next, and about how many blows agree on that. */
const seriesShape = record({ seen: list(KEPT_BLOWS, integer(NONE)), next: integer(), evidence: fixed(64) });

export const habitsShape = record({
  /** Whose they are. */
  of: integer(NONE),
  /** Indices into `LINES`, the ticks from one blow to the next, and the centimetres from which a closing foe strikes. */
  lines: seriesShape,
  gaps: seriesShape,
  measures: seriesShape,
  /** The last blow that was counted, and when it set off. */
  attack: integer(),
  blowTick: integer(),
  /** The line of a blow that is still under way, which is counted as that ends. */
  line: integer(NONE),
  /** How long a blow takes to arrive once it has set off. */
  flightTicks: integer(4),
  /** A fading count of the blows that came as soon as there was someone in range, and how long in range without one. */
  eagerness: fixed(64),
  quietTicks: integer(),
  /** The least time that it allows for between two blows that reach it. */
  quickestTicks: integer(90),
  /** What it cost to block its foe's last heavy, and a bit for each line in which its own last blow was stopped. */
  blockStamina: integer(),
  stoppedLines: integer(),
  /** A bit for each line in which the usual height of guard has been got round. */
  ducks: integer(),
  /** A fading fraction of its own blows of each kind, and of its gambles, that landed before it was hit, of its late guards that got there, and of all its guards. */
  success: record({
    lights: fixed(64, 1),
    heavies: fixed(64, 1),
    lows: fixed(64, 1),
    gambles: fixed(64, 1),
    parries: fixed(64, 1),
    guards: fixed(64, 1),
  }),
  /** How far apart the two last were, and when a blow would land that their closing draws. */
  metres: fixed(64),
  drawnTick: integer(),
});

export type Habits = ValueOf<typeof habitsShape>;
type Series = Habits['lines'];

function count(series: Series, value: number, tolerance: number): void {
  const { seen } = series;
  const isAlike = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance;
  seen.copyWithin(1, 0)[0] = value;
  const run = seen.findIndex((each) => !isAlike(each, value));
  series.evidence = 0;
  for (const candidate of seen) {
    let evidence = 0;
    for (let age = 0, weight = 1; age < KEPT_BLOWS && seen[age] !== NONE; age++, weight *= FADE) {
      const followsAlike = isAlike(seen[age + 1] ?? NONE, value);
      const relevance = followsAlike || (run > 1 && age < run) ? 1 : BACK_OFF;
      evidence += weight * relevance * (isAlike(seen[age], candidate) ? 1 : -DISSENT);
    }
    if (evidence <= series.evidence) continue;
    series.evidence = evidence;
    series.next = candidate;
  }
}

export function countLine(habits: Habits): void {
  if (habits.line !== NONE) count(habits.lines, habits.line, 0);
  habits.line = NONE;
}

/** `closedTo` is the distance, if the two were closing. A blow that is late for the beat was then drawn by that. */
export function countBlow(habits: Habits, tick: number, closedTo: number | null): void {
  const { gaps } = habits;
  const gap = tick - habits.blowTick;
  const isDrawn = closedTo !== null && (gaps.evidence < 1 || gap > gaps.next + BEAT_TOLERANCE_TICKS);
  if (isDrawn) count(habits.measures, Math.round(100 * closedTo), MEASURE_TOLERANCE_CENTIMETRES);
  const isBeat = isDrawn ? gaps.evidence < 1 && gap < LONGEST_BEAT_TICKS.closing : gap < LONGEST_BEAT_TICKS.standing;
  if (habits.blowTick > 0 && isBeat) count(gaps, gap, BEAT_TOLERANCE_TICKS);
  habits.blowTick = tick;
  habits.eagerness = habits.eagerness * FADE + 1;
  habits.quietTicks = 0;
}
