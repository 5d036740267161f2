import { emit } from '../../events.ts';
import { RIGHT } from '../../intent.ts';
import { enter } from '../../rules/roster.ts';
import { NONE, offHandFor, type Spawn } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { World } from '../../state/world.ts';

const ARRIVING_INVULNERABLE_TICKS = 30;

/** Puts an enemy of this kind in a slot. */
export function enlist(world: World, slot: number, kind: number, spot: Spawn): Fighter {
  const { weapon, enemy } = world.content.fighters[kind];
  const offHand = offHandFor(world.content.weapons, weapon);
  enter(world, slot, { team: enemy?.team ?? NONE, spec: kind, weapons: [offHand, weapon], leadSide: RIGHT }, spot);
  const fighter = world.fighters[slot];
  fighter.stocks = 1;
  fighter.health = enemy?.health ?? 0;
  fighter.invulnerableTicks = ARRIVING_INVULNERABLE_TICKS;
  emit(world, 'respawn', NONE, slot, fighter.position);
  return fighter;
}
