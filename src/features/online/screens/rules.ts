import { MAX_FIGHTERS } from '../../../match/setup.ts';
import { numbered, subScreen, upTo } from '../../../shell/screens/common.ts';
import { roomLineUp } from '../../../shell/screens/setup/line-up.ts';
import { levels } from '../../../shell/screens/setup/match-setup.ts';
import { arenaItem, ruleItems } from '../../../shell/screens/setup/rule-items.ts';
import { NONE } from '../../../sim/specs.ts';
import {
  type ChoiceItem,
  choice,
  type Item,
  labelOf,
  type Option,
  type Row,
  type Screen,
} from '../../../ui/menu/menu.ts';
import { ALLIES, SIEGE_ARENA } from '../../siege/setup-screen.ts';
import { playersOf, type Room, type RoomRules } from '../room.ts';
import type { RoomContext } from './context.ts';

const VERSUS_ONLY = ['teams', 'suddenDeath'];
const FILLS = numbered(upTo(MAX_FIGHTERS), (count) => (count === 1 ? 'No bots' : `Fill up to ${count}`));

function houseRuleItems(context: RoomContext): Item[] {
  const { app } = context.online;
  const { rules } = context.room;
  const siege = rules.mode === 'siege';
  const change = (changes: Partial<RoomRules>): void =>
    context.changeRules(changes.mode === 'siege' && !siege ? { arena: SIEGE_ARENA, ...changes } : changes);
  const number = (id: 'fillTo' | 'allies' | 'level', label: string, options: Option[]): ChoiceItem =>
    choice(id, label, options, rules[id], (value) => change({ [id]: Number(value) }));
  const [mode, length, ...finer] = ruleItems(
    app.content,
    rules,
    change,
    app.content.modes.filter(({ category }) => category !== 'training'),
  );
  return [
    mode,
    arenaItem(app.content, rules, change),
    length,
    siege ? number('allies', 'Allies', ALLIES) : number('fillTo', 'Bots', FILLS),
    number('level', 'Bot level', levels(app)),
    ...finer.filter(({ id }) => !siege || !VERSUS_ONLY.includes(id)),
  ];
}

function rowsOf(item: Item): Row[] {
  if (item.kind === 'toggle') return [{ cells: [item.label, item.value ? 'On' : 'Off'] }];
  return item.kind === 'choice' ? [{ cells: [item.label, labelOf(item)] }] : [];
}

function lineUpIn(room: Room): string {
  const { mode, fillTo, teams } = room.rules;
  const picks = playersOf(room).map(({ pickedTeam }) => (pickedTeam < teams ? pickedTeam : NONE));
  return mode === 'siege' ? '' : `${roomLineUp(picks, fillTo, teams)} `;
}

export function rulesScreen(context: RoomContext): Screen {
  const { app } = context.online;
  const { members, you } = context.room;
  const items = houseRuleItems(context);
  const lineUp = lineUpIn(context.room);
  if (members[you].host) {
    return subScreen(app, 'rules', 'Rules', items, `${lineUp}After a change, everyone has to ready up again.`);
  }
  const rows = items.flatMap(rowsOf);
  const table = { kind: 'table', id: 'rules', label: 'Rules', columns: [], rows } as const;
  return subScreen(app, 'rules', 'Rules', [table], `${lineUp}Only the host can change them.`);
}
