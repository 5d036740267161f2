import { InputError, printable } from '../content/input-error.ts';
import { MAX_REPLAY_BYTES } from '../replay/envelope.ts';
import { readReplay } from '../replay/file.ts';
import { type Summary, summarise } from '../replay/summary.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { defineCommand } from './command.ts';
import { print } from './output.ts';
import { readBytes } from './read-file.ts';
import { table } from './table.ts';

export const replay = defineCommand({
  name: 'replay',
  summary: 'Summarise and verify a replay',
  options: { json: { help: 'Print JSON' } },
  operands: 'FILE',
  notes: `A replay is saved from the game, or by simulate --record, and is at most ${MAX_REPLAY_BYTES / 2 ** 20} MiB. One that was played
under these rules is simulated again from its intents, and the command fails if any state differs.`,
  async run({ json }, files) {
    if (files.length !== 1) throw new InputError('replay needs one file, as in: clangor replay match.clangor');
    const [file] = files;
    const summary = await summaryOf(file);
    print(json ? JSON.stringify({ file, ...summary }) : describe(file, summary));
    if (summary.verified === false) throw new InputError(`${file} fails verification: ${summary.reason}`);
  },
});

async function summaryOf(file: string): Promise<Summary> {
  const bytes = await readBytes(file, MAX_REPLAY_BYTES);
  try {
    return summarise(await readReplay(bytes));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`cannot read ${file}: ${error.message}`) : error;
  }
}

function describe(file: string, summary: Summary): string {
  const { mode, arena, firstTick, seconds, finished, winner, fighters, kos, verified, reason } = summary;
  const outcome = finished ? (winner === null ? 'a draw' : `won by team ${winner}`) : 'unfinished';
  const nameOf = (id: number): string => fighters.find((each) => each.id === id)?.name || `Fighter ${id}`;
  const scores = fighters.map((each) => [
    nameOf(each.id),
    each.team,
    each.fighter,
    each.weapon,
    each.knockouts,
    each.falls,
  ]);
  const knockouts = kos.map(({ tick, target, attacker, percent }) => [
    ((tick - firstTick) / TICKS_PER_SECOND).toFixed(1),
    nameOf(target),
    attacker === null ? '-' : nameOf(attacker),
    percent,
  ]);
  return [
    `${printable(file)}: ${mode} on ${arena}, ${seconds} s, ${outcome}`,
    table(['Name', 'Team', 'Fighter', 'Weapon', 'KOs', 'Falls'], scores),
    kos.length > 0 && table(['Time (s)', 'Knocked out', 'By', 'Percent'], knockouts),
    verified && 'Verified: every state follows from its intents.',
    verified === null && `It plays, but cannot be verified: ${reason}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
