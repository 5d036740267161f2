import { expect, test } from 'vitest';
import { hitsOnRunner } from '../support/runner.js';

test.each([
  [1, 4.5, 1],
  [3, 6, -1],
  [5, 6.8, 1],
])('level %i cuts off someone who sprints in a circle of radius %d m', (level, radius, way) => {
  expect(hitsOnRunner(level, 1, radius, way)).toBeGreaterThanOrEqual(5);
});
