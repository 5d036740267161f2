// Formats numbers and names for players.
import { TICKS_PER_SECOND } from '../../sim/time.ts';

export const signed = (points: number): string => (points > 0 ? `+${points}` : `${points}`);

export const secondsIn = (ticks: number): number => Math.max(0, Math.ceil(ticks / TICKS_PER_SECOND));

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Keeps a name that is written from right to left from reordering the words around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
