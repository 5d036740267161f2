import type { MenuContext } from '../../shell/app.ts';
import { link, optionsFrom, subScreen } from '../../shell/screens/common.ts';
import { weaponOptions } from '../../shell/screens/setup/fighter-items.ts';
import { DRILL_LABELS, levels } from '../../shell/screens/setup/match-setup.ts';
import { type ButtonItem, button, type ChoiceItem, type Item, type Option, type Screen } from '../../ui/menu/menu.ts';
import { type DojoControls, speedLabel } from '../dojo/dojo-controls.ts';
import { type DojoRules, SLOWNESSES } from './dojo-rules.ts';

const BEHAVIOURS = optionsFrom({
  ...DRILL_LABELS,
  bot: 'Fights back',
} satisfies Record<DojoRules['behaviour'], string>);

const ATTACKS = optionsFrom({
  light: 'Light',
  combo: 'Combo',
  horizontal: 'Heavy sweep',
  vertical: 'Heavy chop',
  thrust: 'Heavy thrust',
  mixed: 'Mixed',
} satisfies Record<DojoRules['attack'], string>);

const SPEEDS = SLOWNESSES.map((slowness) => ({ value: `${slowness}`, label: speedLabel(slowness) }));

/** Any hit is a knockout long before this. */
const MAX_PERCENT = 300;

type Chosen = 'behaviour' | 'attack' | 'level' | 'weapon' | 'rival' | 'slowness';

function dojoScreen(context: MenuContext, dojo: DojoControls): Screen {
  const { rules } = dojo;
  const choice = (id: Chosen, label: string, options: readonly Option[]): ChoiceItem => ({
    kind: 'choice',
    id,
    label,
    options,
    value: `${rules[id]}`,
    set: (value) => dojo.change({ [id]: typeof rules[id] === 'number' ? Number(value) : value }),
  });
  const resetAndResume = (): void => {
    dojo.run('reset');
    context.resume();
  };
  const items: Item[] = [
    choice('behaviour', 'The dummy', BEHAVIOURS),
    ...(rules.behaviour === 'attack' ? [choice('attack', 'Its attack', ATTACKS)] : []),
    ...(rules.behaviour === 'bot' ? [choice('level', 'Its level', levels(context))] : []),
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
    choice('rival', 'Its weapon', weaponOptions(context.content)),
    choice('weapon', 'Your weapon', weaponOptions(context.content)),
    choice('slowness', 'Speed', SPEEDS),
    { kind: 'toggle', id: 'hitboxes', label: 'Hitboxes', value: dojo.hitboxes, set: () => dojo.run('hitboxes') },
    button('reset', 'Reset', resetAndResume),
    button('resume', 'Resume', () => context.resume(), true),
  ];
  return { ...subScreen(context, 'dojo', 'Dojo', items), compact: true };
}

export function dojoButtons(context: MenuContext): ButtonItem[] {
  const { dojo } = context;
  return dojo ? [link(context, 'dojo', 'Dojo', () => dojoScreen(context, dojo))] : [];
}
