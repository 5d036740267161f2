// Starts the fight and calls its end.
import { emit } from '../events.ts';
import { NONE } from '../specs.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { hasStocks } from './knockouts.ts';

export function referee(world: World): void {
  if (world.phase === 'countdown') countDown(world);
  else if (world.phase === 'fight' && world.rules.stocks > 0) lookForWinner(world);
}

function beginPhase(world: World, phase: 'fight' | 'over'): void {
  world.phase = phase;
  world.phaseTick = world.tick;
  emit(world, phase, NONE, NONE);
}

function countDown(world: World): void {
  const ticksLeft = world.phaseTick + world.rules.countdownTicks + 1 - world.tick;
  if (ticksLeft <= 0) beginPhase(world, 'fight');
  else if (ticksLeft % TICKS_PER_SECOND === 0) emit(world, 'count', NONE, NONE).amount = ticksLeft / TICKS_PER_SECOND;
}

function lookForWinner(world: World): void {
  let standing = NONE;
  for (const fighter of world.fighters) {
    if (!hasStocks(world, fighter)) continue;
    if (standing !== NONE && fighter.team !== standing) return;
    standing = fighter.team;
  }
  world.winner = standing;
  world.pendingHits.length = 0;
  beginPhase(world, 'over');
}
