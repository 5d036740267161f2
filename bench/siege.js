// How long a Siege lasts, and how far bots get in one.
import { median } from '../src/sim/math/scalar.ts';
import { play } from './matches.js';
import { report } from './report.js';

for (const [allies, level] of [
  ['0', '5'],
  ['1', '4'],
  ['3', '3'],
]) {
  const matches = play(5, { mode: 'siege', arena: 'sanctum', allies, level });
  const won = matches.filter(({ winner }) => winner === 0);
  report(`won by ${Number(allies) + 1} of level ${level}`, won.length, 'of 5', { atLeast: 1 });
  report('  in a median of', median(won.map(({ ticks }) => ticks / 3600)) ?? 0, 'minutes', { atLeast: 10, atMost: 15 });
}
