// Going on with a saved run, or beginning one.
import { withExpedition } from '../../../content/expedition/index.ts';
import { isTwoHanded } from '../../../content/weapons.ts';
import type { RunSave } from '../../../match/expedition/save-format.ts';
import { ANY, type MatchSetup, parseSetup } from '../../../match/setup.ts';
import type { ModeCategory } from '../../../settings/profile/choices.ts';
import type { App } from '../../../shell/app.ts';
import { randomSeed } from '../../../shell/loaded-match.ts';
import { submenu, subScreen, summary } from '../../../shell/screens/common.ts';
import { ALLIES } from '../../../shell/screens/setup/coop-items.ts';
import { showing } from '../../../shell/screens/setup/fighter-items.ts';
import { choicesFor, fighterSummary } from '../../../shell/screens/setup/match-setup.ts';
import { DIFFICULTIES, EXPEDITION } from '../../../sim/modes/expedition/traits.ts';
import { COOP } from '../../../sim/modes/mode.ts';
import type { Content } from '../../../sim/specs.ts';
import { button, choice, type Item, type Screen } from '../../../ui/menu/menu.ts';
import { clockText, secondsIn } from '../../../ui/text/wording.ts';
import { dailySetupOf, linkTo } from '../daily.ts';
import { placeName } from '../hud/places.ts';
import { browserStorage, Run } from '../run.ts';
import { discardRun, type StoredRun, storedRuns } from '../save-store.ts';
import { difficultyOptions, lockedRelics, openDifficulties } from '../unlocks.ts';

const CHOICES: ModeCategory = {
  id: EXPEDITION.id,
  defaults: { mode: EXPEDITION.id, foe: ANY, level: '3' },
  keys: ['allies', 'difficulty'],
};

export const runsOf = (app: App): StoredRun[] => storedRuns(browserStorage, withExpedition(app.content));

const islandIn = ({ islands }: Content, { route }: RunSave) => islands.findIndex(({ id }) => id === route.at(-1));

export function whereAndWho(app: App, save: RunSave): string {
  const content = withExpedition(app.content);
  const { heroes, route, ticks, difficulty } = save;
  const island = content.islands[islandIn(content, save)];
  const party = heroes.map(({ fighter }) => content.roster.find(({ id }) => id === fighter)?.name ?? fighter);
  const { name } = content.difficulties.find(({ id }) => id === difficulty) ?? { name: difficulty };
  return `${island.name}, in ${placeName(content, route.length - 1)}, after ${clockText(secondsIn(ticks))}: ${party.join(', ')} (${name}).`;
}

/** Another tab may have gone on with it since the menu was drawn. */
function resume(app: App, key: string): void {
  const save = runsOf(app).find((run) => run.key === key)?.save;
  if (!save) {
    app.notices.add('Another tab has gone on with that run, or ended it.');
    app.menus.popTo(EXPEDITION.id);
    return;
  }
  const content = withExpedition(app.content);
  const setup = parseSetup(content, {
    ...CHOICES.defaults,
    fighter: content.roster.find(({ id }) => id === save.heroes[0].fighter)?.id,
    allies: `${Math.min(save.heroes.length, COOP.maxPlayers) - 1}`,
    difficulty: `${content.difficulties.findIndex(({ id }) => id === save.difficulty) + 1}`,
    seed: `${save.seed}`,
  });
  app.begin(new Run(app, setup, { resumed: save, key }));
}

function storedScreen(app: App, { key, save, fault }: StoredRun): Screen {
  const discard = button('discard', 'Delete it', () => {
    discardRun(browserStorage, key);
    app.menus.popTo(EXPEDITION.id);
  });
  if (!save) return subScreen(app, 'refusal', 'Cannot go on', [discard], `${fault}. It is kept as it is.`);
  const go = button('continue', 'Continue', () => resume(app, key), true);
  return subScreen(app, 'saved-run', 'Saved run', [discard, go], whereAndWho(app, save));
}

function storedRow(app: App, run: StoredRun): Item {
  const content = withExpedition(app.content);
  const { key, save } = run;
  const [label, value] = save
    ? [content.islands[islandIn(content, save)].name, clockText(secondsIn(save.ticks))]
    : ['Cannot be read', 'Why not?'];
  return summary(app, key, label, value, () => storedScreen(app, run));
}

const storedRunsScreen = (app: App): Screen =>
  subScreen(
    app,
    'saved-runs',
    'Saved runs',
    runsOf(app).map((run) => storedRow(app, run)),
  );

function begin(app: App, setup: MatchSetup, locked: readonly string[]): void {
  const start = (key?: string): void => app.begin(new Run(app, setup, { locked, key }));
  const { key, save } = runsOf(app).find((run) => run.save) ?? {};
  if (!save) {
    start();
    return;
  }
  const answers = [button('replace', 'Replace it', () => start(key)), button('keep', 'Keep both', () => start(), true)];
  app.menus.push(() => subScreen(app, 'replace-run', 'Replace the saved run?', answers, whereAndWho(app, save)));
}

function chosenSetup(app: App): MatchSetup {
  const [setup] = choicesFor(app, CHOICES);
  return {
    ...setup,
    difficulty: Math.min(setup.difficulty ?? DIFFICULTIES.usual, openDifficulties(app)),
    offHand: isTwoHanded(app.content.weapons, setup.weapon) ? null : setup.offHand,
  };
}

function partyItems(app: App): Item[] {
  const [{ allies }, change] = choicesFor(app, CHOICES);
  return [
    fighterSummary(app, CHOICES),
    choice('allies', 'Companions', ALLIES, allies, (count) => change({ allies: Number(count) })),
  ];
}

function newRunScreen(app: App): Screen {
  const setup = chosenSetup(app);
  const [, change] = choicesFor(app, CHOICES);
  const difficulties = difficultyOptions(app, openDifficulties(app));
  const items = [
    ...partyItems(app),
    choice('difficulty', 'Difficulty', difficulties, `${setup.difficulty}`, (at) => change({ difficulty: Number(at) })),
    button('start', 'Set out', () => begin(app, { ...setup, seed: randomSeed() }, lockedRelics(app)), true),
  ];
  return showing(app, setup, subScreen(app, 'new-run', 'New run', items));
}

async function share(app: App, url: string): Promise<void> {
  try {
    if (app.device.kind === 'touch' && 'share' in navigator) await navigator.share({ title: 'Clangor', url });
    else {
      await navigator.clipboard.writeText(url);
      app.notices.add('The link is copied. Whoever opens it sets out on the same run.');
    }
  } catch (error) {
    const isDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!isDismissed && app.menus.isOpen) app.menus.push(() => subScreen(app, 'run-link', 'The link', [], url));
  }
}

function dailyScreen(app: App): Screen {
  const today = new Date();
  const setup = dailySetupOf(chosenSetup(app), today);
  const date = today.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  const items = [
    ...partyItems(app),
    button('share', 'Share link', () => void share(app, linkTo(setup))),
    button('start', 'Set out', () => begin(app, setup, []), true),
  ];
  const text = `The run of ${date} is the same for everyone, and has every relic in it.`;
  return showing(app, setup, subScreen(app, 'daily-run', 'Daily run', items, text));
}

function startScreen(app: App): Screen {
  const runs = runsOf(app);
  const latest = runs.find(({ save }) => save);
  const fault = runs.find(({ save }) => !save)?.fault;
  const items = [
    ...(runs.length > Number(Boolean(latest)) ? [submenu(app, 'saved-runs', 'Saved runs', storedRunsScreen)] : []),
    submenu(app, 'daily-run', 'Daily run', dailyScreen),
    { ...submenu(app, 'new-run', 'New run', newRunScreen), primary: !latest },
    ...(latest ? [button('continue', 'Continue', () => resume(app, latest.key), true)] : []),
  ];
  const text = [
    latest?.save
      ? `Saved at ${whereAndWho(app, latest.save)}`
      : 'Cross three regions of islands, and beat the boss of each. The run is saved at every camp.',
    fault && (latest ? 'Another save cannot be read: Saved runs says why.' : `${fault}. It is kept.`),
  ];
  return subScreen(app, EXPEDITION.id, EXPEDITION.name, items, text.filter(Boolean).join(' '));
}

export const showStart = (app: App): void => app.menus.push(() => startScreen(app));
