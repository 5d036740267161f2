import type { Catalogue } from '../content/index.ts';
import { NONE } from '../sim/specs.ts';
import { hashWorld } from '../sim/state/save.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { advanceMatch, createMatch } from './match.ts';
import { MAX_MINUTES, type MatchSetup } from './setup.ts';

export interface Knockout {
  readonly tick: number;
  readonly percent: number;
  readonly selfInflicted: boolean;
  /** The hits that this stock took. */
  readonly hits: number;
}

export interface MatchReport {
  readonly ticks: number;
  /** The winning team, or null for a draw or a match that was cut off. */
  readonly winner: number | null;
  readonly hash: string;
  readonly kos: Knockout[];
}

/** A match that nobody has won by then is cut off. Training has no winner, so it gets a minute. */
const LIMIT_MINUTES = { stock: 10, timed: MAX_MINUTES + 10, training: 1 } as const;

/** Plays a match between bots, with no display, as fast as it goes. */
export function simulateMatch(content: Catalogue, setup: MatchSetup): MatchReport {
  const match = createMatch(content, { ...setup, spectate: true });
  const { world } = match;
  const hitsTaken = world.fighters.map(() => 0);
  const kos: Knockout[] = [];
  while (world.phase !== 'over' && world.tick < LIMIT_MINUTES[setup.mode] * 60 * TICKS_PER_SECOND) {
    advanceMatch(match);
    for (const { kind, tick, attacker, target, amount } of world.events) {
      if (kind === 'hit') hitsTaken[target]++;
      if (kind !== 'ko') continue;
      kos.push({
        tick,
        percent: Math.round(amount * 10) / 10,
        selfInflicted: attacker === NONE,
        hits: hitsTaken[target],
      });
      hitsTaken[target] = 0;
    }
  }
  return { ticks: world.tick, winner: world.winner === NONE ? null : world.winner, hash: hashWorld(world), kos };
}
