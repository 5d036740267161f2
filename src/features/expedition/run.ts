import { withExpedition } from '../../content/expedition/index.ts';
import type { Catalogue } from '../../content/index.ts';
import type { RunSave, SavedHero } from '../../match/expedition/save-format.ts';
import { resumeRun, saveOf } from '../../match/expedition/saving.ts';
import { LocalSession } from '../../match/local-session.ts';
import type { MatchSetup } from '../../match/setup.ts';
import type { App } from '../../shell/app.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import { SoloMatch } from '../../shell/solo-match.ts';
import type { ExpeditionWorld } from '../../sim/modes/expedition/state.ts';
import { NONE } from '../../sim/specs.ts';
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
const isUntouched = ({ route, heroes }: RunSave): boolean => route.length === 1 && heroes[0].bought.length === 0;

/** A solo Expedition, which is saved at each camp. */
export class Run extends SoloMatch {
  readonly content: Catalogue;
  readonly locked: readonly string[];
  private readonly world: ExpeditionWorld;
  private readonly slot: SaveSlot;
  private absent: readonly SavedHero[] = [];
  private savedStop = NONE;

  constructor(app: App, setup: MatchSetup, { resumed, locked = resumed?.locked ?? [], key }: Beginning = {}) {
    const content = withExpedition(app.content);
    const session = new LocalSession(content, setup, app.profile.skills);
    const world = expeditionIn(session);
    for (const [relic, { id }] of content.relics.entries()) world.modeState.locked[relic] = locked.includes(id);
    for (const [id, { fighter }] of resumed?.heroes.slice(0, world.rules.playerSlots).entries() ?? []) {
      const spec = content.roster.findIndex((each) => each.id === fighter);
      if (spec !== NONE) world.fighters[id].spec = spec;
    }
    const absent = resumed ? resumeRun(world, session.seats, resumed) : [];
    super(app, new LoadedMatch(app, session, setup).record('local'));
    this.content = content;
    this.locked = locked;
    this.world = world;
    this.absent = absent;
    this.slot = new SaveSlot(browserStorage, key);
    if (resumed) this.savedStop = world.modeState.stop;
    else if (!key) this.discardUntouched();
  }

  afterTicks(): void {
    const { world, slot } = this;
    const { events, seats } = this.match.session;
    const { stop, stage } = world.modeState;
    if (world.phase === 'over') slot.end();
    const isDue = stage === 'camp' && (stop !== this.savedStop || events.some(({ kind }) => kind === 'reward'));
    const save = isDue && world.phase !== 'over' && saveOf(world, seats, this.absent);
    if (!save) return;
    const { warning } = slot.write(save);
    if (warning) this.app.notices.add(warning);
    else if (stop !== this.savedStop && stop > 0) this.app.notices.add('The run is saved.');
    this.savedStop = stop;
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
