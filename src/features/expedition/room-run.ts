// An Expedition in an online room: which run its host chooses, and each player's own copy of its camps.
import type { RunSave } from '../../match/expedition/save-format.ts';
import type { MatchScene } from '../../match/session.ts';
import { type Request, type RoomView, requestsToResume } from '../../net/wire/protocol.ts';
import type { App } from '../../shell/app.ts';
import { subScreen, summary } from '../../shell/screens/common.ts';
import { isExpedition, STOPS } from '../../sim/modes/expedition/state.ts';
import { NONE } from '../../sim/specs.ts';
import { button, choice, type Item, type Screen } from '../../ui/menu/menu.ts';
import { Autosave } from './autosave.ts';
import { dailySeedOf } from './daily.ts';
import { browserStorage, isUntouched } from './run.ts';
import { SaveSlot } from './save-store.ts';
import { runsOf, whereAndWho } from './screens/start.ts';
import { difficultyOptions, lockedRelics, openDifficulties } from './unlocks.ts';

/** As many as a headset's panel has room for. */
const SAVES_LISTED = 3;

const runLabelOf = ({ kind, island }: RoomView['run']): string =>
  ({ new: 'New', daily: 'Daily', saved: `Saved, at island ${island} of ${STOPS}` })[kind];

export class RoomRun {
  private readonly app: App;
  private readonly request: (request: Request) => void;
  private saving: { readonly seed: number; readonly autosave: Autosave } | null = null;
  /** The stored run that this player has offered the room. */
  private offered: { readonly key: string; readonly save: RunSave } | null = null;
  private hasSentLocks = false;

  constructor(app: App, request: RoomRun['request']) {
    this.app = app;
    this.request = request;
  }

  /** A new run has the relics that the room's host has earned. */
  takeRoom({ members, you, run }: RoomView): void {
    const isDue = members[you].host && run.kind === 'new';
    if (isDue && !this.hasSentLocks) this.chooseNew();
    this.hasSentLocks = isDue;
  }

  afterTicks(scene: MatchScene): void {
    const { world, you } = scene;
    if (!isExpedition(world) || you === NONE) return;
    const { seed, stage } = world.modeState;
    if (stage === 'camp' && this.saving?.seed !== seed) this.saving = { seed, autosave: this.autosaveFor(scene) };
    if (this.saving?.seed === seed) this.saving.autosave.update(scene);
    if (world.phase === 'over') this.saving = null;
  }

  /** For the room's rules. A saved run and the day's have a difficulty of their own. */
  ruleItems({ rules, run }: RoomView, setDifficulty: (difficulty: number) => void): Item[] {
    const { app } = this;
    const options = difficultyOptions(app, Math.max(rules.difficulty, openDifficulties(app)));
    const difficulty = choice('difficulty', 'Difficulty', options, `${rules.difficulty}`, (at) =>
      setDifficulty(Number(at)),
    );
    return [
      summary(app, 'run', 'Run', runLabelOf(run), () => this.runScreen()),
      ...(run.kind === 'new' ? [difficulty] : []),
    ];
  }

  /** It goes on in the place of this player's earlier save of the same party's run, if there is one. */
  private autosaveFor({ world, seats, you }: MatchScene): Autosave {
    const route = `${world.mode.routeOf?.(world)}`;
    const isEarlier = ({ seed, route: known }: RunSave): boolean =>
      isExpedition(world) && (seed | 0) === world.modeState.seed && route.startsWith(`${known}`);
    const stored = runsOf(this.app).flatMap(({ key, save }) => (save ? [{ key, save }] : []));
    const own = stored.filter(({ key, save }) => key === this.offered?.key || save.heroes[0].name === seats[you].name);
    const earlier = own.find(({ save }) => isEarlier(save));
    const autosave = new Autosave(
      new SaveSlot(browserStorage, (earlier ?? own.find(({ save }) => isUntouched(save)))?.key),
      this.app.notices,
    );
    const isAbsent = ({ name }: RunSave['heroes'][number]): boolean => seats.every((seat) => seat.name !== name);
    // Those kits that a newcomer has taken over are no longer spare.
    const spare = Math.max(0, (earlier?.save.heroes.length ?? 0) - world.rules.playerSlots);
    autosave.absent = spare > 0 && earlier ? earlier.save.heroes.filter(isAbsent).slice(-spare) : [];
    return autosave;
  }

  private chooseNew(): void {
    this.request({ type: 'run', run: { kind: 'new', locked: lockedRelics(this.app) } });
  }

  private runScreen(): Screen {
    const { app } = this;
    const pick = (id: string, label: string, choose: () => void) =>
      button(id, label, () => {
        choose();
        app.menus.pop();
      });
    const saved = runsOf(app)
      .flatMap(({ key, save }) => (save && !isUntouched(save) ? [{ key, save }] : []))
      .slice(0, SAVES_LISTED);
    const resume = (offered: (typeof saved)[number]): void => {
      this.offered = offered;
      for (const request of requestsToResume(JSON.stringify(offered.save))) this.request(request);
    };
    const rows = saved.map(({ save }, at) => ({ cells: [`Save ${at + 1}`, whereAndWho(app, save)] }));
    return subScreen(
      app,
      'room-run',
      'Run',
      [
        ...(rows.length > 0
          ? [{ kind: 'table', id: 'saves', label: 'Saved runs', columns: [], sentences: true, rows } as const]
          : []),
        pick('new', 'New run', () => this.chooseNew()),
        pick('daily', 'Daily run', () =>
          this.request({ type: 'run', run: { kind: 'daily', seed: dailySeedOf(new Date()) } }),
        ),
        ...saved.map((each, at) => pick(`save-${at + 1}`, `Save ${at + 1}`, () => resume(each))),
      ],
      'Everyone keeps a copy of each camp, and can go on from it later with anyone.',
    );
  }
}
