// Nobody can stall a duel. After too long with no touch, one is given to whoever has pressed harder.

import { emit } from '../../events.ts';
import { dot, vec3 } from '../../math/vec3.ts';
import { NONE } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../time.ts';
import type { DuelWorld } from './state.ts';
import { awardTouch, findOpponent, PARTED_METRES } from './touches.ts';

export const PASSIVE_TICKS = 30 * TICKS_PER_SECOND;
export const CAUTION_TICKS = 10 * TICKS_PER_SECOND;
/** Attacking from within distance counts as advancing at this speed. */
const ATTACKING_SPEED = 2;
/** Those who are this near the most pressure are level, and all score. */
const LEVEL_METRES = 0.5;

const _away = vec3();

const isAttacking = ({ status, hands }: Fighter): boolean =>
  status === 'move' || hands.some(({ attack }) => attack !== 0);

/** Those to whom a touch would be given now: one for each team at most. */
export function pressersOf(world: DuelWorld): Fighter[] {
  const pressureOf = ({ id }: Fighter): number => world.modeState.fencers[id].pressure;
  const ranked = playersOf(world).sort((a, b) => pressureOf(b) - pressureOf(a));
  return ranked.filter(
    (fighter) =>
      pressureOf(fighter) >= pressureOf(ranked[0]) - LEVEL_METRES &&
      ranked.find(({ team }) => team === fighter.team) === fighter,
  );
}

export function watchPassivity(world: DuelWorld): void {
  const { modeState: state } = world;
  for (const fighter of playersOf(world)) {
    const attacks = findOpponent(_away, world, fighter) < PARTED_METRES && isAttacking(fighter);
    state.fencers[fighter.id].pressure += (attacks ? ATTACKING_SPEED : -dot(fighter.velocity, _away)) * TICK_SECONDS;
  }
  const ticksLeft = PASSIVE_TICKS - ++state.fencedTicks;
  if (ticksLeft === CAUTION_TICKS) emit(world, 'stalling', NONE, NONE);
  if (ticksLeft > 0) return;
  for (const presser of pressersOf(world)) awardTouch(world, presser, NONE, world.tick, presser.position);
}
