// Explains an attempt's result. The simulation decides it; this only names the threshold that was missed.

import type { Force } from '../../../replay/clips/force.ts';
import { WIND_UP_TICKS } from '../../../sim/combat/strokes.ts';
import { canHurt, GATES } from '../../../sim/swing/judge.ts';
import type { Attempt } from './attempt.ts';

export type Fault =
  | 'trackingLost'
  | 'trackingJumped'
  | 'ghostly'
  | 'spent'
  | 'winded'
  | 'drawing'
  | 'wrist'
  | 'short'
  | 'narrow'
  | 'slow'
  | 'unwound'
  | 'early';

/** One measurement of a stroke, with its thresholds for hurting, if any, and for a heavy. */
export interface Metric {
  readonly value: number;
  readonly live: number | null;
  readonly heavy: number;
}

export interface Measures {
  readonly short: Metric;
  readonly narrow: Metric;
  readonly slow: Metric;
  readonly unwound: Metric;
}

export interface Explanation {
  readonly outcome: Force;
  /** What kept it from the next grade, most important first. Empty only for a heavy. */
  readonly faults: readonly Fault[];
  /** Each is keyed by the fault of falling short in it. */
  readonly measures: Measures;
}

/** Whether it turned quickly enough to go live by the compact cut's gates. A flick does too, but the wrist stays put. */
export const isCompact = ({ turnRate, stroke }: Attempt): boolean =>
  canHurt(stroke) && turnRate >= GATES.compact.radiansPerSecond;

const liveGateOf = (attempt: Attempt): typeof GATES.live | typeof GATES.compact =>
  isCompact(attempt) ? GATES.compact : GATES.live;

const measuresOf = (attempt: Attempt, { stroke, reach, windUpTicks } = attempt): Measures => ({
  short: {
    value: stroke.travelMetres,
    live: liveGateOf(attempt).travelMetres * reach,
    heavy: GATES.heavy.travelMetres * reach,
  },
  narrow: { value: stroke.arcRadians, live: null, heavy: GATES.heavy.arcRadians },
  slow: { value: stroke.peakSpeed, live: liveGateOf(attempt).speed, heavy: GATES.heavy.speed },
  unwound: { value: windUpTicks, live: null, heavy: WIND_UP_TICKS },
});

const fractionOfHeavy = ({ value, heavy }: Metric): number => value / heavy;

/** A blow counts as what it was when it landed. */
function outcomeOf({ admission, heavy, contact, answered }: Attempt): Force {
  if (admission !== 'attack') return 'none';
  return (contact && !answered ? contact.heavy : heavy) ? 'heavy' : 'light';
}

export function explain(attempt: Attempt): Explanation {
  const outcome = outcomeOf(attempt);
  const measures = measuresOf(attempt);
  if (outcome === 'heavy') return { outcome, measures, faults: [] };
  return {
    outcome,
    measures,
    faults: outcome === 'none' ? [whyNoStrike(attempt, measures)] : whyLight(attempt, measures),
  };
}

function whyNoStrike(attempt: Attempt, { short, narrow }: Measures): Fault {
  const { admission, stroke, ghostly, trackingLost, trackingJumped } = attempt;
  if (admission === 'spent' || admission === 'winded') return admission;
  if (canHurt(stroke)) return ghostly ? 'ghostly' : 'drawing';
  if (trackingJumped) return 'trackingJumped';
  if (trackingLost) return 'trackingLost';
  if (short.value >= (short.live ?? 0)) return 'slow';
  return fractionOfHeavy(narrow) > 2 * fractionOfHeavy(short) ? 'wrist' : 'short';
}

function whyLight(attempt: Attempt, measures: Measures): Fault[] {
  const unwound: Fault[] = fractionOfHeavy(measures.unwound) < 1 ? ['unwound'] : [];
  if (attempt.stroke.grade !== 'heavy') {
    const missed: Fault[] = attempt.trackingLost ? ['trackingLost'] : missedGates(attempt, measures);
    return [...missed, ...unwound];
  }
  if (unwound.length > 0) return unwound;
  if (attempt.lastedUntilHeavy && !attempt.heavy) return ['winded'];
  return attempt.contact ? ['early'] : ['ghostly'];
}

/** The widest miss first. Values are rounded after they are judged, so a narrow miss may look like none. */
function missedGates({ stroke }: Attempt, measures: Measures): Fault[] {
  const gates = stroke.arc === 'thrust' ? (['short', 'slow'] as const) : (['short', 'narrow', 'slow'] as const);
  return gates
    .toSorted((a, b) => fractionOfHeavy(measures[a]) - fractionOfHeavy(measures[b]))
    .filter((gate, rank) => rank === 0 || fractionOfHeavy(measures[gate]) < 1);
}
