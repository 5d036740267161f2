import { subScreen } from '../../../shell/screens/common.ts';
import { fighterItems, showing } from '../../../shell/screens/setup/fighter-items.ts';
import type { Item, Screen } from '../../../ui/menu/menu.ts';
import { skilledWeaponItem } from '../../siege/setup-screen.ts';
import type { OnlineContext, RoomContext } from './context.ts';

export const nameItem = (online: OnlineContext): Item => ({
  kind: 'entry',
  id: 'name',
  label: 'Name',
  value: online.persona.name,
  placeholder: 'Player',
  maxLength: online.limits.nameLength,
  set: (name) => online.changePersona({ name }),
});

const loadoutItems = (online: OnlineContext): Item[] =>
  fighterItems(online.game.content, online.persona, (change) => online.changePersona(change));

export function personaScreen({ online, room }: RoomContext): Screen {
  const skilled = skilledWeaponItem(online.game, online.persona.weapon, (weapon) => online.changePersona({ weapon }));
  const loadout = loadoutItems(online).map((item) =>
    item.id === skilled.id && room.rules.mode === 'siege' ? skilled : item,
  );
  const text = 'During a match, a new fighter or weapon waits for the next round.';
  const screen = subScreen(online.game, 'persona', 'You', [nameItem(online), ...loadout], text);
  return showing(online.game, online.persona, screen);
}
