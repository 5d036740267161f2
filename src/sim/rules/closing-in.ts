// Nobody can stall a match. When nobody has been hurt for a while, a circle shrinks round the fighters until somebody is.

import { emit } from '../events.ts';
import { between } from '../math/random.ts';
import { clamp } from '../math/scalar.ts';
import { addScaled, copy, levelDistance, type Vec3, vec3 } from '../math/vec3.ts';
import { NONE } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../time.ts';
import { marginOf } from './safe-area.ts';

/** The circle stands still for this long, clear of everyone by this much, before it shrinks. */
export const NOTICE_TICKS = 5 * TICKS_PER_SECOND;
const CLEAR_METRES = 3;
/** Each second it loses this fraction of its radius, but never so much that a walk would not keep up. */
const SHRINK_FRACTION = 0.1;
const SHRINK_SPEED = { least: 0.4, most: 2.5 };
/** Between spawns that are this nearly as good, chance decides, so that the centre favours no slot. */
const LOT_METRES = 1;

const patienceTicksOf = (world: World): number => world.mode.patienceTicksOf?.(world) ?? Number.POSITIVE_INFINITY;

export function closeIn(world: World): void {
  const { safeArea, fighters } = world;
  const patienceTicks = patienceTicksOf(world);
  world.quietTicks = Number.isFinite(patienceTicks) ? world.quietTicks + 1 : 0;
  const lateTicks = world.quietTicks - patienceTicks;
  if (lateTicks < 0 && !safeArea.active) return;

  if (lateTicks < 0) safeArea.active = false;
  else if (!safeArea.active) drawCircle(world, fighters.filter(isInArena));
  else if (lateTicks > NOTICE_TICKS) {
    const speed = clamp(safeArea.radius * SHRINK_FRACTION, SHRINK_SPEED.least, SHRINK_SPEED.most);
    safeArea.radius = Math.max(0, safeArea.radius - speed * TICK_SECONDS);
  }
  for (const fighter of fighters) {
    // Whoever is down cannot move, and has nothing more to lose.
    const isOutside = isInArena(fighter) && fighter.status !== 'down' && marginOf(world, fighter.position) <= 0;
    fighter.outsideTicks = isOutside ? fighter.outsideTicks + 1 : 0;
  }
}

function drawCircle(world: World, present: readonly Fighter[]): void {
  const { safeArea } = world;
  copy(safeArea.centre, centreFor(world, present));
  const farthest = Math.max(0, ...present.map(({ position }) => levelDistance(position, safeArea.centre)));
  safeArea.radius = farthest + CLEAR_METRES;
  safeArea.active = true;
  emit(world, 'stalling', NONE, NONE, safeArea.centre);
}

/** The spawn that is nearest the midst of the fighters, among those that never fall: a place that anyone can stand on. */
function centreFor({ arena, rules, tick }: World, present: readonly Fighter[]): Vec3 {
  const { spawns } = (rules.crumbleScale > 0 && arena.crumbles.at(-1)?.closed) || arena.whole;
  const midst = vec3();
  for (const { position } of present) addScaled(midst, midst, position, 1 / present.length);
  const random = { seed: rules.seed + tick };
  const misses = spawns.map(({ position }) => levelDistance(position, midst) + between(random, 0, LOT_METRES));
  return spawns[misses.indexOf(Math.min(...misses))].position;
}
