import type { MatchSetup } from '../../match/setup.ts';
import type { ModeCategory } from '../../settings/profile/choices.ts';
import type { App } from '../../shell/app.ts';
import { optionsFrom, subScreen } from '../../shell/screens/common.ts';
import { showing, weaponOptions } from '../../shell/screens/setup/fighter-items.ts';
import { choicesFor, fighterSummary, levels } from '../../shell/screens/setup/match-setup.ts';
import { arenaItem } from '../../shell/screens/setup/rule-items.ts';
import { button, type ChoiceItem, choice, type Item, type Option, type Screen } from '../../ui/menu/menu.ts';
import type { Dojo } from './dojo.ts';
import { type DojoRules, SLOWNESSES, speedLabel } from './dojo-rules.ts';

export const TRAINING: ModeCategory = {
  id: 'training',
  defaults: { mode: 'training' },
  keys: ['arena', 'dummy', 'rival'],
};

const DRILL_LABELS: Readonly<Record<MatchSetup['dummy'], string>> = {
  still: 'Stands still',
  guard: 'Guards',
  'low-guard': 'Guards low',
  read: 'Reads your line',
  attack: 'Attacks',
};
const DUMMIES = optionsFrom(DRILL_LABELS);

const BEHAVIOURS = optionsFrom({
  ...DRILL_LABELS,
  bot: 'Fights back',
} satisfies Record<DojoRules['behaviour'], string>);

const ATTACKS = optionsFrom({
  light: 'Light',
  combo: 'Combo',
  horizontal: 'Heavy sweep',
  backhand: 'Heavy backhand',
  vertical: 'Heavy chop',
  thrust: 'Heavy thrust',
  low: 'Low cut',
  feint: 'Feint',
  mixed: 'Mixed',
} satisfies Record<DojoRules['attack'], string>);

const SPEEDS = SLOWNESSES.map((slowness) => ({ value: `${slowness}`, label: speedLabel(slowness) }));

/** Any hit is a knockout long before this. */
const MAX_PERCENT = 300;

type Chosen = 'behaviour' | 'attack' | 'level' | 'weapon' | 'rival' | 'slowness';

export function dojoScreen(app: App, dojo: Dojo): Screen {
  const { rules } = dojo.session;
  const rule = (id: Chosen, label: string, options: readonly Option[]): ChoiceItem =>
    choice(id, label, options, rules[id], (value) =>
      dojo.change({ [id]: typeof rules[id] === 'number' ? Number(value) : value }),
    );
  const resetAndResume = (): void => {
    dojo.run('reset');
    app.activity.resume();
  };
  const items: Item[] = [
    rule('behaviour', 'The dummy', BEHAVIOURS),
    ...(rules.behaviour === 'attack' ? [rule('attack', 'Its attack', ATTACKS)] : []),
    ...(rules.behaviour === 'bot' ? [rule('level', 'Its level', levels(app))] : []),
    {
      kind: 'slider',
      id: 'percent',
      label: 'Its percent',
      min: 0,
      max: MAX_PERCENT,
      step: 10,
      value: rules.percent,
      reading: `${rules.percent}%`,
      set: (percent) => dojo.change({ percent }),
    },
    {
      kind: 'toggle',
      id: 'held',
      label: 'Hold percent',
      value: rules.percentHeld,
      set: (percentHeld) => dojo.change({ percentHeld }),
    },
    rule('rival', 'Its weapon', weaponOptions(app.content)),
    rule('weapon', 'Your weapon', weaponOptions(app.content)),
    rule('slowness', 'Speed', SPEEDS),
    { kind: 'toggle', id: 'hitboxes', label: 'Hitboxes', value: dojo.hitboxes, set: () => dojo.run('hitboxes') },
    button('reset', 'Reset', resetAndResume),
    button('resume', 'Resume', () => app.activity.resume(), true),
  ];
  return { ...subScreen(app, 'dojo', 'Dojo', items), compact: true };
}

export function trainingScreen(app: App): Screen {
  const { content } = app;
  const [setup, change] = choicesFor(app, TRAINING);
  const screen = subScreen(
    app,
    'training',
    'Training',
    [
      arenaItem(content, setup, change),
      fighterSummary(app, TRAINING),
      choice('dummy', 'The dummy', DUMMIES, setup.dummy, (dummy) => change({ dummy: dummy as MatchSetup['dummy'] })),
      choice('rival', 'Its weapon', weaponOptions(content), setup.rival ?? setup.weapon, (rival) => change({ rival })),
      button('start', 'Start', () => app.play(TRAINING), true),
    ],
    'Nothing is at stake. Let the dummy attack to practise parries and ripostes, or guard to practise lines and feints.',
  );
  return showing(app, setup, screen);
}
