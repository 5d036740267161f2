// What a local match does to suit its player. Both may change at any moment, and return whether they did.

import type { Side } from '../sim/intent.ts';
import { otherSide } from '../sim/intent.ts';
import { objectsOf } from '../sim/objects/pool.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import type { World } from '../sim/state/world.ts';
import type { Match } from './match.ts';

/** It about doubles the wind-up of an opener. */
export const HESITATION_TICKS = 20;

/** Bots and dummies wind up for longer, and bots attack less. No person is slowed in anything. */
export function slowOpponents({ world, players }: Match, slowed: boolean): boolean {
  let changed = false;
  for (const fighter of world.fighters) {
    const ticks = slowed && players[fighter.id].kind !== 'person' ? HESITATION_TICKS : 0;
    changed ||= ticks !== fighter.hesitationTicks;
    fighter.hesitationTicks = ticks;
  }
  return changed;
}

/** Makes a hand the better one, and passes it all that the other had. */
export function leadWith(world: World, fighter: Fighter, side: Side): boolean {
  if (fighter.leadSide === side) return false;
  fighter.leadSide = side;
  for (const object of [...objectsOf(world, fighter.id, 'weapon'), world.objects[fighter.item] ?? []].flat())
    object.hand = otherSide(object.hand);
  fighter.held.reverse();
  // Its cooldown goes with it.
  fighter.hands.reverse();
  return true;
}
