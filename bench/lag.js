// Scripted parries and hits through a seeded link: 150 ms round trip, ±30 ms each way, and 300 ms stalls.
import { SCRIPTS, tally } from '../tests/support/exchanges.js';
import { PERFECT, ROUGH } from '../tests/support/network.js';
import { report } from './report.js';

const EXCHANGES = 200;

for (const [result, scripts] of Object.entries(SCRIPTS)) {
  for (const [name, script] of Object.entries(scripts)) {
    const perfect = tally(result, script, PERFECT, EXCHANGES);
    const rough = tally(result, script, ROUGH, EXCHANGES);
    report(`${result} ${name}, no lag`, perfect.clearSucceeded, `of ${EXCHANGES}`, { atLeast: EXCHANGES });
    report('  between stalls', rough.clearSucceeded, `of ${EXCHANGES}`, { atLeast: 0.95 * EXCHANGES });
    report('  near a stall', rough.stalledSucceeded, `of ${rough.stalled}`);
  }
}
