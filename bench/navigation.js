// Bots finding their way on every arena: to each spawn, and through 100 minutes of Siege.
import { advanceMatch, createMatch } from '../src/match/match.ts';
import { parseSetup } from '../src/match/setup.ts';
import { content } from '../tests/support/bout.js';
import { secondsToReach, siegeOfOne, watchEnemies } from '../tests/support/journeys.js';
import { report } from './report.js';

const MINUTE = 3600;
/** Each arena has five Sieges of four minutes, which begin at these waves. The fourth and the seventh bring tanks. */
const FIRST_WAVES = [1, 4, 5, 7, 8];
const SIEGE_TICKS = 4 * MINUTE;

const botsAlone = (values) => createMatch(content, { ...parseSetup(content, values), spectate: true });
const kinds = content.fighters.filter(({ enemy }) => enemy);

const journeys = content.arenas.flatMap(({ id, whole: { spawns } }) =>
  spawns.slice(1).map(({ position }, turn) => {
    const [from, to] = [spawns[0].position, position].map(({ x, y, z }) => [x, y, z]);
    return secondsToReach(siegeOfOne({ arena: id, kind: kinds[turn % kinds.length].id, from, to }), 90);
  }),
);
const lost = journeys.filter((seconds) => !Number.isFinite(seconds));
report('spawns that an enemy did not reach', lost.length, `of ${journeys.length}`, { atMost: 0 });
report('  the longest journey', Math.max(...journeys), 's');

/** The defender never runs out of stocks, and a Siege that it wins is followed by another. */
function playSieges(arena, wave) {
  const findings = [];
  for (let ticks = 0; ticks < SIEGE_TICKS; ) {
    const match = botsAlone({ mode: 'siege', arena, level: '4', seed: `${10 * wave + findings.length}` });
    const { world } = match;
    const { afterTick, found } = watchEnemies(match);
    findings.push(found);
    world.modeState.wave = wave - 1;
    for (; ticks < SIEGE_TICKS && world.phase !== 'over'; ticks++) {
      world.fighters[0].stocks = 3;
      advanceMatch(match);
      afterTick();
    }
    for (const fault of [...found.falls, ...found.stalls])
      console.log(`  ${arena}, wave ${wave}:`, JSON.stringify(fault));
  }
  return findings;
}

const sieges = content.arenas.flatMap(({ id }) => FIRST_WAVES.flatMap((wave) => playSieges(id, wave)));
const total = (of) => sieges.reduce((sum, found) => sum + of(found), 0);
report('Siege played', (content.arenas.length * FIRST_WAVES.length * SIEGE_TICKS) / MINUTE, 'minutes', {
  atLeast: 100,
});
report('  by all enemies together', total(({ enemyTicks }) => enemyTicks) / MINUTE, 'minutes');
report('  in tanks', total(({ tankTicks }) => tankTicks) / MINUTE, 'minutes');
report(
  '  went off an edge unforced',
  total(({ falls }) => falls.length),
  'times',
  { atMost: 0 },
);
report('  the longest standstill', Math.max(...sieges.map((found) => found.longestStallSeconds)), 's', { atMost: 5 });
