// Where a VR player's hands are, among the things that they wear.
import { otherSide, type Side } from '../../../sim/intent.ts';
import { gestureOf } from '../../../sim/modes/expedition/gestures.ts';
import { type ExpeditionWorld, heroOf } from '../../../sim/modes/expedition/state.ts';
import { ABILITY_SLOTS, type SpellSpec } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { mainSideOf } from '../../../sim/state/world.ts';
import { spellsOf } from './spells.ts';

export const amuletSideOf = (world: ExpeditionWorld, fighter: Fighter): Side => otherSide(mainSideOf(world, fighter));

/** The spell that would be cast if the hand opened now. */
export function gesturedSpellOf(world: ExpeditionWorld, fighter: Fighter): SpellSpec | undefined {
  const gesture = heroOf(world, fighter).amulet.state === 'awake' ? gestureOf(world, fighter) : null;
  return spellsOf(world, fighter).find(({ slot }) => ABILITY_SLOTS[slot] === gesture);
}
