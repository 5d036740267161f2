import { withExpedition } from '../../content/expedition/index.ts';
import type { Catalogue } from '../../content/index.ts';
import type { RunSave } from '../../match/expedition/save-format.ts';
import { resumeRun } from '../../match/expedition/saving.ts';
import { LocalSession } from '../../match/local-session.ts';
import type { MatchSetup } from '../../match/setup.ts';
import type { App } from '../../shell/app.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import { SoloMatch } from '../../shell/solo-match.ts';
import { lockRelics } from '../../sim/modes/expedition/state.ts';
import { NONE } from '../../sim/specs.ts';
import { Autosave } from './autosave.ts';
import { discardRun, SaveSlot, storedRuns } from './save-store.ts';
import { expeditionIn } from './scene.ts';

export const browserStorage = (): Storage => localStorage;

interface Beginning {
  /** The ids of the relics that a new run does without. */
  readonly locked?: readonly string[];
  readonly resumed?: RunSave;
  /** The stored run that this one's first save takes the place of. */
  readonly key?: string;
}

/** Opening a link saves a run. One in which nothing has happened yet is not worth a place in the list. */
export const isUntouched = ({ route, heroes }: RunSave): boolean => route.length === 1 && heroes[0].bought.length === 0;

/** A solo Expedition, which is saved at each camp. */
export class Run extends SoloMatch {
  readonly content: Catalogue;
  readonly locked: readonly string[];
  private readonly autosave: Autosave;

  constructor(app: App, setup: MatchSetup, { resumed, locked = resumed?.locked ?? [], key }: Beginning = {}) {
    const content = withExpedition(app.content);
    const session = new LocalSession(content, setup, app.profile.skills);
    const world = expeditionIn(session);
    lockRelics(world, locked);
    for (const [id, { fighter }] of resumed?.heroes.slice(0, world.rules.playerSlots).entries() ?? []) {
      const spec = content.roster.findIndex((each) => each.id === fighter);
      if (spec !== NONE) world.fighters[id].spec = spec;
    }
    const absent = resumed ? resumeRun(world, session.seats, resumed) : [];
    super(app, new LoadedMatch(app, session, setup).record('local'));
    this.content = content;
    this.locked = locked;
    this.autosave = new Autosave(new SaveSlot(browserStorage, key), app.notices);
    this.autosave.absent = absent;
    if (!key) this.discardUntouched();
  }

  afterTicks(): void {
    this.autosave.update(this.match.session);
  }

  private discardUntouched(): void {
    for (const { key, save } of storedRuns(browserStorage, this.content))
      if (save && isUntouched(save)) discardRun(browserStorage, key);
  }
}

/** For a link, or for another try after a run. */
export function runFor(app: App, setup: MatchSetup, isRematch: boolean): Run {
  const { activity } = app;
  return new Run(app, setup, { locked: isRematch && activity instanceof Run ? activity.locked : [] });
}
