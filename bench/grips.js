// What clenching the grips through real strokes throws by accident, and how true a deliberate throw is. CLANGOR_CLIPS and
// CLANGOR_THROWS each name folders of motion clips, with commas between. Without them the motion is made up.

import { RIGHT } from '../src/sim/intent.ts';
import { OVERARM } from '../tests/browser/rig/motion.js';
import { clenchThrough, throwAtPeak } from '../tests/support/clenches.js';
import { clipsIn, clipsToPlay } from './clips.js';
import { report } from './report.js';

const SEEDS = [1, 2, 3, 4, 5, 6];
/** How long after the hand's peak it opens. */
const LATE_TICKS = [1, 2, 3, 4];

const clips = clipsToPlay();
for (const [how, seeds] of [
  ['all the time', [null]],
  ['until a stroke has ended', SEEDS],
]) {
  const runs = clips.flatMap((clip) => seeds.map((seed) => clenchThrough(clip, seed > 4 ? 'hammer' : 'sword', seed)));
  const [strokes, lost] = ['strokes', 'lost'].map((name) => runs.reduce((sum, run) => sum + run[name], 0));
  report(`of ${strokes} strokes clenched ${how}, those that lost a weapon`, (100 * lost) / strokes, '%', { atMost: 1 });
}

const throws = (clipsIn(process.env.CLANGOR_THROWS) ?? [OVERARM]).flatMap((clip) =>
  LATE_TICKS.map((ticks) => throwAtPeak(clip, RIGHT, ticks)),
);
report('deliberate throws that did not leave', throws.filter((each) => !each).length, '', { atMost: 0 });
report("the worst throw's error in direction", Math.max(...throws.map((each) => each?.degrees ?? 0)), 'degrees', {
  atMost: 5,
});
report('and in speed', Math.max(...throws.map((each) => each?.percent ?? 0)), '%', { atMost: 10 });
