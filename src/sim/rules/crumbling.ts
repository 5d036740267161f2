// In versus the large arenas fall away from the outside in, so that matches end.

import { emit } from '../events.ts';
import type { Vec3 } from '../math/vec3.ts';
import { hasGroundBelow } from '../movement/collision.ts';
import { NONE, type Terrain } from '../specs.ts';
import { terrainOf, type World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';

/** Pieces shake for this long before they fall. */
export const WARNING_TICKS = 5 * TICKS_PER_SECOND;
/** The void waits this long before it closes in, so that whoever fell with them can still jump back. */
export const CLOSING_TICKS = 3 * TICKS_PER_SECOND;

/** The `fightTicks` at which a crumble, counted from 1, happens: infinity if it never does. */
export function crumbleTickOf({ arena: { crumbles }, rules }: World, number: number): number {
  if (rules.crumbleScale === 0 || number > crumbles.length) return Number.POSITIVE_INFINITY;
  return Math.round(crumbles[number - 1].atTicks * rules.crumbleScale);
}

export const ticksToCrumble = (world: World): number => crumbleTickOf(world, world.crumbled + 1) - world.fightTicks;

export const isShaking = (world: World): boolean => ticksToCrumble(world) <= WARNING_TICKS;

/** What will stand once the pieces that are shaking have fallen. */
export function safeTerrainOf(world: World): Terrain {
  const { arena, rules, crumbled } = world;
  const mayCrumble = rules.crumbleScale > 0 && crumbled < arena.crumbles.length;
  return mayCrumble && isShaking(world) ? arena.crumbles[crumbled].closed : terrainOf(world);
}

/** Whether pieces are shaking, and there will be no ground below a place once they have fallen. */
export function isOverCrumbling(world: World, position: Vec3): boolean {
  const safe = safeTerrainOf(world);
  return safe !== terrainOf(world) && !hasGroundBelow(safe, position);
}

export function crumble(world: World): void {
  const ticksLeft = ticksToCrumble(world);
  if (ticksLeft === WARNING_TICKS) emit(world, 'tremor', NONE, NONE).detail = world.crumbled + 1;
  if (ticksLeft <= 0) emit(world, 'crumble', NONE, NONE).detail = ++world.crumbled;
  world.crumbling = world.crumbled > 0 && world.fightTicks < crumbleTickOf(world, world.crumbled) + CLOSING_TICKS;
}
