// What `clangor simulate` prints for people.
import type { MoveTally } from '../match/move-tally.ts';
import type { MatchReport } from '../match/simulate.ts';
import { median } from '../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { seriesOf, type WinRate } from './series.ts';
import { table } from './table.ts';

/** A knockout below this percent is one that the fight had not earned yet. */
const EARLY_PERCENT = 40;

function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

const listMatches = (reports: readonly MatchReport[]): string =>
  table(
    ['Match', 'Time', 'Winner', 'Hash', reports[0]?.points ? 'Score' : 'Knockouts (* self-inflicted)'],
    reports.map(({ ticks, winner, hash, kos, points }, index) => [
      index + 1,
      clock(ticks),
      winner === null ? 'none' : `team ${winner}`,
      hash,
      points?.join('-') ??
        kos.map(({ percent, selfInflicted }) => `${Math.round(percent)}%${selfInflicted ? '*' : ''}`).join(' '),
    ]),
  );

function summarise(reports: readonly MatchReport[]): string {
  const ticks = reports.map((report) => report.ticks);
  const won = reports.filter(({ winner }) => winner !== null).length;
  const byFirst = reports.filter(({ winner }) => winner === 0).length;
  const matches = `${won} of ${reports.length} won, ${byFirst} by the first fighter; median ${clock(median(ticks))}, longest ${clock(Math.max(...ticks))}.`;
  const kos = reports.flatMap((report) => report.kos);
  if (kos.length === 0) return `${matches}\nNo knockouts.`;
  const fraction = (count: number): string => `${((100 * count) / kos.length).toFixed(1)}%`;
  const early = fraction(kos.filter(({ percent }) => percent < EARLY_PERCENT).length);
  const own = fraction(kos.filter(({ selfInflicted }) => selfInflicted).length);
  return `${matches}
${kos.length} knockouts: the median at ${Math.round(median(kos.map(({ percent }) => percent)))}% after ${median(kos.map(({ hits }) => hits))} hits; ${early} below ${EARLY_PERCENT}%; ${own} self-inflicted.`;
}

const listWins = (heading: string, rates: Readonly<Record<string, WinRate>>): string =>
  table(
    [heading, 'Played', 'Won', 'Win rate'],
    Object.entries(rates).map(([name, { played, won }]) => [
      name,
      played,
      won,
      `${((100 * won) / played).toFixed(1)}%`,
    ]),
  );

const listMoves = (moves: MoveTally): string =>
  table(
    ['Move', 'Uses', 'Hits'],
    Object.entries(moves).map(([name, { uses, hits }]) => [name, uses, hits]),
  );

export function describeSeries(reports: readonly MatchReport[]): string {
  const { fighters, weapons, moves } = seriesOf(reports);
  const tables = [listMatches(reports), listMoves(moves), listWins('Fighter', fighters), listWins('Weapon', weapons)];
  return [...tables, summarise(reports)].join('\n\n');
}
