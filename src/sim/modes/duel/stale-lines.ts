// Repeats weaken a blow, but where any touch scores that costs nothing. So here a line that has been repeated stops scoring.

import type { Line } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { DuelWorld } from './state.ts';

/** A line goes stale with this many touches running, and with each one after. */
const STALE_TOUCHES = 2;
/** It scores again in time, so that someone who has only one stroke can still fence. */
export const STALE_TICKS = 15 * TICKS_PER_SECOND;

export function noteLine({ modeState }: DuelWorld, scorer: Fighter, line: Line): void {
  const fencer = modeState.fencers[scorer.id];
  fencer.lineTouches = fencer.line === line ? fencer.lineTouches + 1 : 1;
  fencer.line = line;
  fencer.staleTicks = fencer.lineTouches >= STALE_TOUCHES ? STALE_TICKS : 0;
}

export function freshenLines({ modeState }: DuelWorld): void {
  for (const fencer of modeState.fencers) if (fencer.staleTicks > 0) fencer.staleTicks--;
}

export function isStale({ modeState }: DuelWorld, { id }: Fighter, line: Line): boolean {
  const fencer = modeState.fencers[id];
  return fencer.staleTicks > 0 && fencer.line === line;
}
