import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpClip } from '../tests/support/swordplay.js';

/** The motion clips in some folders, whose paths have commas between. */
export const clipsIn = (folders) =>
  folders
    ?.split(',')
    .flatMap((folder) => readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))));

/** Those that CLANGOR_CLIPS names, or else made-up swordplay. */
export const clipsToPlay = () => clipsIn(process.env.CLANGOR_CLIPS) ?? [1, 2, 3].map((seed) => madeUpClip(seed, 30));
