// The dojo in a flat player's terms: moves by their ticks, and guards by their timing.

import type { Force } from '../../../replay/clips/force.ts';
import { CHARGE_TICKS, powerOfCharge } from '../../../sim/combat/charge.ts';
import { PARRY_TICKS } from '../../../sim/combat/guard.ts';
import { clamp, inverseLerp } from '../../../sim/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { counted } from '../../../ui/text/wording.ts';
import type { MoveReport } from './move-watch.ts';
import type { ParryReport } from './parry-watch.ts';
import {
  ARC_NAMES,
  coverOf,
  type GaugeReading,
  inWords,
  type Reading,
  RIPOSTE_ADVICE,
  resultOf,
  TIRED_GUARD,
  titled,
} from './reading.ts';

const FULL_POWER = powerOfCharge(Number.POSITIVE_INFINITY);

/** Charging begins to count at this fraction of its bar. */
const CHARGED_FRACTION = 0.3;

function chargeGauge(chargeTicks: number): GaugeReading {
  const power = powerOfCharge(chargeTicks);
  const gained = inverseLerp(power, powerOfCharge(CHARGE_TICKS), FULL_POWER);
  return {
    label: 'Charge',
    text: power > 1 ? `× ${power.toFixed(2)}` : `${chargeTicks} of ${CHARGE_TICKS}`,
    fraction: CHARGED_FRACTION * Math.min(1, chargeTicks / CHARGE_TICKS) + (1 - CHARGED_FRACTION) * gained,
    marks: [CHARGED_FRACTION],
    force: power > 1 ? 'heavy' : 'none',
  };
}

const HAFT = ['The haft landed', 'Stand farther off, so that the head lands.'] as const;

export function readMove(report: MoveReport): Reading {
  const { move, ticks, chargeTicks, contact, contactTicks, phrase, givenUp } = report;
  const { startupTicks, activeTicks, recoveryTicks } = move;
  const force = move.heavy ? 'heavy' : 'light';
  const phase = (label: string, fromTicks: number, lengthTicks: number, colour: Force): GaugeReading => {
    const done = clamp(ticks + 1 - fromTicks, 0, lengthTicks);
    const struck = contact !== null && contactTicks >= fromTicks && contactTicks < fromTicks + lengthTicks;
    const marks = struck ? [(contactTicks + 0.5 - fromTicks) / lengthTicks] : [];
    return { label, text: `${done} of ${lengthTicks}`, fraction: done / lengthTicks, marks, force: colour };
  };
  const name = !move.heavy ? inWords(move.id) : move.line === 'low' ? 'low cut' : ARC_NAMES[move.arc];
  const [why, advice] = coverOf(contact) ?? (contact?.glancing ? HAFT : ['', '']);
  return {
    title: titled(`${contact?.glancing ? 'glancing ' : ''}${force} ${name}`, givenUp ? 'feint' : phrase),
    force,
    result: contact ? resultOf(contact) : ticks >= startupTicks + activeTicks ? 'Missed' : '',
    gauges: [
      phase('Startup', 0, startupTicks, 'none'),
      phase('Active', startupTicks, activeTicks, force),
      phase('Recovery', startupTicks + activeTicks, recoveryTicks, 'none'),
      ...(move.chargeable ? [chargeGauge(chargeTicks)] : []),
    ],
    why,
    advice,
    ...(givenUp && { result: 'Given up for the guard' }),
    ...(move.id === 'bash' && contact?.kind === 'block' && TIRED_GUARD),
  };
}

const TIMINGS: Readonly<Record<ParryReport['timing'], readonly [title: string, advice: string]>> = {
  parried: ['Parry', RIPOSTE_ADVICE],
  early: ['Too early to parry', 'Wait until the blade is on its way.'],
  late: ['Too late to parry', 'Guard as the blade starts to come round.'],
  hasty: ['Guard raised too soon again', 'Leave it down for a moment, or it only blocks.'],
  dropped: ['Guard let go too soon', 'Hold it until the blow arrives.'],
  busy: ['Could not guard', 'You were in a move, stunned or in the air.'],
  turned: ['Guard faced away', 'It covers only your front. Lock-on keeps you facing.'],
};

/** The bar is a stretch of time, with the window in its middle and the blow at the window's end. */
const SPAN_TICKS = 5 * PARRY_TICKS;
const BLOW_TICKS = 3 * PARRY_TICKS;

export function readParry({ timing, ticks }: ParryReport): Reading {
  const [title, advice] = TIMINGS[timing];
  const force = timing === 'parried' ? 'heavy' : 'none';
  const reading = { title, force, result: '', gauges: [], why: '', advice } as const;
  if (timing !== 'parried' && timing !== 'early' && timing !== 'late') return reading;
  const afterBlowTicks = { parried: -ticks, early: 1 - PARRY_TICKS - ticks, late: ticks }[timing];
  const gauge: GaugeReading = {
    label: 'Timing',
    text: timing === 'parried' ? 'in time' : timing,
    fraction: clamp((BLOW_TICKS - 0.5 + afterBlowTicks) / SPAN_TICKS, 0, 1),
    marks: [(BLOW_TICKS - PARRY_TICKS) / SPAN_TICKS, BLOW_TICKS / SPAN_TICKS],
    force,
  };
  const span = `${counted(ticks, 'tick')} (${Math.round(ticks * TICK_SECONDS * 1000)} ms)`;
  return { ...reading, gauges: [gauge], result: `${span} ${timing === 'parried' ? 'before the blow' : timing}` };
}
