import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CHOP } from '../browser/rig/motion.js';
import { test } from './shell.js';

/** The chop is at 90 Hz. */
const keeping = (isKept) => CHOP.frames.filter((_, index) => isKept(index));

function judge({ folder, clangor }, frames) {
  writeFileSync(join(folder, 'clip'), JSON.stringify({ frames }));
  return clangor('judge', 'clip');
}

test.for([
  ['at 10 Hz', keeping((index) => index % 9 === 0)],
  ['at 2 Hz', keeping((index) => index % 45 === 0)],
  ['in bursts, ten a second', keeping((index) => index % 10 < 3)],
  ['whose frames all have one time', CHOP.frames.map((frame) => frame.with(0, 0))],
])('a clip %s is said to be too sparse', async ([, frames], { folder, clangor }) => {
  expect(await judge({ folder, clangor }, frames)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^clangor: clip is too sparse to judge: .*record at 30 Hz or more\n$/),
  });
});

test('a clip at 30 Hz is judged, with no warning', async ({ folder, clangor }) => {
  const frames = keeping((index) => index % 3 === 0);
  expect(await judge({ folder, clangor }, frames)).toEqual({
    status: 0,
    stdout: expect.stringContaining('1 stroke, 1 heavy'),
    stderr: '',
  });
});

test('a clip that is sparse in part is judged, with a warning', async ({ folder, clangor }) => {
  const frames = keeping((index) => index < 45 || index % 9 === 0);
  expect(await judge({ folder, clangor }, frames)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^clangor: warning: clip is too sparse for \d\d% of its time/),
  });
});
