import { extname } from 'node:path';
import { wholeNumber } from '../content/input-error.ts';
import { createMatch, type Match } from '../match/match.ts';
import { ANY, MAX_FIGHTERS, MAX_HORDE, parseSetup, seedAfter, warningOfUnused } from '../match/setup.ts';
import { type MatchReport, playTicks, swapSides } from '../match/simulate.ts';
import { writeReplay } from '../replay/file.ts';
import { Recorder } from '../replay/recorder.ts';
import { DIFFICULTIES } from '../sim/modes/expedition/traits.ts';
import { MODES, offeredModesOf } from '../sim/modes/index.ts';
import { NONE } from '../sim/specs.ts';
import { defineCommand } from './command.ts';
import { logComponents } from './component-log.ts';
import { CONTENT_OPTION, contentWith } from './content-option.ts';
import { catchInterruption } from './interruption.ts';
import { isOutputToFile, print, tell, warn, yieldToOutput } from './output.ts';
import { ProgressLine } from './progress.ts';
import { seriesOf } from './series.ts';
import { describeSeries } from './series-tables.ts';
import { checkWritable, writeWhole } from './write-file.ts';

const MAX_MATCHES = 100_000;
const TICKS_PER_YIELD = 60;
const MODE_IDS = offeredModesOf({ modes: MODES }).map(({ id }) => id);

function numbered(file: string, index: number): string {
  const extension = extname(file);
  return index === 0 ? file : `${file.slice(0, file.length - extension.length)}-${index + 1}${extension}`;
}

/** Resolves to null if it is interrupted. */
async function play(match: Match, signal: AbortSignal, watch: () => void): Promise<MatchReport | null> {
  const ticks = playTicks(match);
  while (!signal.aborted) {
    const next = ticks.next();
    if (next.done) return next.value;
    watch();
    if (match.world.tick % TICKS_PER_YIELD === 0) await yieldToOutput();
  }
  return null;
}

export const simulate = defineCommand({
  name: 'simulate',
  summary: 'Play matches between bots, with no display',
  options: {
    content: CONTENT_OPTION,
    mode: { value: 'M', help: `One of ${MODE_IDS.join(', ')} (default stock)` },
    arena: { value: 'A', help: 'The arena (default ring)' },
    fighter: { value: 'F', help: 'The first fighter (default warden)' },
    weapon: { value: 'W', help: "The first fighter's weapon (default its own)" },
    'off-hand': { value: 'W', help: 'What its other hand holds (default what goes with the weapon)' },
    foe: { value: 'F', help: `The other fighters, or ${ANY} (default the same)` },
    rival: { value: 'W', help: "Their weapon (default the first's, or with --foe their own)" },
    swap: { help: 'Swap the two sides in every second match' },
    bots: {
      value: 'N',
      help: `How many fighters, 2 to ${MAX_FIGHTERS} (default 2); in co-op, one wave of 1 to ${MAX_HORDE}`,
    },
    allies: { value: 'N', help: 'In co-op, how many more defenders, up to 3 (default 0)' },
    'vr-bots': { value: 'N', help: 'How many, from the first, fight through poses; all then react in 250 ms' },
    level: { value: 'N', help: 'How good they are, from 1 to 5 (default 3)' },
    stocks: { value: 'N', help: 'Knockouts that each can take (default 3)' },
    minutes: { value: 'N', help: 'How long a timed match lasts (default 3)' },
    teams: { value: 'N', help: '2 to 4, or 0 for a free-for-all (default 0)' },
    style: { value: 'S', help: 'The style of movement (default classic)' },
    dash: { value: 'N', help: 'How many ticks a dash lasts, 15 to 60 (default 15)' },
    'sudden-death': { value: 'on|off', help: 'Whether a tie is fought out (default on)' },
    items: { value: 'on|off', help: 'Whether items arrive (default off)' },
    difficulty: { value: 'N', help: `Of an expedition, 1 to ${DIFFICULTIES.count} (default ${DIFFICULTIES.usual})` },
    matches: { value: 'N', help: 'How many matches to play (default 1)' },
    seed: { value: 'N', help: "The first match's seed; each match after it takes the next (default 1)" },
    log: { value: 'C,...', help: 'First print a line of JSON whenever these change, such as status,mind.morale' },
    record: { value: 'FILE', help: 'Save the match as a replay; of several, match 2 goes to FILE with -2 in its name' },
    force: { help: 'Let --record replace files that exist' },
    json: { help: 'Print JSON' },
  },
  async run({ content: packs, json, swap, log, record, force, bots, matches = '1', level = '3', ...values }) {
    const content = await contentWith(packs, values.mode);
    // A link counts the opponents, and this counts everyone.
    const isCoop = content.modes.some(({ id, category }) => id === values.mode && category === 'coop');
    const opponents = isCoop ? bots : `${wholeNumber('--bots', bots ?? '2', 2, MAX_FIGHTERS) - 1}`;
    const setup = parseSetup(content, { ...values, level, bots: opponents }, '--');
    wholeNumber('--vr-bots', `${setup.vrBots}`, 0, 1 + (isCoop ? setup.allies : setup.bots));
    const setups = swap ? [setup, swapSides(content, setup)] : [setup];
    const length = wholeNumber('--matches', matches, 1, MAX_MATCHES);
    const warning = warningOfUnused(content, { ...setup, spectate: true }, values, '--');
    if (warning) warn(warning);
    if (force && !record) warn('--force has no effect without --record');
    const files = record ? Array.from({ length }, (_, index) => numbered(record, index)) : [];
    checkWritable(files, force);

    const signal = catchInterruption();
    // A log that may be on its way to the same terminal would be garbled by it.
    const progress = new ProgressLine(log === undefined || isOutputToFile);
    const reports: MatchReport[] = [];
    try {
      for (let index = 0; index < length; index++) {
        progress.show(`Match ${index + 1} of ${length}. Ctrl-C stops, and reports those that have finished.`);
        const printLine = (line: object): void => print(JSON.stringify({ match: index + 1, ...line }));
        const watch = log === undefined ? undefined : logComponents('--log', log.split(','), printLine);
        const played = { ...setups[index % setups.length], seed: seedAfter(setup.seed, index), spectate: true };
        const match = createMatch(content, played);
        const recorder = record ? new Recorder({ ...match, you: NONE }, 'local', played) : null;
        const report = await play(match, signal, () => {
          recorder?.stepped(match.intents);
          watch?.(match);
        });
        if (!report) break;
        reports.push(report);
        if (recorder) await writeWhole(files[index], await writeReplay(recorder.take()), force);
      }
    } finally {
      // Whatever has cut the series short, the matches that were finished are not lost.
      progress.clear();
      if (signal.aborted) tell(`stopped after ${reports.length} of ${length} matches`);
      if (reports.length > 0) {
        print(json ? JSON.stringify({ matches: reports, ...seriesOf(reports) }) : describeSeries(reports));
      }
    }
  },
});
