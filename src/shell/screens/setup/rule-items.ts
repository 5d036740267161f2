// A match's rules as menu items, for whoever may change them: a player alone, or the host of a room.

import type { Catalogue } from '../../../content/index.ts';
import { arenasFor, modeNamed } from '../../../match/rules.ts';
import { type MatchRules, TEAM_COUNTS } from '../../../match/setup.ts';
import type { ModeTraits } from '../../../sim/modes/mode.ts';
import { DEFAULT_DASH_TICKS } from '../../../sim/movement/dash.ts';
import type { GameMode } from '../../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { type ChoiceItem, choice, type Item, type Option } from '../../../ui/menu/menu.ts';
import { counted } from '../../../ui/text/wording.ts';
import { numbered, optionsOf, upTo } from '../common.ts';

export type ChangeRules = (change: Partial<MatchRules>) => void;

/** Links allow more of each. These are as many as anyone would step through. */
const STOCKS = upTo(9);
const MINUTES = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30];
const DASH_TICKS = [DEFAULT_DASH_TICKS, 18, 24, 36, 48, 60];

const teamsLabel = (teams: number): string => (teams > 0 ? `${teams} teams` : 'Free-for-all');
const dashLabel = (ticks: number): string => `${(ticks / TICKS_PER_SECOND).toFixed(2)} s`;

export const arenaItem = (content: Catalogue, { mode, arena }: MatchRules, change: ChangeRules): ChoiceItem =>
  choice('arena', 'Arena', optionsOf(arenasFor(content, mode)), arena, (id) => change({ arena: id }));

export const itemsToggle = ({ items }: MatchRules, change: ChangeRules): Item => ({
  kind: 'toggle',
  id: 'items',
  label: 'Items',
  value: items,
  set: (value) => change({ items: value }),
});

const versusModesOf = ({ modes }: Catalogue): readonly GameMode[] =>
  modes.filter(({ category }) => category === 'versus');

/** All the rules of a match but its arena, with a choice among these modes. */
export function ruleItems(
  content: Catalogue,
  rules: MatchRules,
  change: ChangeRules,
  modes: readonly ModeTraits[] = versusModesOf(content),
): Item[] {
  const { styles } = content;
  const { options, bans } = modeNamed(content, rules.mode);
  const number = (id: 'stocks' | 'minutes' | 'teams' | 'dashTicks', label: string, options: Option[]): ChoiceItem =>
    choice(id, label, options, rules[id], (value) => change({ [id]: Number(value) }));
  const optional: Record<string, Item> = {
    minutes: number('minutes', 'Minutes', numbered(MINUTES)),
    stocks: number('stocks', 'Stocks', numbered(STOCKS)),
    teams: number('teams', 'Sides', numbered(TEAM_COUNTS, teamsLabel)),
    items: itemsToggle(rules, change),
    'sudden-death': {
      kind: 'toggle',
      id: 'suddenDeath',
      label: 'Sudden death',
      value: rules.suddenDeath,
      set: (suddenDeath) => change({ suddenDeath }),
    },
  };
  return [
    choice('mode', 'Match', optionsOf(modes), rules.mode, (mode) => change({ mode })),
    ...options.flatMap((name) => optional[name] ?? []),
    ...(bans?.includes('dash') ? [] : [number('dashTicks', 'Dash', numbered(DASH_TICKS, dashLabel))]),
    choice('style', 'Style', optionsOf(styles), rules.style, (style) => change({ style })),
  ];
}

/** Such as "3 min, 2 teams". A length alone stands for the first mode that has it, and any other mode is named. */
export function rulesSummary(content: Catalogue, { mode, stocks, minutes, teams, items }: MatchRules): string {
  const { category, name, options } = modeNamed(content, mode);
  if (category === 'coop') return name;
  const lengths: Record<string, string> = { minutes: `${minutes} min`, stocks: counted(stocks, 'stock') };
  const length = options.find((option) => option in lengths) ?? '';
  const isImplied = versusModesOf(content).find((each) => each.options.includes(length))?.id === mode;
  return [
    !isImplied && name,
    lengths[length],
    teams > 0 && teamsLabel(teams),
    items && options.includes('items') && 'items',
  ]
    .filter(Boolean)
    .join(', ');
}
