// No combo goes on for ever, however many take turns at it.
import { emit } from '../events.ts';
import { isForbidden } from '../movement/modifiers.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

export const MAX_COMBO_HITS = 5;
/** With this much control a fighter could have dashed or guarded, so the next hit starts a new combo. */
export const CHANCE_TICKS = 10;

export function regainControl(world: World, fighter: Fighter): void {
  const { combo, status } = fighter;
  if (combo.ticks === 0 || status === 'hitstun' || status === 'stagger' || isForbidden(world, fighter, 'move')) return;
  if (--combo.ticks === 0) combo.hits = 0;
}

/** Called after any launch by the hit. The last of a combo leaves it untouchable until it has had its chance. */
export function countComboHit(world: World, target: Fighter): void {
  const { combo } = target;
  combo.ticks = CHANCE_TICKS;
  if (++combo.hits < MAX_COMBO_HITS) return;
  combo.hits = 0;
  target.invulnerableTicks = target.statusTicks + CHANCE_TICKS;
  emit(world, 'escape', NONE, target.id, target.position);
}
