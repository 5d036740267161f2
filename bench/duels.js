// Wardens on every arena, and the sparring bot against one on buttons with each weapon.
import { arenasFor } from '../src/match/rules.ts';
import { median } from '../src/sim/math/scalar.ts';
import { content, WEAPONS } from '../tests/support/bout.js';
import { percentOf, play } from './matches.js';
import { report } from './report.js';

for (const { id } of arenasFor(content, 'stock')) {
  const matches = play(100, { arena: id });
  const kos = matches.flatMap((match) => match.kos);
  const inTime = percentOf(matches, ({ winner, ticks }) => winner !== null && ticks <= 6 * 3600);
  report(`${id}: won within 6 minutes`, inTime, 'of 100', { atLeast: 95 });
  report('  the median knockout', median(kos.map(({ percent }) => percent)), '%', { atLeast: 80, atMost: 160 });
  report('  after', median(kos.map(({ hits }) => hits)), 'hits', { atLeast: 8 });
  report(
    '  below 40%',
    percentOf(kos, ({ percent }) => percent < 40),
    '%',
    { atMost: 15 },
  );
  report(
    '  self-inflicted',
    percentOf(kos, ({ selfInflicted }) => selfInflicted),
    '%',
    { atMost: 10 },
  );
}

for (const { id } of WEAPONS) {
  const matches = play(400, { 'vr-bots': '1', foe: 'warden', weapon: id, rival: id });
  const won = percentOf(matches, ({ winner }) => winner === 0);
  report(`${id}: won by poses against buttons`, won, '% of 400', { atLeast: 40, atMost: 60 });
}
