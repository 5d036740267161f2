import { hitsForLevel, levelAfter } from '../../../match/skill.ts';
import { COOP } from '../../../sim/modes/mode.ts';
import { DAMAGE_PER_SKILL, MAX_SKILL } from '../../../sim/state/world.ts';
import { type ChoiceItem, choice } from '../../../ui/menu/menu.ts';
import { counted } from '../../../ui/text/wording.ts';
import type { App } from '../../app.ts';
import { numbered, upTo } from '../common.ts';
import { weaponOptions } from './fighter-items.ts';

export const ALLIES = numbered([0, ...upTo(COOP.maxPlayers - 1)], (count) =>
  count === 0 ? 'None' : counted(count, 'bot'),
);

function skillNote(hits: number): string {
  const level = levelAfter(hits);
  const worth = level > 0 ? `: +${Math.round(100 * level * DAMAGE_PER_SKILL)}% damage` : '';
  const next = level < MAX_SKILL ? ` Land ${counted(hitsForLevel(level + 1) - hits, 'hit')} for the next.` : '';
  return `Skill ${level} of ${MAX_SKILL}${worth}.${next}`;
}

/** The choice of a weapon, with the player's skill in each. */
export function skilledWeaponItem(
  { content, profile }: App,
  weapon: string,
  set: (weapon: string) => void,
): ChoiceItem {
  const options = weaponOptions(content).map((each) => ({
    ...each,
    note: skillNote(profile.practice[each.value] ?? 0),
  }));
  return choice('weapon', 'Weapon', options, weapon, set);
}
