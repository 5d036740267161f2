// How often a headset's view goes dark against a level 5 bot, on the default comfort setting.
import { countBlinks, PLAYERS, perMinute } from '../tests/support/blinks.js';
import { report } from './report.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

for (const player of Object.keys(PLAYERS)) {
  const all = SEEDS.map((seed) => countBlinks(player, seed));
  const won = all.filter((match) => match.won);
  const fences = player.startsWith('fences');
  const matches = fences ? won : all;
  const name = fences ? `${player}, in the ${won.length} of ${all.length} that it wins` : player;
  report(name, perMinute(matches, 'blinks'), 'blinks a minute', { atMost: fences ? 6 : 15 });
  report('  hits taken', perMinute(matches, 'hits'), 'a minute');
  report('  frames on which knockback slid the view', perMinute(all, 'slid'), 'a minute', { atMost: 0 });
}
