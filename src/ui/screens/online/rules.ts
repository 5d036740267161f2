import { type ChoiceItem, labelOf, type Option, type Screen } from '../../menu.ts';
import type { RoomRules } from '../../room.ts';
import { optionsOf, subScreen } from '../common.ts';
import type { RoomContext } from './context.ts';

/** As many as anyone would step through. */
const MAX_STOCKS = 9;

const numbered = (count: number, label: (number: number) => string): Option[] =>
  Array.from({ length: count }, (_, index) => ({ value: `${index + 1}`, label: label(index + 1) }));

function ruleItems(context: RoomContext): ChoiceItem[] {
  const { game, limits } = context.online;
  const { arenas, temperaments } = game.content;
  const choice = (id: keyof RoomRules, label: string, options: Option[]): ChoiceItem => ({
    kind: 'choice',
    id,
    label,
    options,
    value: `${context.room.rules[id]}`,
    set: (value) => context.changeRules({ [id]: id === 'arena' ? value : Number(value) }),
  });
  const fills = numbered(limits.players, (count) => (count === 1 ? 'No bots' : `Fill up to ${count}`));
  const levels = numbered(temperaments.length, (level) => `${level} ${temperaments[level - 1].name}`);
  return [
    choice('arena', 'Arena', optionsOf(arenas)),
    choice('stocks', 'Stocks', numbered(MAX_STOCKS, String)),
    choice('fillTo', 'Bots', fills),
    choice('level', 'Bot level', levels),
  ];
}

export function rulesScreen(context: RoomContext): Screen {
  const { game } = context.online;
  const { members, you } = context.room;
  const items = ruleItems(context);
  if (members[you].host) {
    return subScreen(game, 'rules', 'Rules', items, 'After a change, everyone has to ready up again.');
  }
  const rows = items.map((item) => ({ cells: [item.label, labelOf(item)] }));
  const table = { kind: 'table', id: 'rules', label: 'Rules', columns: [], rows } as const;
  return subScreen(game, 'rules', 'Rules', [table], 'Only the host can change them.');
}
