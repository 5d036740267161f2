// A school of magic names an ability for each of the three slots that a spell can take.
import * as v from 'valibot';
import { SCHOOLS } from '../../sim/modes/expedition/state.ts';
import { ABILITY_SLOTS, type Content, type SpellSpec } from '../../sim/specs.ts';
import { InputError } from '../input-error.ts';
import { type Assets, fields, indexOfId, label, text } from '../validate.ts';

const SPELL_SLOTS = ['primary', 'secondary', 'ultimate'] as const;

export const schoolSchema = fields({
  name: label,
  description: label,
  spells: fields(v.entriesFromList(SPELL_SLOTS, text)),
});

export function readSchools(
  assets: Assets<typeof schoolSchema>,
  { abilities }: Content,
): Pick<Content, 'schools' | 'spells'> {
  if (assets.length !== SCHOOLS) throw new InputError(`assets/expedition/schools must hold ${SCHOOLS} schools`);
  const spells: SpellSpec[] = [];
  const schools = assets.map(({ id, file, data }, school) => ({
    ...data,
    id,
    spells: SPELL_SLOTS.map((slot) => {
      const ability = indexOfId(`${file}: spells.${slot}`, data.spells[slot], abilities);
      const { id, name, description } = abilities[ability];
      return spells.push({ id, name, description, ability, slot: ABILITY_SLOTS.indexOf(slot), school }) - 1;
    }),
  }));
  return { schools, spells };
}
