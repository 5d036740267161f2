// How often a headset's view goes dark on the default comfort setting.
import { countBlinks, perMinute } from '../tests/support/blinks.js';
import { report } from './report.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/** A winner is counted only in the matches that it wins, so it is also tried against a bot that it can beat often. */
const TRIALS = [
  { player: 'stands still', level: 5, atMost: 15 },
  { player: 'walks at the bot and never defends', level: 5, atMost: 15 },
  { player: 'fences as a level 5 bot', level: 5, atMost: 6, wins: true },
  { player: 'fences as a level 5 bot', level: 2, atMost: 6, wins: true },
];

for (const { player, level, atMost, wins } of TRIALS) {
  const all = SEEDS.map((seed) => countBlinks(player, seed, { level: `${level}` }));
  const matches = wins ? all.filter(({ won }) => won) : all;
  report(`${player}, against level ${level}`, matches.length, wins ? 'matches won of 20' : 'matches', { atLeast: 1 });
  if (matches.length === 0) continue;
  report('  blinks', perMinute(matches, 'blinks'), 'a minute', { atMost });
  report('  hits taken', perMinute(matches, 'hits'), 'a minute');
  report('  frames on which knockback slid the view', perMinute(all, 'slid'), 'a minute', { atMost: 0 });
}
