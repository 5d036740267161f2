import { expect, test } from 'vitest';
import { ButtonLatch } from '../../src/input/button-latch.ts';
import { Flick } from '../../src/input/touch/flick.ts';
import { Button } from '../../src/sim/intent.ts';

function landedAt(right, down) {
  const latch = new ButtonLatch();
  const flick = new Flick(latch);
  flick.land(right, down);
  return { flick, ticks: () => [latch.sample(), latch.sample()] };
}

test.each([
  ['recovery', 8, -20],
  ['primary', 20, 8],
  ['secondary', -20, 0],
  ['ultimate', 0, 20],
])('a flick for %s, from anywhere on the button, holds it until the finger lifts', (name, right, down) => {
  const { flick, ticks } = landedAt(-25, 30);
  flick.move(right - 25, down + 30);
  flick.move(-90, -60);
  expect(ticks()).toEqual([Button[name], Button[name]]);
  flick.lift();
  expect(ticks()).toEqual([0, 0]);
});

test('a thumb that rests or rolls fires nothing, and lifted from a petal it fires that one once', () => {
  const { flick, ticks } = landedAt(0, -30);
  flick.move(6, -25);
  expect(ticks()).toEqual([0, 0]);
  flick.lift();
  expect(ticks()).toEqual([Button.recovery, 0]);
});

test('neither a tap on the hub nor a cancelled touch fires anything', () => {
  const [hub, petal] = [landedAt(3, 3), landedAt(0, 30)];
  hub.flick.lift();
  petal.flick.cancel();
  expect([hub.ticks(), petal.ticks()].flat()).toEqual([0, 0, 0, 0]);
});
