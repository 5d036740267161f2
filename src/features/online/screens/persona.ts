import { modeNamed } from '../../../match/rules.ts';
import { MAX_NAME_LENGTH } from '../../../net/wire/protocol.ts';
import { subScreen } from '../../../shell/screens/common.ts';
import { skilledWeaponItem } from '../../../shell/screens/setup/coop-items.ts';
import { fighterItems, showing } from '../../../shell/screens/setup/fighter-items.ts';
import type { Item, Screen } from '../../../ui/menu/menu.ts';
import type { OnlineContext, RoomContext } from './context.ts';

export const nameItem = (online: OnlineContext): Item => ({
  kind: 'entry',
  id: 'name',
  label: 'Name',
  value: online.persona.name,
  placeholder: 'Player',
  maxLength: MAX_NAME_LENGTH,
  set: (name) => online.changePersona({ name }),
});

const loadoutItems = (online: OnlineContext): Item[] =>
  fighterItems(online.app.content, online.persona, (change) => online.changePersona(change));

export function personaScreen({ online, room }: RoomContext): Screen {
  const skilled = skilledWeaponItem(online.app, online.persona.weapon, (weapon) => online.changePersona({ weapon }));
  const isCoop = modeNamed(online.app.content, room.rules.mode).category === 'coop';
  const loadout = loadoutItems(online).map((item) => (item.id === skilled.id && isCoop ? skilled : item));
  const text = 'During a match, a new fighter or weapon waits for the next round.';
  const screen = subScreen(online.app, 'persona', 'You', [nameItem(online), ...loadout], text);
  return showing(online.app, online.persona, screen);
}
