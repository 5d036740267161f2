import { emit } from '../events.ts';
import { NONE } from '../specs.ts';
import type { World } from '../state/world.ts';

/** A match starts in its countdown, so only sudden death begins one here. */
export function beginPhase(world: World, phase: World['phase']): void {
  world.phase = phase;
  world.phaseTick = world.tick;
  world.pendingHits.length = 0;
  world.quietTicks = 0;
  world.safeArea.active = false;
  emit(world, phase === 'countdown' ? 'suddenDeath' : phase, NONE, NONE);
}

export function endMatch(world: World, winner: number): void {
  world.winner = winner;
  beginPhase(world, 'over');
}
