// Stale moves: a hit is weaker for each time that it is among the attacker's last nine, so that variety pays.
import { ARCS, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { PendingHit, World } from '../state/world.ts';

export const LOSS_PER_REPEAT = 0.04;

/** A tracked hand's lights are all one move, so its arcs count apart. */
const kindOf = ({ content }: World, { move, effect, arc }: PendingHit): number =>
  effect === NONE ? move * ARCS.length + ARCS.indexOf(arc) : content.moves.length * ARCS.length + effect;

/** Notes a hit, and returns the fraction of its force that it keeps. An attack that hits several counts once. */
export function staleMoveFactor(world: World, { landed }: Fighter, hit: PendingHit): number {
  const { kinds } = landed;
  if (landed.attack !== hit.attack) {
    const kind = kindOf(world, hit);
    landed.attack = hit.attack;
    landed.repeats = 0;
    for (const each of kinds) if (each === kind) landed.repeats++;
    kinds.copyWithin(1, 0)[0] = kind;
  }
  return 1 - LOSS_PER_REPEAT * landed.repeats;
}
