import { ANY, MAX_FIGHTERS, type MatchSetup } from '../../../match/setup.ts';
import type { ModeCategory } from '../../../settings/profile/choices.ts';
import { readChoices, storedChoices, VERSUS } from '../../../settings/profile/choices.ts';
import { button, type ChoiceItem, choice, type Option, type Screen, type SummaryItem } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { numbered, optionsOf, subScreen, summary, upTo } from '../common.ts';
import { fighterScreen, loadoutSummary, showing, weaponOptions } from './fighter-items.ts';
import { soloLineUp } from './line-up.ts';
import { arenaItem, ruleItems, rulesSummary } from './rule-items.ts';

export const levels = ({ content }: App): Option[] =>
  content.temperaments.map(({ name }, index) => ({ value: `${index + 1}`, label: `${index + 1} ${name}` }));

const OPPONENTS = numbered(upTo(MAX_FIGHTERS - 1));

/** As a choice of the opponents' weapon. */
const OWN = '';

type Change = (change: Partial<MatchSetup>) => void;

/** What is chosen for a category so far, and the way to change it. */
export const choicesFor = (app: App, category: ModeCategory): [MatchSetup, Change] => [
  readChoices(app.content, category, app.profile.choices),
  (change) => {
    app.profile.changeChoices(storedChoices(category, change));
    app.menus.refresh();
  },
];

export function fighterSummary(app: App, category: ModeCategory): SummaryItem {
  const chosen = loadoutSummary(app.content, choicesFor(app, category)[0]);
  return summary(app, 'fighter', 'Fighter', chosen, () => fighterScreen(app, ...choicesFor(app, category)));
}

function rulesScreen(app: App): Screen {
  const [setup, change] = choicesFor(app, VERSUS);
  const items = ruleItems(app.content, setup, change);
  return subScreen(app, 'rules', 'Rules', items, soloLineUp(setup.bots, setup.teams));
}

function foesScreen(app: App, category: ModeCategory): Screen {
  const { content } = app;
  const [{ foe, rival, vrBots }, change] = choicesFor(app, category);
  const foes = [{ value: ANY, label: 'Any' }, ...optionsOf(content.roster)];
  const weapons = [{ value: OWN, label: 'Their own' }, ...weaponOptions(content)];
  return subScreen(app, 'foes', 'Opponents', [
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

function foesSummary({ content }: App, { foe, rival }: MatchSetup): string {
  const fighter = content.roster.find(({ id }) => id === foe)?.name;
  const weapon = content.weapons.find(({ id }) => id === rival)?.name;
  return weapon ? `${fighter ?? 'Any'}, ${weapon}` : (fighter ?? 'Any fighter');
}

export const opponentSummary = (app: App, category: ModeCategory): SummaryItem =>
  summary(app, 'foes', 'Against', foesSummary(app, choicesFor(app, category)[0]), () => foesScreen(app, category));

export function matchSetupScreen(app: App): Screen {
  const [setup, change] = choicesFor(app, VERSUS);
  const number = (id: 'bots' | 'level', label: string, options: Option[]): ChoiceItem =>
    choice(id, label, options, setup[id], (value) => change({ [id]: Number(value) }));
  const screen = subScreen(app, 'setup', 'Match setup', [
    arenaItem(app.content, setup, change),
    fighterSummary(app, VERSUS),
    opponentSummary(app, VERSUS),
    number('bots', setup.teams > 0 ? 'Bots' : 'Opponents', OPPONENTS),
    number('level', 'Level', levels(app)),
    summary(app, 'rules', 'Rules', rulesSummary(app.content, setup), () => rulesScreen(app)),
    button('start', 'Fight', () => app.play(VERSUS), true),
  ]);
  return showing(app, setup, { ...screen, text: soloLineUp(setup.bots, setup.teams) });
}
