import { DEGREE } from '../../../sim/math/trig.ts';
import { GATES } from '../../../sim/swing/judge.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Attempt } from './attempt.ts';
import { type Explanation, explain, type Fault, isCompact, type Metric } from './explanation.ts';
import {
  ARC_NAMES,
  coverOf,
  type GaugeReading,
  type Reading,
  RIPOSTE_ADVICE,
  resultOf,
  TIRED_GUARD,
  titled,
} from './reading.ts';

const FAULTS: Readonly<Record<Fault, readonly [why: string, advice: string]>> = {
  trackingLost: ['Tracking lost', 'Keep the controller where the headset can see it.'],
  trackingJumped: [
    'Tracking jumped',
    'That was the headset, not you. Good light and a clear view of the controller help.',
  ],
  ghostly: ['You were stunned or dashing', 'A ghostly weapon cannot hurt. Wait until it is solid.'],
  spent: ['Weapon still spent', 'After it lands, draw it back and give it a moment.'],
  winded: ['Out of stamina', 'Rest your arm. Every stroke costs some, and a heavy more.'],
  drawing: ['Swung away from the front', 'That draws the weapon back. Swing towards your foe.'],
  wrist: ['Wrist only', 'Swing from the shoulder, so that your hand travels.'],
  short: ['Too short', 'Start farther back, and follow through.'],
  narrow: ['Too little arc', 'Carry the blade right round, or thrust straight along it.'],
  slow: ['Too slow', 'Swing briskly, and keep the speed up all the way.'],
  unwound: ['Not wound up', 'Hold the weapon back until it glows, then swing.'],
  early: ['Landed before it had turned heavy', 'Start farther back, or stand a little farther off.'],
};

const FLAGGING = 'Too many in a row have little force. Pause between flurries.';
const GLANCING = ['Haft or flat', 'Land it with the edge, head or point for full damage.'] as const;

/** The heavy threshold is at the same point on every bar, so that the one which falls short stands out. */
const GATE_FRACTION = 0.6;

function gaugeOf(
  label: string,
  { value, live, heavy }: Metric,
  unit: string,
  per: number,
  digits: number,
): GaugeReading {
  const fractionOf = (figure: number): number => Math.min(1, (GATE_FRACTION * figure) / heavy);
  const gate = (heavy / per).toFixed(digits);
  const rounded = (value / per).toFixed(digits);
  // Rounding must not make a narrow miss look like a pass.
  const figure = value < heavy && rounded === gate ? (Number(gate) - 10 ** -digits).toFixed(digits) : rounded;
  return {
    label,
    text: `${figure}${unit} (needs ${gate}${unit})`,
    fraction: fractionOf(value),
    marks: live === null ? [GATE_FRACTION] : [fractionOf(live), GATE_FRACTION],
    force: value >= heavy ? 'heavy' : value >= (live ?? heavy) ? 'light' : 'none',
  };
}

/** The other way to a light: a quick turn of the blade needs far less travel and speed. */
function compactGauge(attempt: Attempt): GaugeReading {
  const gate = GATES.compact.radiansPerSecond;
  const gauge = gaugeOf('Compact', { value: attempt.turnRate, live: null, heavy: gate }, '°/s', DEGREE, 0);
  return { ...gauge, force: isCompact(attempt) ? 'light' : 'none' };
}

function gaugesOf(attempt: Attempt, { measures }: Explanation): GaugeReading[] {
  const { stroke, admission } = attempt;
  const arc = gaugeOf('Arc', measures.narrow, '°', DEGREE, 0);
  return [
    gaugeOf('Travel', measures.short, ' m', 1, 2),
    admission !== 'none' && stroke.arc === 'thrust' ? { ...arc, text: 'not needed', marks: [], force: 'none' } : arc,
    gaugeOf('Speed', measures.slow, ' m/s', 1, 1),
    gaugeOf('Wind-up', measures.unwound, ' s', 1 / TICK_SECONDS, 2),
    compactGauge(attempt),
  ];
}

function titleOf({ stroke, contact, answered, bash, phrase }: Attempt, { outcome }: Explanation): string {
  if (outcome === 'none') return 'No strike';
  if (bash) return titled('bash', phrase);
  const name = outcome === 'heavy' ? `heavy ${ARC_NAMES[stroke.arc]}` : 'light';
  return titled(contact?.glancing && !answered ? `glancing ${name}` : name, phrase);
}

export function readStroke(attempt: Attempt): Reading {
  const { contact, answered, flagging } = attempt;
  const explanation = explain(attempt);
  const { outcome, faults } = explanation;
  // The measurements of a tracking jump say nothing about the player's arm.
  const gauges = faults[0] === 'trackingJumped' ? [] : gaugesOf(attempt, explanation);
  if (answered && contact?.kind === 'parry') {
    return {
      title: 'Parry',
      force: 'light',
      result: 'You struck their blade in time',
      gauges,
      why: '',
      advice: RIPOSTE_ADVICE,
    };
  }
  if (attempt.bash && !answered && contact?.kind === 'block')
    return { title: titled('bash', attempt.phrase), force: outcome, gauges, ...TIRED_GUARD };
  const cover = answered ? null : coverOf(contact);
  const reasons = [
    ...(cover ? [cover] : []),
    ...faults.map((fault) => FAULTS[fault]),
    ...(contact?.glancing && !answered ? [GLANCING] : []),
  ];
  return {
    title: titleOf(attempt, explanation),
    force: outcome,
    result: outcome === 'none' ? '' : contact ? resultOf(contact) : 'Missed',
    gauges,
    why: reasons.map(([why], rank) => (rank === 0 ? why : why.toLowerCase())).join(', '),
    advice: flagging && outcome === 'light' ? FLAGGING : (reasons[0]?.[1] ?? ''),
  };
}
