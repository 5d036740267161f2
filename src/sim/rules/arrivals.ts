// With items on, one arrives every 15 to 25 s, after a warning, at a place that is drawn from the match's seed.
import { between, nextRandom, type Random, scramble } from '../math/random.ts';
import { TURN } from '../math/trig.ts';
import { copy, mix, type Vec3 } from '../math/vec3.ts';
import { BODY, createContact, depthInside, isGroundWithin } from '../movement/collision.ts';
import { missileOf } from '../objects/kinds.ts';
import { emitMissileEvent, LYING_TICKS } from '../objects/loose.ts';
import { objectsOf, spawnObject } from '../objects/pool.ts';
import { type ItemSpec, NONE, type Terrain } from '../specs.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { safeTerrainOf } from './crumbling.ts';

const APART_SECONDS = { least: 15, most: 25 } as const;
/** The first comes sooner, so that a short match has one. */
const FIRST_SECONDS = 6;
export const OMEN_TICKS = 150;
/** A mode needs the rest of its range. */
export const MAX_ITEMS = 6;
const PROBE_METRES = 0.5;

const _contact = createContact();

export function bringItems(world: World): void {
  const { rules, arrivals, content, fightTicks } = world;
  const items = objectsOf(world, NONE, 'item');
  for (const item of items) {
    if (item.motion !== 'arriving' || ++item.ageTicks < OMEN_TICKS) continue;
    Object.assign(item, { motion: 'resting', expiryTick: world.tick + LYING_TICKS });
    emitMissileEvent(world, 'arrival', NONE, item);
  }
  if (!rules.items || content.items.length === 0) return;
  const random = { seed: scramble(scramble(rules.seed) ^ scramble(arrivals.count + 1)) };
  const seconds = between(random, APART_SECONDS.least, APART_SECONDS.most);
  if (fightTicks - arrivals.ticks < (arrivals.count === 0 ? FIRST_SECONDS : seconds) * TICKS_PER_SECOND) return;
  arrivals.count++;
  arrivals.ticks = fightTicks;
  if (items.length < MAX_ITEMS) announceItem(world, drawItem(random, content.items), random);
}

function drawItem(random: Random, items: readonly ItemSpec[]): number {
  let left = nextRandom(random) * items.reduce((sum, { frequency }) => sum + frequency, 0);
  return Math.max(
    0,
    items.findIndex(({ frequency }) => {
      left -= frequency;
      return left < 0;
    }),
  );
}

/** Somewhere between two spawns, if a fighter could stand there, and otherwise on the first. Returns the piece under it. */
function drawSpot(out: Vec3, terrain: Terrain, random: Random): number {
  const [from, to] = [0, 1].map(() => terrain.spawns[Math.floor(nextRandom(random) * terrain.spawns.length)].position);
  const findFloor = (): boolean => {
    out.y += PROBE_METRES;
    if (depthInside(terrain, out, BODY) > 0 || !isGroundWithin(terrain, out, 2 * PROBE_METRES, BODY, _contact))
      return false;
    out.y -= _contact.fraction * 2 * PROBE_METRES;
    return true;
  };
  mix(out, from, to, between(random, 0.3, 0.7));
  if (findFloor()) return _contact.piece;
  copy(out, from);
  return findFloor() ? _contact.piece : 0;
}

/** Returns its id, or `NONE` if there is no room. */
function announceItem(world: World, spec: number, random: Random): number {
  const id = spawnObject(world, 'item', spec, null);
  if (id === NONE) return NONE;
  const item = world.objects[id];
  item.motion = 'arriving';
  item.ground = drawSpot(item.position, safeTerrainOf(world), random);
  item.position.y += missileOf(world.content, item).radius;
  item.yaw = nextRandom(random) * TURN;
  emitMissileEvent(world, 'omen', NONE, item);
  return id;
}
