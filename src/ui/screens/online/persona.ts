import type { ChoiceItem, Item, Screen } from '../../menu.ts';
import { optionsOf, subScreen } from '../common.ts';
import type { OnlineContext } from './context.ts';

export function personaItems(online: OnlineContext): Item[] {
  const { roster: fighters, weapons } = online.game.content;
  const choice = (id: 'fighter' | 'weapon', label: string, options: ChoiceItem['options']): ChoiceItem => ({
    kind: 'choice',
    id,
    label,
    options,
    value: online.persona[id],
    set: (value) => online.changePersona({ [id]: value }),
  });
  return [
    {
      kind: 'entry',
      id: 'name',
      label: 'Name',
      value: online.persona.name,
      placeholder: 'Player',
      maxLength: online.limits.nameLength,
      set: (name) => online.changePersona({ name }),
    },
    choice('fighter', 'Fighter', optionsOf(fighters)),
    choice('weapon', 'Weapon', optionsOf(weapons.filter(({ offence }) => offence))),
  ];
}

export const personaScreen = (online: OnlineContext): Screen =>
  subScreen(
    online.game,
    'persona',
    'You',
    personaItems(online),
    'During a match, a new weapon waits for the next round.',
  );
