import { InputError } from '../content/input-error.ts';
import type { Pack, Reading } from '../content/packs/pack.ts';
import { defineCommand } from './command.ts';
import { print, warn } from './output.ts';

/** Beyond this, files that are left out are only counted. */
const MAX_NAMED = 5;

function warnOfUnused(path: string, { ignored }: Reading): void {
  const more = ignored.length > MAX_NAMED ? ` and ${ignored.length - MAX_NAMED} more` : '';
  if (ignored.length > 0)
    warn(`${path}: left out, as neither assets nor models: ${ignored.slice(0, MAX_NAMED).join(', ')}${more}`);
}

function describe({ name, hash, files }: Pack): string {
  const counts = new Map<string, number>();
  for (const [folder] of [...files.keys()].sort().map((path) => path.split('/')))
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return `${name} is sound: ${[...counts].map(([folder, count]) => `${count} in ${folder}/`).join(', ')}. Its hash is ${hash}.`;
}

export const check = defineCommand({
  name: 'check',
  summary: 'Check a pack: a folder or a zip of assets and models, or a model alone',
  options: {},
  operands: 'PATH...',
  notes:
    'Each fault is a line that names its file and field. Several packs are checked as they would be played together.',
  async run(_, paths) {
    if (paths.length === 0) throw new InputError('check needs a pack, as in clangor check my-pack');
    const { readPacks } = await import('../server/packs/read-packs.ts');
    for (const pack of await readPacks(paths, warnOfUnused)) print(describe(pack));
  },
});
