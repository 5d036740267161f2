// Whether skill pays: a player who reads the fight, each level against the one below, and what a headset sees and is given.
import { advanceMatch, botPlayer, createMatch } from '../src/match/match.ts';
import { parseSetup } from '../src/match/setup.ts';
import { median } from '../src/sim/math/scalar.ts';
import { playBlind, recordOf } from '../tests/support/blind.js';
import { content, WEAPONS } from '../tests/support/bout.js';
import { playReader } from '../tests/support/reader.js';
import { CHOP, HEAD_SWEEP, SHORT_STAB, STILL_HANDS } from '../tests/support/tactics.js';
import { blowsInView } from '../tests/support/view.js';
import { percentOf } from './matches.js';
import { report } from './report.js';

const DUELS = 60;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const winsOf = (tactic, level) => (100 * recordOf(tactic, level, 1, DUELS, { foe: 'warden' }).wins) / DUELS;

const stopped = seeds(10).flatMap((seed) => {
  const blows = [];
  playBlind(STILL_HANDS, { foe: 'warden', level: '5', stocks: '9', seed: `${seed}` }, 1.5, ({ events }) =>
    blows.push(...events.filter(({ kind, target }) => target === 0 && (kind === 'hit' || kind === 'block'))),
  );
  return blows;
});
report(
  'level 5 blows that still hands block',
  percentOf(stopped, ({ kind }) => kind === 'block'),
  `% of ${stopped.length}`,
  { atMost: 50 },
);
report('one repeated sweep against level 5', winsOf(HEAD_SWEEP, 5), `% of ${DUELS}`, { atMost: 20 });
report('  against level 2', winsOf(HEAD_SWEEP, 2), '%');
report('  against level 1', winsOf(HEAD_SWEEP, 1), '%', { atLeast: 60 });
report('one repeated chop against level 5', winsOf(CHOP, 5), '%', { atMost: 20 });
const honest = winsOf(SHORT_STAB, 3);
report('one short stab against level 3', honest, '%');
report('  with Reach set to 70%', winsOf({ ...SHORT_STAB, reach: 0.7 }, 3), '%', { atMost: honest + 5 });

const readerWins = (parries) => percentOf(seeds(DUELS), (seed) => playReader(4, seed, parries).winner === 0);
const parrying = readerWins(true);
report('a player who reads the fight, against level 4', parrying, `% of ${DUELS}`, { atLeast: 40 });
report('  without parrying', readerWins(false), '%', { atMost: Math.floor(parrying / 2) });

/** The stronger takes each side in turn. */
function strongerWins(level, seed) {
  const setup = parseSetup(content, { level: `${level - 1}`, foe: 'warden', stocks: '2', seed: `${seed}` });
  const match = createMatch(content, { ...setup, spectate: true });
  const stronger = seed % 2;
  match.players[stronger] = botPlayer(match.world, stronger, content.temperaments[level - 1], seed);
  while (match.world.phase !== 'over') advanceMatch(match);
  return match.world.winner === stronger;
}
for (let level = 2; level <= content.temperaments.length; level++) {
  const won = percentOf(seeds(100), (seed) => strongerWins(level, seed));
  report(`level ${level} against level ${level - 1}`, won, '% of 100', { atLeast: 65 });
}

const blowsAt = (level, rival, metres) =>
  blowsInView({ foe: 'warden', rival, level: `${level}`, stocks: '9', seed: `${level}` }, metres, 2);
for (const [who, metres] of [
  ['stands its ground', 99],
  ['walks up to 1.25 m', 1.25],
]) {
  const blows = WEAPONS.map(({ id }) => [1, 3, 5].flatMap((level) => blowsAt(level, id, metres)));
  const inView = (some) => percentOf(some, ({ seen }) => seen);
  report(`wind-ups in view of a headset that ${who}`, inView(blows.flat()), `% of ${blows.flat().length}`, {
    atLeast: 80,
  });
  for (const [at, { id }] of WEAPONS.entries()) report(`  ${id}`, inView(blows[at]), '%');
}
for (const level of seeds(content.temperaments.length)) {
  const seconds = blowsAt(level, 'sword', 99).map(({ windUpTicks }) => windUpTicks / 60);
  report(`level ${level}'s shortest wind-up against a headset`, Math.min(...seconds), 's');
  report('  the median', median(seconds), 's');
}
