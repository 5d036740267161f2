// What a tick costs, beside Rapier's character controller merely moving as many capsules.
import { isInArena } from '../src/sim/state/fighter.ts';
import { report } from './report.js';
import { stageBaseline } from './tick/baseline.js';
import { FIGHT_TICKS, playThrough, stageFight, stageLitter } from './tick/fights.js';
import { fractionsOf, growthOf, microsecondsOf } from './tick/meters.js';

const SERIES = [
  ['free-for-all', 'sanctum', [2, 16, 64, 160]],
  ['free-for-all', 'ring', [16]],
  ['siege', 'sanctum', [16, 64, 160]],
];

/** Enough play for V8 to have compiled the rare paths too, as it has a few minutes into a game. */
const WARM_UP_FIGHTER_TICKS = 400_000;

function census(fight) {
  let present = 0;
  let blows = 0;
  playThrough(fight, ({ fighters, events }) => {
    present += fighters.filter(isInArena).length / FIGHT_TICKS;
    blows += events.filter(({ kind }) => ['hit', 'block', 'parry'].includes(kind)).length;
  });
  return { present, blows };
}

function prepare(kind, arena, fighters) {
  const fight = stageFight(kind, arena, fighters);
  const passes = Math.ceil(WARM_UP_FIGHTER_TICKS / (fighters * FIGHT_TICKS));
  const staged = { fighters, fight, passes, ...census(fight), baseline: stageBaseline(fight) };
  for (let pass = 0; pass < passes; pass++) playThrough(fight);
  return staged;
}

for (const [kind, arena, sizes] of SERIES) {
  const series = sizes.map((fighters) => prepare(kind, arena, fighters));
  const times = microsecondsOf(...series.flatMap(({ fight, baseline }) => [fight, baseline]));
  for (const [index, { fighters, fight, passes, present, blows }] of series.entries()) {
    const [ours, theirs] = times.slice(2 * index);
    console.log(`${kind} of ${fighters} on ${arena}: ${present.toFixed(1)} in the arena on average, ${blows} blows`);
    report("Rapier's movement alone", theirs, 'µs');
    report('our whole tick', ours, 'µs', fighters === 16 ? { atMost: Math.floor(theirs) } : {});
    const fractions = await fractionsOf(fight, Math.ceil(passes / 4));
    console.log(
      `        ${fractions.map(([system, fraction]) => `${system} ${(fraction * ours).toFixed(1)}`).join(', ')}`,
    );
  }
  const [small, large] = [16, 160].map((size) => series.find(({ fighters }) => fighters === size));
  if (!large) continue;
  const growth = (growthOf(small.fight, large.fight) * 10 * small.present) / large.present;
  report('ten times as many in the arena, from 160 against 16', growth, 'times', { atMost: 13 });
}

const [bare, littered] = [0, 32].map((things) => stageLitter(16, things));
for (let pass = 0; pass < 10; pass++) for (const fight of [bare, littered]) playThrough(fight);
const [without, withThings] = microsecondsOf(bare, littered);
report('a tick for 16 with 32 loose things, against one with none', withThings / without, 'times', { atMost: 1.3 });
