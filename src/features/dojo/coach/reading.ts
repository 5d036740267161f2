// The dojo's report on the player's latest attempt, as records that the flat and VR overlays draw.
import type { Force } from '../../../replay/clips/force.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { length } from '../../../sim/math/vec3.ts';
import type { Arc } from '../../../sim/specs.ts';
import type { Phrase } from './phrase-watch.ts';

/** Paths, titles and bars share these, so that a colour means one thing everywhere. */
export const FORCE_COLOURS: Readonly<Record<Force, string>> = { none: '#e6e0f5', light: '#4fd8ff', heavy: '#ffa31f' };

export interface GaugeReading {
  readonly label: string;
  readonly text: string;
  /** How full the bar is, and where its gates stand, from 0 to 1. */
  readonly fraction: number;
  readonly marks: readonly number[];
  readonly force: Force;
}

export interface Reading {
  readonly title: string;
  readonly force: Force;
  /** What it met, and what that did. */
  readonly result: string;
  readonly gauges: readonly GaugeReading[];
  /** What was in the way, and what to do about it. */
  readonly why: string;
  readonly advice: string;
}

export const ARC_NAMES: Readonly<Record<Arc, string>> = { horizontal: 'sweep', vertical: 'chop', thrust: 'thrust' };

/** Such as "air slash" for `airSlash`. */
export const inWords = (id: string): string => id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

const STOPPED: Partial<Record<GameEvent['kind'], string>> = {
  block: 'Blocked',
  guardBreak: 'Broke their guard',
  parry: 'Parried',
  clash: 'Clashed',
  evade: 'Evaded',
  rebound: 'Stopped by the arena',
};

export function resultOf({ kind, amount, bone, launch }: GameEvent): string {
  return STOPPED[kind] ?? `${amount.toFixed(1)}% to the ${inWords(bone)}, launch ${length(launch).toFixed(1)} m/s`;
}

/** Such as "Riposte: heavy chop". */
export const titled = (name: string, phrase: Phrase): string =>
  phrase === 'plain' ? capitalised(name) : `${capitalised(phrase)}: ${name}`;

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

export const RIPOSTE_ADVICE = 'Now riposte: strike while they stagger.';

/** A bash is meant for a guard, so a block is no failure. It replaces these parts of a reading. */
export const TIRED_GUARD = {
  result: 'Tired their guard',
  why: '',
  advice: 'A guard that runs out of stamina breaks.',
} as const;

/** Why an attack was blocked, and what to try next. Null for any other result. */
export function coverOf(contact: GameEvent | null): readonly [why: string, advice: string] | null {
  if (contact?.kind !== 'block') return null;
  const advice =
    contact.line === 'low'
      ? 'Go over a low guard, or show low and strike high.'
      : 'Cut under a standing guard, or show high and strike low.';
  return [`The ${contact.line} line was covered`, advice];
}
