import type { Catalogue } from '../../../content/index.ts';
import { modeNamed } from '../../../match/rules.ts';
import { MAX_FIGHTERS } from '../../../match/setup.ts';
import type { HouseRules, RoomView } from '../../../net/wire/protocol.ts';
import { numbered, submenu, subScreen, upTo } from '../../../shell/screens/common.ts';
import { ALLIES } from '../../../shell/screens/setup/coop-items.ts';
import { roomLineUp } from '../../../shell/screens/setup/line-up.ts';
import { levels } from '../../../shell/screens/setup/match-setup.ts';
import { arenaItem, ruleItems } from '../../../shell/screens/setup/rule-items.ts';
import { offeredModesOf } from '../../../sim/modes/index.ts';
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
import { playersOf } from '../room.ts';
import { admissionScreen } from './admission.ts';
import type { RoomContext } from './context.ts';

const LENGTHS = ['stocks', 'minutes'];
const FILLS = numbered(upTo(MAX_FIGHTERS), (count) => (count === 1 ? 'No bots' : `Fill up to ${count}`));

function houseRuleItems(context: RoomContext): Item[] {
  const { app } = context.online;
  const { rules } = context.room;
  const { category, roams } = modeNamed(app.content, rules.mode);
  const isCoop = category === 'coop';
  const change = (changes: Partial<HouseRules>): void => {
    const arena = changes.mode && modeNamed(app.content, changes.mode).homeArena;
    context.changeRules(arena && changes.mode !== rules.mode ? { arena, ...changes } : changes);
  };
  const number = (id: 'fillTo' | 'allies' | 'level', label: string, options: Option[]): ChoiceItem =>
    choice(id, label, options, rules[id], (value) => change({ [id]: Number(value) }));
  const [mode, ...rest] = ruleItems(
    app.content,
    rules,
    change,
    offeredModesOf(app.content).filter(({ category }) => category !== 'training'),
  );
  return [
    mode,
    ...(roams
      ? (context.expedition.run?.ruleItems(context.room, (difficulty) => change({ difficulty })) ?? [])
      : [arenaItem(app.content, rules, change)]),
    ...rest.filter(({ id }) => LENGTHS.includes(id)),
    isCoop ? number('allies', 'Allies', ALLIES) : number('fillTo', 'Bots', FILLS),
    number('level', 'Bot level', levels(app)),
    ...rest.filter(({ id }) => !LENGTHS.includes(id)),
  ];
}

function rowsOf(item: Item): Row[] {
  if (item.kind === 'toggle') return [{ cells: [item.label, item.value ? 'On' : 'Off'] }];
  if (item.kind === 'summary') return [{ cells: [item.label, item.value] }];
  return item.kind === 'choice' ? [{ cells: [item.label, labelOf(item)] }] : [];
}

function lineUpIn(content: Catalogue, room: RoomView): string {
  const { mode, fillTo, teams } = room.rules;
  const picks = playersOf(room).map(({ pickedTeam }) => (pickedTeam < teams ? pickedTeam : NONE));
  return modeNamed(content, mode).category === 'coop' ? '' : `${roomLineUp(picks, fillTo, teams)} `;
}

export function rulesScreen(context: RoomContext): Screen {
  const { app } = context.online;
  const { members, you } = context.room;
  const items = houseRuleItems(context);
  const lineUp = lineUpIn(app.content, context.room);
  if (members[you].host) {
    const admission = submenu(app, 'admission', 'Lock, remove', () => admissionScreen(context));
    return subScreen(
      app,
      'rules',
      'Rules',
      [...items, admission],
      `${lineUp}After a change, everyone has to ready up again.`,
    );
  }
  const rows = items.flatMap(rowsOf);
  const table = { kind: 'table', id: 'rules', label: 'Rules', columns: [], rows } as const;
  return subScreen(app, 'rules', 'Rules', [table], `${lineUp}Only the host can change them.`);
}
