// Script time for each VR frame with 16 fighters, in the built game. `frames/stopwatch.js` says what is counted.
import { withGame } from '../tests/browser/rig/browser.js';
import { timeFight, warmFight } from './frames/fight.js';
import { report } from './report.js';

/** The smallest, where everyone is near and fighting, and the largest. */
const ARENAS = ['ring', 'sanctum'];
const FRAMES = 90 * 40;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

await withGame(async (open) => {
  for (const arena of ARENAS) {
    const game = await warmFight(open, arena);
    const { script, drawing } = await timeFight(game, FRAMES);
    if (game.faults.length > 0) throw new Error(game.faults.join('\n'));
    report(`${arena}, script, median`, percentile(script, 0.5), 'ms');
    report(`${arena}, script, 95th percentile`, percentile(script, 0.95), 'ms', { atMost: 2 });
    report(`${arena}, script, 99th percentile`, percentile(script, 0.99), 'ms');
    report(`${arena}, drawing left out, median`, percentile(drawing, 0.5), 'ms');
    await game.page.context().close();
  }
});
