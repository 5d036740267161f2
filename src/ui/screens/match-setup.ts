import { mainWeaponsOf } from '../../content/weapons.ts';
import { MAX_FIGHTERS, type MatchSetup } from '../../host/setup.ts';
import { button, type ChoiceItem, type Option, type Screen } from '../menu.ts';
import { optionsOf, subScreen } from './common.ts';
import type { MenuContext } from './context.ts';

const upTo = (most: number): Option[] =>
  Array.from({ length: most }, (_, index) => ({ value: `${index + 1}`, label: `${index + 1}` }));

export const levels = ({ content }: MenuContext): Option[] =>
  content.temperaments.map(({ name }, index) => ({ value: `${index + 1}`, label: `${index + 1} ${name}` }));

export const weapons = ({ content }: MenuContext): Option[] =>
  mainWeaponsOf(content.weapons).map(({ id, name }) => ({ value: id, label: name }));

/** Links allow more of both. These are as many as anyone would step through. */
const OPPONENTS = upTo(7);
const STOCKS = upTo(9);
const DUMMIES: readonly { value: MatchSetup['dummy']; label: string }[] = [
  { value: 'still', label: 'Stands still' },
  { value: 'guard', label: 'Guards' },
  { value: 'attack', label: 'Attacks' },
];

const choice = (context: MenuContext, id: keyof MatchSetup, label: string, options: readonly Option[]): ChoiceItem => ({
  kind: 'choice',
  id,
  label,
  options,
  value: `${context.choices[id]}`,
  set: (value) => context.choose(id, value),
});

const weaponChoices = (context: MenuContext): ChoiceItem[] => [
  choice(context, 'fighter', 'Fighter', optionsOf(context.content.roster)),
  choice(context, 'weapon', 'Your weapon', weapons(context)),
  choice(context, 'rival', 'Their weapon', weapons(context)),
];

export const matchSetupScreen = (context: MenuContext): Screen =>
  subScreen(
    context,
    'setup',
    'Match setup',
    [
      choice(context, 'bots', 'Opponents', OPPONENTS),
      choice(context, 'level', 'Level', levels(context)),
      choice(context, 'stocks', 'Stocks', STOCKS),
      ...weaponChoices(context),
      {
        kind: 'toggle',
        id: 'vr-bots',
        label: 'They swing as in VR',
        value: context.choices.vrBots > 0,
        set: (on) => context.choose('vr-bots', `${on ? MAX_FIGHTERS : 0}`),
      },
      button('start', 'Fight', () => context.play('stock'), true),
    ],
    'Each fall costs a stock. The last one standing wins.',
  );

export const trainingScreen = (context: MenuContext): Screen =>
  subScreen(
    context,
    'training',
    'Training',
    [
      choice(context, 'dummy', 'The dummy', DUMMIES),
      ...weaponChoices(context),
      button('start', 'Start', () => context.play('training'), true),
    ],
    'Nothing is at stake. Let the dummy attack to practise your parries.',
  );
