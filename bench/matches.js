// Matches between level 3 bots, as `clangor simulate` plays them.
import { parseSetup } from '../src/match/setup.ts';
import { simulateMatch, swapSides } from '../src/match/simulate.ts';
import { content } from '../tests/support/bout.js';

export const percentOf = (items, test) => (100 * items.filter(test).length) / items.length;

/** With `swaps`, the first fighter is team 1 in every second match. */
export function play(matches, values, swaps = false) {
  const setup = parseSetup(content, { level: '3', ...values });
  return Array.from({ length: matches }, (_, index) =>
    simulateMatch(content, { ...(swaps && index % 2 === 1 ? swapSides(content, setup) : setup), seed: index + 1 }),
  );
}
