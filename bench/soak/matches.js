// Ten simulated hours of every mode on every arena. A twin goes back over a stretch of each match and must end up alike.

import { advanceMatch, createMatch, restoreMatch, saveMatch } from '../../src/match/match.ts';
import { ANY, parseSetup } from '../../src/match/setup.ts';
import { nextRandom } from '../../src/sim/math/random.ts';
import { MODES } from '../../src/sim/modes/index.ts';
import { firstDifference, saveWorld } from '../../src/sim/state/save.ts';
import { TICKS_PER_SECOND } from '../../src/sim/time.ts';
import { content } from '../../tests/support/bout.js';
import { isSound, mash } from '../../tests/support/chaos.js';
import { swingAbout } from '../../tests/support/reference-match.js';
import { report } from '../report.js';
import { reportGrowth } from './memory.js';

const HOUR_TICKS = 3600 * TICKS_PER_SECOND;
const TICKS = Number(process.env.SOAK_HOURS ?? 10) * HOUR_TICKS;
const READINGS = 20;
const LONGEST_MINUTES = { training: 1, stock: 6, timed: 6, siege: 15 };
const REWIND_EVERY_TICKS = 600;
const REWOUND_TICKS = 60;

const random = { seed: 1 };
const pick = (choices) => choices[Math.floor(nextRandom(random) * choices.length)];

/** Modes and arenas take turns, so that every pair comes up. The rest is drawn. */
function setupOf(number) {
  const mode = MODES[number % MODES.length].id;
  const sides = {
    training: { dummy: pick(['still', 'guard', 'attack']) },
    siege: { allies: pick(['0', '1', '3']), ...pick([{}, {}, { bots: '40' }]) },
  }[mode] ?? { bots: pick(['1', '1', '3', '7', '15']), teams: pick(['0', '0', '2']), 'vr-bots': pick(['0', '1']) };
  const values = {
    mode,
    arena: content.arenas[Math.floor(number / MODES.length) % content.arenas.length].id,
    style: pick(content.styles).id,
    fighter: pick(content.roster).id,
    weapon: pick(content.weapons.filter(({ offence }) => offence)).id,
    foe: ANY,
    level: pick(['1', '2', '3', '4', '5']),
    seed: `${number}`,
    ...sides,
  };
  // In every third match the first fighter is a person in a headset, who lags and mashes the controls.
  return { values, setup: { ...parseSetup(content, values), spectate: number % 3 !== 0 } };
}

function playStretch(match, setup, ticks) {
  const hands = { seed: match.world.tick };
  for (let tick = 0; tick < ticks; tick++) {
    if (!setup.spectate) {
      swingAbout(match);
      mash(hands, match.intents[0]);
    }
    advanceMatch(match);
  }
}

function play(setup) {
  const [match, twin] = [createMatch(content, setup), createMatch(content, setup)];
  const { world } = match;
  while (world.phase !== 'over' && world.tick < LONGEST_MINUTES[setup.mode] * 60 * TICKS_PER_SECOND) {
    restoreMatch(twin, saveMatch(match));
    Object.assign(twin.intents[0].controls, match.intents[0].controls);
    for (const each of [match, twin]) playStretch(each, setup, REWOUND_TICKS);
    const difference = firstDifference(twin.world, saveWorld(world));
    if (difference) throw new Error(`desync at ${difference}`);
    playStretch(match, setup, REWIND_EVERY_TICKS - REWOUND_TICKS);
    if (!world.fighters.every((fighter) => isSound(world, fighter))) throw new Error(`not finite at ${world.tick}`);
  }
  return world.tick;
}

const pairs = new Set();
const megabytes = [];
let matches = 0;
let errors = 0;
let ticks = 0;
for (; ticks < TICKS && errors < 10; matches++) {
  const { values, setup } = setupOf(matches);
  pairs.add(`${setup.mode} ${setup.arena}`);
  try {
    ticks += play(setup);
  } catch (error) {
    errors++;
    console.error(`  ${new URLSearchParams(values)}:`, error);
  }
  if (ticks < ((megabytes.length + 1) * TICKS) / READINGS) continue;
  globalThis.gc();
  megabytes.push(process.memoryUsage().heapUsed / 1e6);
}

report(`played, in ${matches} matches`, ticks / HOUR_TICKS, 'hours', { atLeast: TICKS / HOUR_TICKS });
report('pairs of a mode and an arena', pairs.size, '', { atLeast: MODES.length * content.arenas.length });
report('errors and desyncs', errors, '', { atMost: 0 });
reportGrowth('the heap', megabytes, 2);
