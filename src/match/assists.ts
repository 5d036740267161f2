// What a local match does to suit its player. Both may change at any moment, and return whether they did.
import type { Side } from '../sim/intent.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { type World, weaponOf } from '../sim/state/world.ts';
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

/** Passes the weapon to the hand that is to lead, unless that has one already. */
export function leadWith(world: World, fighter: Fighter, side: Side): boolean {
  if (weaponOf(world, fighter, side).offence) return false;
  fighter.held.reverse();
  // Its cooldown goes with it.
  fighter.hands.reverse();
  return true;
}
