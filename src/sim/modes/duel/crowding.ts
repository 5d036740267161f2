// A halt walks a fencer on a screen back, and never moves a headset. So one who presses would soon have the other
// against the end wall, and start each exchange already in distance. Whoever leaves no room cannot score at once.

import { vec3 } from '../../math/vec3.ts';
import type { Fighter } from '../../state/fighter.ts';
import { playersOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { DuelWorld } from './state.ts';
import { findOpponent } from './touches.ts';

export const ROOM_METRES = 2.5;
export const CROWDING_TICKS = 2 * TICKS_PER_SECOND;

const _away = vec3();

/** With more than two on the piste there is no room to be had. */
export function leavesNoRoom(world: DuelWorld, fighter: Fighter): boolean {
  const fencers = playersOf(world);
  const isUneven = fencers.length === 2 && fencers.every((each) => each.intent.vr === (each === fighter));
  return isUneven && findOpponent(_away, world, fighter) < ROOM_METRES;
}

/** Call it on each tick of fencing. */
export function watchCrowding(world: DuelWorld): void {
  const { fencers, fencedTicks } = world.modeState;
  for (const fighter of playersOf(world)) {
    const fencer = fencers[fighter.id];
    fencer.crowds =
      (fencedTicks === 0 || fencer.crowds) && fencedTicks < CROWDING_TICKS && leavesNoRoom(world, fighter);
  }
}
