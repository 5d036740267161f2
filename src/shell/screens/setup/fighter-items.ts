// Choosing a fighter and its weapon, alone or online.

import type { Catalogue } from '../../../content/index.ts';
import { indexOfId } from '../../../content/validate.ts';
import { isTwoHanded, mainWeaponsOf, offHandWeaponsOf } from '../../../content/weapons.ts';
import { entrantOf } from '../../../match/match.ts';
import { mainSideIn } from '../../../settings/settings.ts';
import { offHandFor } from '../../../sim/specs.ts';
import { choice, type Item, type Option, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { optionsOf, subScreen } from '../common.ts';
import { fighterRatings, weaponRatings } from './ratings.ts';

export interface Loadout {
  readonly fighter: string;
  readonly weapon: string;
  /** Null for what goes with the weapon. */
  readonly offHand: string | null;
}

export const weaponOptions = ({ weapons }: Catalogue): Option[] => optionsOf(mainWeaponsOf(weapons));

function offHandItems(
  { weapons }: Catalogue,
  { weapon, offHand }: Loadout,
  change: (change: Partial<Loadout>) => void,
): Item[] {
  if (isTwoHanded(weapons, weapon)) return [];
  const usual = weapons[offHandFor(weapons, indexOfId('weapon', weapon, weapons))].id;
  // What goes with the weapon is not stored, so that it follows a change of weapon.
  const pick = (id: string): void => change({ offHand: id === usual ? null : id });
  return [choice('off-hand', 'Off hand', optionsOf(offHandWeaponsOf(weapons)), offHand ?? usual, pick)];
}

/** Picking a fighter picks its own weapon too. */
export function fighterItems(content: Catalogue, loadout: Loadout, change: (change: Partial<Loadout>) => void): Item[] {
  const { fighter, weapon } = loadout;
  const { roster, weapons, abilities } = content;
  const specOf = (id: string) => roster[indexOfId('fighter', id, roster)];
  const fighters = roster.map(({ id, name, role }) => ({ value: id, label: name, note: `${role}.` }));
  const rows = specOf(fighter).abilities.map((at) => ({ cells: [abilities[at].name, abilities[at].description] }));
  const pick = (id: string): void => change({ fighter: id, weapon: weapons[specOf(id).weapon].id });
  return [
    { ...choice('fighter', 'Fighter', fighters, fighter, pick), spread: true },
    fighterRatings(content, specOf(fighter)),
    { ...choice('weapon', 'Weapon', weaponOptions(content), weapon, (id) => change({ weapon: id })), spread: true },
    weaponRatings(content, weapons[indexOfId('weapon', weapon, weapons)]),
    ...offHandItems(content, loadout, change),
    { kind: 'table', id: 'abilities', label: 'Abilities', columns: [], rows, sentences: true },
  ];
}

/** Has the chosen fighter stand beside a screen, with the chosen weapon. */
export const showing = (
  { content, profile: { settings } }: App,
  { fighter, weapon, offHand }: Loadout,
  screen: Screen,
): Screen => ({
  ...screen,
  figure: { ...entrantOf(content, 0, fighter, weapon, mainSideIn(settings), offHand), triumphant: false },
});

export const fighterScreen = (app: App, loadout: Loadout, change: (change: Partial<Loadout>) => void): Screen =>
  showing(app, loadout, subScreen(app, 'fighter', 'Your fighter', fighterItems(app.content, loadout, change)));

/** Such as "Warden, Sword". */
export const loadoutSummary = ({ roster, weapons }: Catalogue, { fighter, weapon }: Loadout): string =>
  `${roster[indexOfId('fighter', fighter, roster)].name}, ${weapons[indexOfId('weapon', weapon, weapons)].name}`;
