import { expect, test } from 'vitest';
import { parseClip } from '../../src/content/clip.ts';
import { CHOP } from '../browser/rig/motion.js';

const clean = JSON.stringify(CHOP);
const withFrames = (change) => JSON.stringify({ frames: change(structuredClone(CHOP.frames)) });
const scaled = (columns, by) =>
  withFrames((frames) => frames.map((row) => row.map((value, i) => (columns(i) ? value * by : value))));

test.each([
  ['a BOM', `\uFEFF${clean}`],
  ['indentation and CRLF', JSON.stringify(CHOP, null, '\t').replaceAll('\n', '\r\n')],
  ['repeated timestamps', withFrames((frames) => frames.flatMap((frame) => [frame, frame]))],
  ['other keys', JSON.stringify({ credit: 'someone', ...CHOP })],
])('a clip with %s reads like a clean one', (_, source) => {
  expect(parseClip('clip', source)).toEqual(parseClip('clip', clean));
});

test.each([
  ['', 'clip is not valid JSON'],
  [clean.slice(0, 500), 'clip is not valid JSON'],
  ['[]', 'clip has no "frames" list'],
  ['null', 'clip has no "frames" list'],
  ['{"frames": []}', 'clip has no frames'],
  ['{"frames": [[1, 2]]}', 'clip: frames[0] has 2 values; a frame is 22 numbers'],
  [clean.replace('1.65', 'null'), 'clip: frames[0][2] is null, not a finite number'],
  [clean.replace('1.65', '1e999'), 'clip: frames[0][2] is Infinity, not a finite number'],
  [withFrames((frames) => frames.reverse()), 'clip: frames[1] goes back in time'],
  [scaled((i) => i === 0, 1000), 'times must be in seconds'],
  [scaled((i) => i > 0 && (i - 1) % 7 < 3, 100), 'positions must be in metres'],
  [withFrames((frames) => [...frames, [1e12, ...frames[0].slice(1)]]), 'the limit is 14400 s'],
])('a damaged clip is refused with its cause, %#', (source, message) => {
  expect(() => parseClip('clip', source)).toThrow(message);
});
