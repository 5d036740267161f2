import { expect, test } from 'vitest';
import { Vibrator } from '../../xr/vibrator.ts';

// biome-ignore format: a pattern reads best on one line.
const DOUBLE_TAP = { priority: 1, pulses: [[1, 20], [0, 40], [0.5, 20]] };
const TICK = { priority: 0, pulses: [[0.1, 10]] };

function setUp() {
  const felt = [];
  let ms = 0;
  const vibrator = new Vibrator((strength) => felt.push([ms, strength]));
  const wait = (totalMs) => {
    for (const end = ms + totalMs; ms < end; vibrator.update(0.01)) ms += 10;
  };
  return { vibrator, felt, wait };
}

test('a pattern begins at once and keeps its rhythm', () => {
  const { vibrator, felt, wait } = setUp();
  vibrator.play(DOUBLE_TAP);
  wait(500);
  expect(Object.fromEntries(felt)).toEqual({ 0: 1, 60: 0.5 });
});

test('a lesser pattern cannot cut a greater one short, but may follow it', () => {
  const { vibrator, felt, wait } = setUp();
  vibrator.play(DOUBLE_TAP);
  vibrator.play(TICK);
  wait(100);
  vibrator.play(TICK);
  expect(felt.map(([, strength]) => strength)).toEqual([1, 0.5, 0.1]);
});
