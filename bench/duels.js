// Duels between level 3 bots with swords on the ring, as `clangor simulate` plays them.

import { parseSetup } from '../src/host/setup.ts';
import { simulateMatch } from '../src/host/simulate.ts';
import { median } from '../src/sim/math/scalar.ts';
import { content } from '../tests/support/bout.js';
import { report } from './report.js';

const play = (matches, values) =>
  Array.from({ length: matches }, (_, index) =>
    simulateMatch(content, parseSetup(content, { ...values, level: '3', seed: `${index + 1}` })),
  );

const percentOf = (items, test) => (100 * items.filter(test).length) / items.length;

const flat = play(100, {});
const kos = flat.flatMap((match) => match.kos);
report(
  'won within 6 minutes',
  percentOf(flat, ({ winner, ticks }) => winner !== null && ticks <= 6 * 3600),
  'of 100',
  { atLeast: 95 },
);
report('the median knockout', median(kos.map(({ percent }) => percent)), '%', { atLeast: 80, atMost: 160 });
report('  after', median(kos.map(({ hits }) => hits)), 'hits', { atLeast: 8 });
report(
  'knockouts below 40%',
  percentOf(kos, ({ percent }) => percent < 40),
  '%',
  { atMost: 15 },
);

const mixed = play(200, { 'vr-bots': '1' });
report(
  'won by poses against buttons',
  percentOf(mixed, ({ winner }) => winner === 0),
  '% of 200',
  { atLeast: 40, atMost: 60 },
);
