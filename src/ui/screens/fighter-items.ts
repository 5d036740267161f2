// Choosing a fighter and its weapon, alone or online.
import type { Catalogue } from '../../content/index.ts';
import { indexOfId } from '../../content/validate.ts';
import { mainWeaponsOf } from '../../content/weapons.ts';
import { choice, type Item, type Option } from '../menu.ts';
import { optionsOf } from './common.ts';

export interface Loadout {
  readonly fighter: string;
  readonly weapon: string;
}

export const weaponOptions = ({ weapons }: Catalogue): Option[] => optionsOf(mainWeaponsOf(weapons));

/** Picking a fighter picks its own weapon too. */
export function fighterItems(
  content: Catalogue,
  { fighter, weapon }: Loadout,
  change: (change: Partial<Loadout>) => void,
): Item[] {
  const { roster, weapons, abilities } = content;
  const specOf = (id: string) => roster[indexOfId('fighter', id, roster)];
  const fighters = roster.map(({ id, name, role }) => ({ value: id, label: name, note: `${role}.` }));
  const rows = specOf(fighter).abilities.map((at) => ({ cells: [abilities[at].name, abilities[at].description] }));
  return [
    choice('fighter', 'Fighter', fighters, fighter, (id) =>
      change({ fighter: id, weapon: weapons[specOf(id).weapon].id }),
    ),
    choice('weapon', 'Weapon', weaponOptions(content), weapon, (id) => change({ weapon: id })),
    { kind: 'table', id: 'abilities', label: 'Abilities', columns: [], rows, sentences: true },
  ];
}

/** Such as "Warden, Sword". */
export const loadoutSummary = ({ roster, weapons }: Catalogue, { fighter, weapon }: Loadout): string =>
  `${roster[indexOfId('fighter', fighter, roster)].name}, ${weapons[indexOfId('weapon', weapon, weapons)].name}`;
