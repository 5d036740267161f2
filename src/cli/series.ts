// What a run of matches adds up to.
import type { MoveTally } from '../match/move-tally.ts';
import type { Competitor, MatchReport } from '../match/simulate.ts';

export interface WinRate {
  /** A match counts once for each place in it. */
  played: number;
  won: number;
}

export interface Series {
  readonly fighters: Record<string, WinRate>;
  readonly weapons: Record<string, WinRate>;
  readonly moves: MoveTally;
}

const inOrder = <T>(byName: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(byName).sort(([a], [b]) => (a < b ? -1 : 1)));

function winRatesBy(reports: readonly MatchReport[], key: keyof Omit<Competitor, 'team'>): Record<string, WinRate> {
  const rates: Record<string, WinRate> = {};
  for (const { fighters, winner } of reports) {
    for (const contender of fighters) {
      rates[contender[key]] ??= { played: 0, won: 0 };
      rates[contender[key]].played++;
      if (contender.team === winner) rates[contender[key]].won++;
    }
  }
  return inOrder(rates);
}

export function seriesOf(reports: readonly MatchReport[]): Series {
  const moves: MoveTally = {};
  for (const [name, { uses, hits }] of reports.flatMap((report) => Object.entries(report.moves))) {
    moves[name] = { uses: uses + (moves[name]?.uses ?? 0), hits: hits + (moves[name]?.hits ?? 0) };
  }
  return { fighters: winRatesBy(reports, 'fighter'), weapons: winRatesBy(reports, 'weapon'), moves: inOrder(moves) };
}
