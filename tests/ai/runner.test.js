import { expect, test } from 'vitest';
import { playOutWith, runRound } from '../support/runner.js';

test.each([
  [1, 4.5],
  [3, 5.5],
  [5, 6.5],
])('level %i cuts off someone who sprints in a circle of radius %d m', (level, metres) => {
  const values = { mode: 'timed', arena: 'ring', foe: 'warden', level: `${level}`, seed: '1' };
  const { fighters } = playOutWith(values, 1, (intent, fighter) => runRound(intent, fighter, metres));
  expect(fighters[1].score.hits).toBeGreaterThanOrEqual(5);
});
