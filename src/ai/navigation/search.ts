// The order in which a hunter looks in at an arena's spawns.
import { between, chance } from '../../sim/math/random.ts';
import { distance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { BODY, castRay } from '../../sim/movement/collision.ts';
import { NONE, type Terrain } from '../../sim/specs.ts';
import { isEnemy, type Situation } from '../situation.ts';

/** A spawn is seen well enough from another that is within this fraction of the way from the first to the farthest. */
const COVERED_FRACTION = 0.25;
/** Two who only ever followed the same round might never meet, so whoever stands in for a player strays from it. */
const STRAY_CHANCE = 0.1;

const eyeOver = ({ x, y, z }: Vec3): Vec3 => vec3(x, y + BODY.height, z);

/**
 * For each spawn, the one to go to next: the nearest that has not been seen. A search with an `origin` also works outwards
 * from that spawn, and looks behind walls: an enemy comes in near the defenders, and loses them nearby.
 */
function roundOf(terrain: Terrain, origin: number): number[] {
  const eyes = terrain.spawns.map(({ position }) => eyeOver(position));
  const apart = (a: number, b: number): number => distance(eyes[a], eyes[b]);
  const costOf = (from: number, to: number): number => apart(from, to) + (origin === NONE ? 0 : apart(origin, to));
  let unseen = [...eyes.keys()];
  const covered = COVERED_FRACTION * Math.max(...unseen.map((each) => apart(0, each)));
  const isSeen = (from: number, to: number): boolean =>
    from === to || (apart(from, to) <= covered && (origin === NONE || castRay(terrain, eyes[from], eyes[to]) === 1));
  const first = origin === NONE ? 0 : origin;
  const next = eyes.map(() => first);
  for (let at = first; unseen.length > 0; at = next[at]) {
    const seen = unseen.filter((each) => isSeen(at, each));
    unseen = unseen.filter((each) => !seen.includes(each)).sort((a, b) => costOf(at, a) - costOf(at, b));
    for (const each of seen) next[each] = unseen[0] ?? first;
  }
  return next;
}

/** By terrain, and then by origin. */
const rounds = new WeakMap<Terrain, Map<number, readonly number[]>>();

export function nextToSearch(situation: Situation): number {
  const { mind, safeTerrain } = situation;
  const { spawns } = safeTerrain;
  const known = rounds.get(safeTerrain) ?? new Map<number, readonly number[]>();
  const round = known.get(mind.searchOrigin) ?? roundOf(safeTerrain, mind.searchOrigin);
  rounds.set(safeTerrain, known.set(mind.searchOrigin, round));
  return !isEnemy(situation) && chance(mind, STRAY_CHANCE)
    ? Math.floor(between(mind, 0, spawns.length))
    : round[mind.waypoint % spawns.length];
}
