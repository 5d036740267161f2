import { expect, test } from 'vitest';
import { IdleFrames } from '../../src/render/idle-frames.ts';

/** A second of frames, each as whether it played a tick and whether it was due. */
function secondAt(hz) {
  const lulls = new IdleFrames();
  const tickAt = (frame) => Math.floor((frame * 60) / hz);
  return Array.from({ length: hz }, (_, frame) => {
    lulls.update(tickAt(frame + 1), 1 / hz);
    return { ticked: tickAt(frame + 1) > tickAt(frame), isDue: lulls.isDue };
  });
}

test.each([90, 120, 144])('at %i Hz only the frames without a tick do what has waited', (hz) => {
  const frames = secondAt(hz);
  expect(frames.map(({ isDue }) => isDue)).toEqual(frames.map(({ ticked }) => !ticked));
});

test.each([
  [30, 0],
  [60, 1],
  [72, 2],
  [90, 2],
])('at %i Hz nothing waits for more than %i frames', (hz, frames) => {
  const waits = secondAt(hz)
    .map(({ isDue }) => (isDue ? ' ' : 'w'))
    .join('')
    .split(' ');
  expect(Math.max(...waits.map(({ length }) => length))).toBe(frames);
});
