import { loadContent } from '../content/index.ts';
import { wholeNumber } from '../content/input-error.ts';
import { logComponents } from '../host/component-log.ts';
import { seriesOf } from '../host/series.ts';
import { ANY, MAX_FIGHTERS, MAX_HORDE, MAX_SEED, MODES, parseSetup, warningOfUnused } from '../host/setup.ts';
import { simulateMatch, swapSides } from '../host/simulate.ts';
import { defineCommand } from './command.ts';
import { describeSeries } from './series-tables.ts';

const MAX_MATCHES = 100_000;

export const simulate = defineCommand({
  name: 'simulate',
  summary: 'Play matches between bots, with no display',
  options: {
    mode: { value: 'M', help: `One of ${MODES.join(', ')} (default stock)` },
    arena: { value: 'A', help: 'The arena (default ring)' },
    fighter: { value: 'F', help: 'The first fighter (default warden)' },
    weapon: { value: 'W', help: "The first fighter's weapon (default its own)" },
    foe: { value: 'F', help: `The other fighters, or ${ANY} (default the same)` },
    rival: { value: 'W', help: "Their weapon (default the first's, or with --foe their own)" },
    swap: { help: 'Swap the two sides in every second match' },
    bots: {
      value: 'N',
      help: `How many fighters, 2 to ${MAX_FIGHTERS} (default 2); in a Siege, one wave of 1 to ${MAX_HORDE}`,
    },
    allies: { value: 'N', help: 'In a Siege, how many more defenders, up to 3 (default 0)' },
    'vr-bots': { value: 'N', help: 'How many, from the first, fight through poses; all then react in 250 ms' },
    level: { value: 'N', help: 'How good they are, from 1 to 5 (default 3)' },
    stocks: { value: 'N', help: 'Knockouts that each can take (default 3)' },
    minutes: { value: 'N', help: 'How long a timed match lasts (default 3)' },
    teams: { value: 'N', help: '2 to 4, or 0 for a free-for-all (default 0)' },
    style: { value: 'S', help: 'The style of movement (default classic)' },
    dash: { value: 'N', help: 'How many ticks a dash lasts, 15 to 60 (default 15)' },
    'sudden-death': { value: 'on|off', help: 'Whether a tie is fought out (default on)' },
    matches: { value: 'N', help: 'How many matches to play (default 1)' },
    seed: { value: 'N', help: "The first match's seed; each match after it takes the next (default 1)" },
    log: { value: 'C,...', help: 'First print a line of JSON whenever these change, such as status,mind.morale' },
    json: { help: 'Print JSON' },
  },
  run({ json, swap, log, bots, matches = '1', level = '3', ...values }) {
    const content = loadContent();
    // A link counts the opponents, and this counts everyone.
    const opponents = values.mode === 'siege' ? bots : `${wholeNumber('--bots', bots ?? '2', 2, MAX_FIGHTERS) - 1}`;
    const setup = parseSetup(content, { ...values, level, bots: opponents }, '--');
    wholeNumber('--vr-bots', `${setup.vrBots}`, 0, 1 + (setup.mode === 'siege' ? setup.allies : setup.bots));
    const setups = swap ? [setup, swapSides(content, setup)] : [setup];
    const length = wholeNumber('--matches', matches, 1, MAX_MATCHES);
    const warning = warningOfUnused({ ...setup, spectate: true }, values, '--');
    if (warning) console.error(`clangor: warning: ${warning}`);
    const reports = Array.from({ length }, (_, index) => {
      const print = (line: object): void => console.log(JSON.stringify({ match: index + 1, ...line }));
      const watch = log === undefined ? undefined : logComponents('--log', log.split(','), print);
      return simulateMatch(
        content,
        { ...setups[index % setups.length], seed: (setup.seed + index) % (MAX_SEED + 1) },
        watch,
      );
    });
    console.log(json ? JSON.stringify({ matches: reports, ...seriesOf(reports) }) : describeSeries(reports));
  },
});
