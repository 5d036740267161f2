// The percent that each weapon deals a dummy in 10 s, by timed heavies and by the best of many ways of flailing.
import { WEAPONS } from '../tests/support/bout.js';
import { damageOver10Seconds, deliberate, flails, HELD_IN_THE_BODY, WINDMILLS } from '../tests/support/flailing.js';
import { report } from './report.js';

const MOTIONS = {
  flailing: [4, 5, 6].flatMap((rate) => flails(rate, { seed: rate })),
  windmilling: WINDMILLS,
  'held in the body': HELD_IN_THE_BODY,
};

for (const weapon of WEAPONS) {
  const timed = damageOver10Seconds(weapon, deliberate);
  console.log(weapon.name);
  report('a heavy chop each second', timed, '%');
  for (const [name, motions] of Object.entries(MOTIONS)) {
    const best = Math.max(...motions.map(({ at }) => damageOver10Seconds(weapon, at)));
    report(name, best, '%', { atMost: Math.floor(timed / 2) });
  }
}
