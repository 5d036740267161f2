import { loadContent } from '../content/index.ts';
import { wholeNumber } from '../content/input-error.ts';
import { MAX_FIGHTERS, MAX_SEED, MODES, parseSetup } from '../host/setup.ts';
import { type MatchReport, simulateMatch } from '../host/simulate.ts';
import { median } from '../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { defineCommand } from './command.ts';
import { table } from './table.ts';

const MAX_MATCHES = 100_000;
/** A knockout below this percent is one that the fight had not earned yet. */
const EARLY_PERCENT = 40;

export const simulate = defineCommand({
  name: 'simulate',
  summary: 'Play matches between bots, with no display',
  options: {
    mode: { value: 'M', help: `${MODES.join(' or ')} (default stock)` },
    arena: { value: 'A', help: 'The arena (default ring)' },
    weapon: { value: 'W', help: "The first fighter's weapon (default sword)" },
    rival: { value: 'W', help: "The other fighters' weapon (default the same)" },
    bots: { value: 'N', help: `How many fighters there are, from 2 to ${MAX_FIGHTERS} (default 2)` },
    'vr-bots': { value: 'N', help: 'How many of them, from the first, fight through poses; all then react in 250 ms' },
    level: { value: 'N', help: 'How good they are, from 1 to 5 (default 3)' },
    stocks: { value: 'N', help: 'Knockouts that each can take (default 3)' },
    matches: { value: 'N', help: 'How many matches to play (default 1)' },
    seed: { value: 'N', help: "The first match's seed; each match after it takes the next (default 1)" },
    json: { help: 'Print JSON' },
  },
  run({ json, bots = '2', matches = '1', level = '3', ...values }) {
    const content = loadContent();
    const opponents = wholeNumber('--bots', bots, 2, MAX_FIGHTERS) - 1;
    wholeNumber('--vr-bots', values['vr-bots'] ?? '0', 0, opponents + 1);
    const setup = parseSetup(content, { ...values, level, bots: `${opponents}` }, '--');
    const reports = Array.from({ length: wholeNumber('--matches', matches, 1, MAX_MATCHES) }, (_, index) =>
      simulateMatch(content, { ...setup, seed: (setup.seed + index) % (MAX_SEED + 1) }),
    );
    console.log(json ? JSON.stringify({ matches: reports }) : `${listMatches(reports)}\n\n${summarise(reports)}`);
  },
});

function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

const listMatches = (reports: readonly MatchReport[]): string =>
  table(
    ['Match', 'Time', 'Winner', 'Hash', 'Knockouts (* self-inflicted)'],
    reports.map(({ ticks, winner, hash, kos }, index) => [
      index + 1,
      clock(ticks),
      winner === null ? 'none' : `team ${winner}`,
      hash,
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
  const share = (count: number): string => `${((100 * count) / kos.length).toFixed(1)}%`;
  const early = share(kos.filter(({ percent }) => percent < EARLY_PERCENT).length);
  const own = share(kos.filter(({ selfInflicted }) => selfInflicted).length);
  return `${matches}
${kos.length} knockouts: the median at ${Math.round(median(kos.map(({ percent }) => percent)))}% after ${median(kos.map(({ hits }) => hits))} hits; ${early} below ${EARLY_PERCENT}%; ${own} self-inflicted.`;
}
