import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, runCli } from '../../tests/support/built-game.js';

const CHOP = join(ROOT, 'tests/fixtures/chop.json');
const LONG_CLIP_SECONDS = 600;

export const MATCHES = {
  'a duel': '--mode stock',
  'ten minutes of 16': '--mode timed --minutes 10 --bots 15 --foe any',
};

async function timed({ cli }, ...args) {
  const beganMs = performance.now();
  const { status, stderr } = await runCli(cli, ...args);
  if (status !== 0) throw new Error(`clangor ${args.join(' ')} failed: ${stderr}`);
  return { 'to its end': performance.now() - beganMs };
}

/** Each build records its own, since it verifies only those. */
export async function replayOf(target, match) {
  const file = join(target.folder, `${match}.clangor`);
  if (!existsSync(file)) await timed(target, 'simulate', ...MATCHES[match].split(' '), '--record', file);
  return file;
}

/** One chop, over and over. */
async function longClip({ folder }) {
  const { frames } = JSON.parse(await readFile(CHOP, 'utf8'));
  const rows = Array.from({ length: 90 * LONG_CLIP_SECONDS }, (_, at) => [
    at / 90,
    ...frames[at % frames.length].slice(1),
  ]);
  const file = join(folder, 'chops.json');
  await writeFile(file, JSON.stringify({ frames: rows }));
  return file;
}

export const COMMANDS = {
  'judge, one chop': { measure: (target) => timed(target, 'judge', CHOP) },
  'judge, ten minutes': { measure: async (target) => timed(target, 'judge', await longClip(target)) },
  ...Object.fromEntries(
    Object.entries(MATCHES).flatMap(([match, flags]) => [
      [`simulate, ${match}`, { measure: (target) => timed(target, 'simulate', ...flags.split(' ')) }],
      [`replay, ${match}`, { measure: async (target) => timed(target, 'replay', await replayOf(target, match)) }],
    ]),
  ),
};
