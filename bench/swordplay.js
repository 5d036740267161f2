// What comes of a headset player's fast passes through a level 2 bot. With CLANGOR_CLIPS set to a folder of motion
// clips it plays those, and otherwise made-up strokes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpClip, passesOf } from '../tests/support/swordplay.js';
import { report } from './report.js';

const SEEDS = 100;

const folder = process.env.CLANGOR_CLIPS;
const clips = folder
  ? readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
  : [1, 2, 3].map((seed) => madeUpClip(seed, 30));

const passes = clips.flatMap((clip) =>
  Array.from({ length: SEEDS }, (_, seed) => passesOf(clip, { seed: `${seed + 1}`, foe: 'warden' })).flat(),
);
const percentOf = (isCounted) => (100 * passes.filter(isCounted).length) / passes.length;
const didNothing = ({ result, stopped }) => (result ? result.kind === 'evade' : !stopped);
const causeOf = ({ result, why }) => (result ? 'dodged' : why);

report('fast passes', passes.length, '');
report('that did nothing', percentOf(didNothing), '%', { atMost: 15 });
for (const cause of new Set(passes.filter(didNothing).map(causeOf))) {
  report(
    `  ${cause}`,
    percentOf((pass) => didNothing(pass) && causeOf(pass) === cause),
    '%',
  );
}
report(
  'that met steel',
  percentOf((pass) => !didNothing(pass) && pass.result?.kind !== 'hit'),
  '%',
);
