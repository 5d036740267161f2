import { expect, test } from 'vitest';
import { Throttle } from '../../src/render/throttle.ts';

test.each([
  [20, 20],
  [60, 30],
  [90, 30],
  [120, 30],
])('at %s Hz it passes %s frames a second', (hz, passed) => {
  const throttle = new Throttle();
  expect(Array.from({ length: hz }, () => throttle.isDue(1 / hz)).filter(Boolean)).toHaveLength(passed);
});
