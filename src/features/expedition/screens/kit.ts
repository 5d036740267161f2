// All that a hero has gathered, from the pause menu.

import type { App } from '../../../shell/app.ts';
import { submenu, subScreen } from '../../../shell/screens/common.ts';
import { hitsForLore, loreOf, MAX_LORE } from '../../../sim/modes/expedition/magic.ts';
import { type ExpeditionWorld, heroOf, isExpedition } from '../../../sim/modes/expedition/state.ts';
import { NONE } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { mainSideOf, weaponOf } from '../../../sim/state/world.ts';
import { armourWorth, honingWorth } from '../../../ui/hud/coop-cues.ts';
import type { ButtonItem, Item, Screen } from '../../../ui/menu/menu.ts';
import { counted } from '../../../ui/text/wording.ts';
import { beltHelp } from '../hud/hints.ts';
import { GESTURES, spellsOf } from '../hud/spells.ts';

type Entry = readonly [term: string, meaning: string];

const list = (id: string, label: string, entries: readonly Entry[]): Item[] =>
  entries.length === 0
    ? []
    : [{ kind: 'table', id, label, columns: [], rows: entries.map((cells) => ({ cells })), sentences: true }];

function gearOf(world: ExpeditionWorld, fighter: Fighter): Entry[] {
  const { honing, armour, belt } = heroOf(world, fighter);
  return [
    [weaponOf(world, fighter, mainSideOf(world, fighter)).name, honingWorth(honing) || 'Not yet honed.'],
    ['Armour', armourWorth(armour) || 'None yet.'],
    ['Belt', belt.map((item, place) => `${place + 1}: ${world.content.items[item]?.name ?? 'empty'}`).join(', ')],
  ];
}

function magicOf(world: ExpeditionWorld, fighter: Fighter): Entry[] {
  const hero = heroOf(world, fighter);
  const spells = spellsOf(world, fighter);
  return world.content.schools.flatMap(({ name }, at): Entry[] => {
    const level = loreOf(hero, at);
    const next = level < MAX_LORE ? ` ${counted(hitsForLore(level + 1) - hero.practice[at], 'hit')} for the next.` : '';
    const known = spells
      .filter(({ school }) => school === at)
      .map((spell): Entry => [spell.name, `${spell.description} By hand: ${GESTURES[spell.slot]}.`]);
    return known.length > 0 ? [[`${name} school`, `Level ${level} of ${MAX_LORE}.${next}`], ...known] : [];
  });
}

function kitScreen(app: App, world: ExpeditionWorld, fighter: Fighter): Screen {
  const { relics, embers } = heroOf(world, fighter);
  const held = relics.flatMap(({ spec }) => world.content.relics[spec] ?? []);
  const items = [
    ...list('gear', 'Gear', [...gearOf(world, fighter), ['To use it', beltHelp(app)]]),
    ...list('spells', 'Spells', magicOf(world, fighter)),
    ...list(
      'relics',
      'Relics',
      held.map(({ name, description }) => [name, description]),
    ),
  ];
  return subScreen(app, 'kit', 'Your kit', items, `${counted(embers, 'ember')} and ${counted(held.length, 'relic')}.`);
}

export function kitButtons(app: App): ButtonItem[] {
  const { world, you } = app.match.session;
  if (!isExpedition(world) || you === NONE) return [];
  return [submenu(app, 'kit', 'Kit', () => kitScreen(app, world, world.fighters[you]))];
}
