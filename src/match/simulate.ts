import type { Catalogue } from '../content/index.ts';
import { indexOfId } from '../content/validate.ts';
import { NONE } from '../sim/specs.ts';
import { isInArena } from '../sim/state/fighter.ts';
import { hashWorld } from '../sim/state/save.ts';
import { mainSideOf, playersOf, specOf, weaponOf } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { advanceMatch, createMatch, type Match } from './match.ts';
import { type MoveTally, tallyMoves } from './move-tally.ts';
import type { MatchSetup } from './setup.ts';

export interface Knockout {
  readonly tick: number;
  readonly percent: number;
  readonly selfInflicted: boolean;
  /** The hits that this stock took. */
  readonly hits: number;
}

export interface Competitor {
  readonly fighter: string;
  readonly weapon: string;
  readonly team: number;
}

export interface MatchReport {
  readonly ticks: number;
  /** The winning team, or null for a draw or a match that was cut off. */
  readonly winner: number | null;
  readonly hash: string;
  readonly kos: Knockout[];
  /** Those who started it, by slot. */
  readonly fighters: Competitor[];
  readonly moves: MoveTally;
  /** In a race, such as a duel, each one's points, by slot. */
  readonly points?: number[];
  /** In an Expedition, the ids of the islands that it came to. */
  readonly route?: string[];
}

/** Plays a match between bots, with no display, as fast as it goes. `watch` sees it after every tick. */
export const simulateMatch = (content: Catalogue, setup: MatchSetup, watch?: (match: Match) => void): MatchReport =>
  playOut(createMatch(content, { ...setup, spectate: true }), watch);

export function playOut(match: Match, watch?: (match: Match) => void): MatchReport {
  const ticks = playTicks(match);
  for (let next = ticks.next(); ; next = ticks.next()) {
    if (next.done) return next.value;
    watch?.(match);
  }
}

/** Pauses after every tick, for a caller that has to wait or may give up. */
export function* playTicks(match: Match): Generator<void, MatchReport> {
  const { world } = match;
  const hitsTaken = world.fighters.map(() => 0);
  const kos: Knockout[] = [];
  const moves: MoveTally = {};
  const fighters = world.fighters.filter(isInArena).map((each) => ({
    fighter: specOf(world, each).id,
    weapon: weaponOf(world, each, mainSideOf(world, each)).id,
    team: each.team,
  }));
  while (world.phase !== 'over' && world.tick < world.mode.limitMinutes * 60 * TICKS_PER_SECOND) {
    advanceMatch(match);
    yield;
    tallyMoves(moves, world);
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
  return {
    ticks: world.tick,
    winner: world.winner === NONE ? null : world.winner,
    hash: hashWorld(world),
    kos,
    fighters,
    moves,
    ...(world.mode.routeOf && { route: world.mode.routeOf(world) }),
    ...(world.mode.race && { points: playersOf(world).map((each) => world.mode.pointsOf(world, each)) }),
  };
}

/** The same match with the first fighter and its opponents in each other's places. */
export function swapSides({ roster, weapons }: Catalogue, setup: MatchSetup): MatchSetup {
  const foe = roster[indexOfId('a foe to swap with', setup.foe, roster)];
  return {
    ...setup,
    fighter: foe.id,
    weapon: setup.rival ?? weapons[foe.weapon].id,
    foe: setup.fighter,
    rival: setup.weapon,
  };
}
