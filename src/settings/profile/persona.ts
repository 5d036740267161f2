import type { Catalogue } from '../../content/index.ts';
import { offHandWeaponsOf } from '../../content/weapons.ts';
import { DEFAULT_FIGHTER } from '../../match/setup.ts';
import { MAX_NAME_LENGTH } from '../../net/wire/protocol.ts';

/** Who the player is online. Ids are the content's. */
export interface Persona {
  readonly name: string;
  readonly fighter: string;
  readonly weapon: string;
  readonly offHand: string | null;
}

/** A profile may have been saved by a release with other content, so whatever is unknown takes its default. */
export function readPersona(
  { roster: fighters, weapons }: Catalogue,
  stored: Readonly<Record<string, unknown>>,
): Persona {
  const named = (wanted: unknown) => fighters.find(({ id }) => id === wanted);
  const fighter = named(stored.fighter) ?? named(DEFAULT_FIGHTER) ?? fighters[0];
  const weapon = weapons.find(({ id, offence }) => offence && id === stored.weapon) ?? weapons[fighter.weapon];
  const offHand = offHandWeaponsOf(weapons).find(({ id }) => id === stored.offHand)?.id ?? null;
  const name = typeof stored.name === 'string' ? [...stored.name].slice(0, MAX_NAME_LENGTH).join('') : '';
  return { name, fighter: fighter.id, weapon: weapon.id, offHand };
}
