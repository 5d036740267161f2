// What a tick costs, in time and in garbage, beside Rapier's character controller merely moving as many capsules.
import { isInArena } from '../src/sim/state/fighter.ts';
import { report } from './report.js';
import { stageBaseline } from './tick/baseline.js';
import { FIGHT_TICKS, playThrough, stageFight } from './tick/fights.js';
import { garbageOf, growthOf, microsecondsOf, sharesOf } from './tick/meters.js';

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
  return { ...staged, garbage: garbageOf(fight) };
}

for (const [kind, arena, sizes] of SERIES) {
  const series = sizes.map((fighters) => prepare(kind, arena, fighters));
  const times = microsecondsOf(...series.flatMap(({ fight, baseline }) => [fight, baseline]));
  for (const [index, { fighters, fight, passes, present, blows, garbage }] of series.entries()) {
    const [ours, theirs] = times.slice(2 * index);
    console.log(`${kind} of ${fighters} on ${arena}: ${present.toFixed(1)} in the arena on average, ${blows} blows`);
    report("Rapier's movement alone", theirs, 'µs');
    report('our whole tick', ours, 'µs', fighters === 16 ? { atMost: Math.floor(theirs) } : {});
    report('garbage', garbage / 1000, 'kB a tick', fighters === 16 ? { atMost: 2 } : {});
    const shares = await sharesOf(fight, Math.ceil(passes / 4));
    console.log(`        ${shares.map(([system, share]) => `${system} ${(share * ours).toFixed(1)}`).join(', ')}`);
  }
  const [small, large] = [16, 160].map((size) => series.find(({ fighters }) => fighters === size));
  if (!large) continue;
  const growth = (growthOf(small.fight, large.fight) * 10 * small.present) / large.present;
  report('ten times as many in the arena, from 160 against 16', growth, 'times', { atMost: 13 });
}
