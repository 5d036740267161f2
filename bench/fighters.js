// Each fighter against each other on the ring, with sides swapped, and whether the bots leave any move unused.

import { seriesOf } from '../src/cli/series.ts';
import { mainWeaponsOf } from '../src/content/weapons.ts';
import { NONE } from '../src/sim/specs.ts';
import { content } from '../tests/support/bout.js';
import { percentOf, play } from './matches.js';
import { report } from './report.js';

const { roster, moves, abilities } = content;
const played = [];

for (const [at, fighter] of roster.entries()) {
  for (const foe of roster.slice(at + 1)) {
    const matches = play(200, { fighter: fighter.id, foe: foe.id }, true);
    const won = percentOf(matches, ({ winner, fighters }) => fighters[winner]?.fighter === fighter.id);
    report(`${fighter.id} against ${foe.id}`, won, '% of 200', { atLeast: 40, atMost: 60 });
    played.push(...matches);
  }
}

const weapons = mainWeaponsOf(content.weapons);
for (const { id } of weapons.filter((weapon) => !roster.some((each) => content.weapons[each.weapon] === weapon))) {
  played.push(...play(10, { weapon: id }));
}

const chainFrom = (index) => (index === NONE ? [] : [moves[index].id, ...chainFrom(moves[index].chainsTo)]);
const names = new Set([
  ...weapons.flatMap(({ id, offence }) =>
    Object.values(offence.actions)
      .filter((index) => moves[index].verb === 'strike')
      .flatMap(chainFrom)
      .map((move) => `${id}.${move}`),
  ),
  ...roster.flatMap((fighter) => fighter.abilities.map((ability) => abilities[ability].id)),
]);
const used = seriesOf(played).moves;
const [rarest] = [...names].sort((a, b) => (used[a]?.uses ?? 0) - (used[b]?.uses ?? 0));
report(`the least used of ${names.size} moves and abilities, ${rarest}`, used[rarest]?.uses ?? 0, 'uses', {
  atLeast: 1,
});
