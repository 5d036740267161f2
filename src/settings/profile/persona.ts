import type { Catalogue } from '../../content/index.ts';
import { mainWeaponsOf } from '../../content/weapons.ts';
import type { Persona } from '../../features/online/room.ts';
import { DEFAULT_FIGHTER } from '../../match/setup.ts';
import { type Identity, MAX_NAME_LENGTH } from '../../net/wire/protocol.ts';
import type { Venue } from '../../shell/activity.ts';

/** A profile may have been saved by a release with other content, so whatever is unknown takes its default. */
export function readPersona(
  { roster: fighters, weapons }: Catalogue,
  stored: Readonly<Record<string, unknown>>,
): Persona {
  const named = (wanted: unknown) => fighters.find(({ id }) => id === wanted);
  const fighter = named(stored.fighter) ?? named(DEFAULT_FIGHTER) ?? fighters[0];
  const weapon = weapons.find(({ id, offence }) => offence && id === stored.weapon) ?? weapons[fighter.weapon];
  const name = typeof stored.name === 'string' ? [...stored.name].slice(0, MAX_NAME_LENGTH).join('') : '';
  return { name, fighter: fighter.id, weapon: weapon.id };
}

export function identityOf(persona: Persona, { content, profile, settings }: Venue, watching: boolean): Identity {
  const levels = profile.skills;
  const skills = Object.fromEntries(mainWeaponsOf(content.weapons).map(({ id }) => [id, levels[id] ?? 0]));
  return { ...persona, leftHanded: settings.mainHand === 'left', watching, skills };
}
