import { ANY, MAX_FIGHTERS, type MatchSetup } from '../../../match/setup.ts';
import { button, type ChoiceItem, choice, type Option, type Screen, type SummaryItem } from '../../../ui/menu/menu.ts';
import type { MenuContext, Pastime } from '../../app.ts';
import { numbered, optionsFrom, optionsOf, subScreen, summary, upTo } from '../common.ts';
import { fighterScreen, loadoutSummary, showing, weaponOptions } from './fighter-items.ts';
import { soloLineUp } from './line-up.ts';
import { arenaItem, ruleItems, rulesSummary } from './rule-items.ts';

export const levels = ({ content }: Pick<MenuContext, 'content'>): Option[] =>
  content.temperaments.map(({ name }, index) => ({ value: `${index + 1}`, label: `${index + 1} ${name}` }));

const OPPONENTS = numbered(upTo(MAX_FIGHTERS - 1));
export const DRILL_LABELS: Readonly<Record<MatchSetup['dummy'], string>> = {
  still: 'Stands still',
  guard: 'Guards',
  attack: 'Attacks',
};
const DUMMIES = optionsFrom(DRILL_LABELS);

/** As a choice of the opponents' weapon. */
const OWN = '';

type Change = (change: Partial<MatchSetup>) => void;

/** What is chosen for a pastime so far, and the way to change it. */
export const choicesFor = (context: MenuContext, pastime: Pastime): [MatchSetup, Change] => [
  context.setupFor(pastime),
  (change) => context.choose(pastime, change),
];

export function fighterSummary(context: MenuContext, pastime: Pastime): SummaryItem {
  const chosen = loadoutSummary(context.content, context.setupFor(pastime));
  return summary(context, 'fighter', 'Fighter', chosen, () => fighterScreen(context, ...choicesFor(context, pastime)));
}

function rulesScreen(context: MenuContext): Screen {
  const [setup, change] = choicesFor(context, 'versus');
  const items = ruleItems(context.content, setup, change);
  return subScreen(context, 'rules', 'Rules', items, soloLineUp(setup.bots, setup.teams));
}

function foesScreen(context: MenuContext): Screen {
  const { content } = context;
  const [{ foe, rival, vrBots }, change] = choicesFor(context, 'versus');
  const foes = [{ value: ANY, label: 'Any' }, ...optionsOf(content.roster)];
  const weapons = [{ value: OWN, label: 'Their own' }, ...weaponOptions(content)];
  return subScreen(context, 'foes', 'Opponents', [
    choice('foe', 'Their fighter', foes, foe, (id) => change({ foe: id })),
    choice('rival', 'Their weapon', weapons, rival ?? OWN, (id) => change({ rival: id === OWN ? null : id })),
    {
      kind: 'toggle',
      id: 'vr-bots',
      label: 'They swing as in VR',
      value: vrBots > 0,
      set: (on) => change({ vrBots: on ? MAX_FIGHTERS : 0 }),
    },
  ]);
}

function foesSummary({ content }: MenuContext, { foe, rival }: MatchSetup): string {
  const fighter = content.roster.find(({ id }) => id === foe)?.name;
  const weapon = content.weapons.find(({ id }) => id === rival)?.name;
  return weapon ? `${fighter ?? 'Any'}, ${weapon}` : (fighter ?? 'Any fighter');
}

export function matchSetupScreen(context: MenuContext): Screen {
  const [setup, change] = choicesFor(context, 'versus');
  const number = (id: 'bots' | 'level', label: string, options: Option[]): ChoiceItem =>
    choice(id, label, options, setup[id], (value) => change({ [id]: Number(value) }));
  const screen = subScreen(context, 'setup', 'Match setup', [
    arenaItem(context.content, setup, change),
    fighterSummary(context, 'versus'),
    summary(context, 'foes', 'Against', foesSummary(context, setup), () => foesScreen(context)),
    number('bots', setup.teams > 0 ? 'Bots' : 'Opponents', OPPONENTS),
    number('level', 'Level', levels(context)),
    summary(context, 'rules', 'Rules', rulesSummary(context.content, setup), () => rulesScreen(context)),
    button('start', 'Fight', () => context.play('versus'), true),
  ]);
  return showing(context, setup, { ...screen, text: soloLineUp(setup.bots, setup.teams) });
}

export function trainingScreen(context: MenuContext): Screen {
  const { content } = context;
  const [setup, change] = choicesFor(context, 'training');
  const screen = subScreen(
    context,
    'training',
    'Training',
    [
      arenaItem(content, setup, change),
      fighterSummary(context, 'training'),
      choice('dummy', 'The dummy', DUMMIES, setup.dummy, (dummy) => change({ dummy: dummy as MatchSetup['dummy'] })),
      choice('rival', 'Its weapon', weaponOptions(content), setup.rival ?? setup.weapon, (rival) => change({ rival })),
      button('start', 'Start', () => context.play('training'), true),
    ],
    'Nothing is at stake. Let the dummy attack to practise your parries.',
  );
  return showing(context, setup, screen);
}
