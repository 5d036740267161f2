// The order in which a hunter looks in at an arena's spawns.
import { between, chance } from '../../sim/math/random.ts';
import { distance } from '../../sim/math/vec3.ts';
import type { Spawn } from '../../sim/specs.ts';
import { isEnemy, type Situation } from '../situation.ts';

/** A spawn is seen well enough from another that is within this share of the way to the farthest. */
const COVERED_SHARE = 0.25;
/** Two who only ever followed the same round might never meet, so whoever stands in for a player strays from it. */
const STRAY_CHANCE = 0.1;

/** For each spawn, the one to go to next. The round goes always to the nearest that has not been seen. */
function roundOf(spawns: readonly Spawn[]): number[] {
  const apart = (a: number, b: number): number => distance(spawns[a].position, spawns[b].position);
  let unseen = [...spawns.keys()];
  const covered = COVERED_SHARE * Math.max(...unseen.map((each) => apart(0, each)));
  const next = spawns.map(() => 0);
  for (let at = 0; unseen.length > 0; at = next[at]) {
    const seen = unseen.filter((each) => apart(at, each) <= covered);
    unseen = unseen.filter((each) => !seen.includes(each)).sort((a, b) => apart(at, a) - apart(at, b));
    for (const each of seen) next[each] = unseen[0] ?? 0;
  }
  return next;
}

const rounds = new WeakMap<readonly Spawn[], readonly number[]>();

export function nextToSearch(situation: Situation): number {
  const { mind } = situation;
  const { spawns } = situation.safeTerrain;
  const round = rounds.get(spawns) ?? roundOf(spawns);
  rounds.set(spawns, round);
  return !isEnemy(situation) && chance(mind, STRAY_CHANCE)
    ? Math.floor(between(mind, 0, spawns.length))
    : round[mind.waypoint % spawns.length];
}
