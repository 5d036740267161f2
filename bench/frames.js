// Script time for each VR frame with 16 fighters, in the built game. `frames/stopwatch.js` says what is counted.
import { withGame } from '../tests/browser/rig/browser.js';
import { timeFight, warmFight } from './frames/fight.js';
import { report } from './report.js';

/** The smallest, where everyone is near and fighting, and the largest. */
const ARENAS = ['ring', 'sanctum'];
const FRAMES = 90 * 40;

const percentile = (values, fraction) => values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)];

async function measure(open, arena, paced) {
  const game = await warmFight(open, arena, paced);
  const { script, drawing } = await timeFight(game, FRAMES);
  if (game.faults.length > 0) throw new Error(game.faults.join('\n'));
  await game.page.context().close();
  console.log(`${arena}, ${paced ? 'in real time' : 'on the virtual clock'}`);
  report('script, median', percentile(script, 0.5), 'ms');
  report('script, 95th percentile', percentile(script, 0.95), 'ms');
  report('script, 99th percentile', percentile(script, 0.99), 'ms');
  report('drawing left out, median', percentile(drawing, 0.5), 'ms');
}

await withGame(async (open) => {
  for (const arena of ARENAS) await measure(open, arena, false);
  await measure(open, ARENAS[0], true);
});
