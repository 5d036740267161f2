import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ButtonLatch } from '../../src/input/button-latch.ts';
import { Button } from '../../src/sim/intent.ts';

const { light, guard, jump } = Button;
const ticks = (latch, count) => Array.from({ length: count }, () => latch.sample());

function tap(latch, button) {
  latch.press('finger', button);
  latch.release('finger');
}

test('a tap between two ticks is held for one tick', () => {
  const latch = new ButtonLatch();
  tap(latch, light);
  expect(ticks(latch, 3)).toEqual([light, 0, 0]);
});

test('two taps between two ticks are two presses', () => {
  const latch = new ButtonLatch();
  tap(latch, jump);
  tap(latch, jump);
  expect(ticks(latch, 5)).toEqual([jump, 0, jump, 0, 0]);
});

test('letting go and pressing again between two ticks is a new press', () => {
  const latch = new ButtonLatch();
  latch.press('key', guard);
  latch.sample();
  latch.release('key');
  latch.press('key', guard);
  expect(ticks(latch, 3)).toEqual([0, guard, guard]);
});

test('a button held by two keys is one press, and lasts until both are up', () => {
  const latch = new ButtonLatch();
  latch.press('KeyC', guard);
  latch.sample();
  latch.press('Mouse1', guard);
  latch.release('KeyC');
  expect(ticks(latch, 2)).toEqual([guard, guard]);
  latch.release('Mouse1');
  expect(latch.sample()).toBe(0);
});

test('clearing forgets what is held and what is waiting', () => {
  const latch = new ButtonLatch();
  latch.press('key', guard);
  tap(latch, light);
  latch.clear();
  expect(ticks(latch, 2)).toEqual([0, 0]);
});

test('however presses and ticks fall, the simulation sees each press exactly once', () => {
  const steps = fc.array(fc.constantFrom('tick', light, guard, jump), { maxLength: 60, size: 'max' });
  const property = fc.property(steps, (script) => {
    const latch = new ButtonLatch();
    const down = new Set();
    const presses = [];
    const samples = [];
    for (const step of script) {
      if (step === 'tick') samples.push(latch.sample());
      else if (down.delete(step)) latch.release(`${step}`);
      else {
        down.add(step);
        presses.push(step);
        latch.press(`${step}`, step);
      }
    }
    samples.push(...ticks(latch, 2 * script.length + 1));
    for (const button of [light, guard, jump]) {
      const edges = samples.filter((buttons, tick) => buttons & button & ~(samples[tick - 1] ?? 0));
      expect(edges.length).toBe(presses.filter((pressed) => pressed === button).length);
      expect((samples.at(-1) & button) !== 0).toBe(down.has(button));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
