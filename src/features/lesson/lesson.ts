import { type InputMethod, inputMethodOf } from '../../settings/bindings/controls-help.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { App } from '../../shell/app.ts';
import type { Device } from '../../shell/device.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import type { FlatHost, FlatOverlay } from '../../shell/overlay.ts';
import { Button, isHeld } from '../../sim/intent.ts';
import { setFrozen } from '../../sim/state/world.ts';
import { BladePaths } from '../dojo/coach/blade-paths.ts';
import { FORCE_COLOURS } from '../dojo/coach/reading.ts';
import { cardOf, type LessonCard } from './card.ts';
import { LessonOverlay } from './flat/overlay.ts';
import { lessonEndScreen, lessonPauseScreen, settleLesson } from './lesson-screens.ts';
import { LessonSession, lessonSetup } from './lesson-session.ts';
import { PROMPTS } from './prompts.ts';
import { STEPS, TOUCH_STEPS } from './steps.ts';
import { termsOf } from './terms.ts';

/** The inputs from which the card was last built. */
interface Shown {
  readonly serial: number;
  readonly index: number;
  readonly count: number;
  readonly warned: boolean;
  readonly unlocked: boolean;
  readonly device: InputMethod;
  readonly settings: Readonly<Settings>;
  readonly layout: Device['layout'];
}

/** The lesson activity: its match, card, sounds and menus. */
export class Lesson implements Activity {
  readonly freezesOnPause = true;
  card: LessonCard | null = null;
  private state: 'playing' | 'paused' | 'ended' = 'playing';
  private readonly app: App;
  private readonly restart: () => void;
  private readonly session: LessonSession;
  private readonly match: LoadedMatch;
  private readonly paths = new BladePaths(FORCE_COLOURS);
  private shown: Shown | null = null;
  private cuts: number;

  constructor(app: App, restart: () => void) {
    this.app = app;
    this.restart = restart;
    const steps = inputMethodOf(app.device) === 'touch' ? TOUCH_STEPS : STEPS;
    // A player in VR cannot see their own swing, so it is drawn in the air, as in the dojo.
    this.session = new LessonSession(app.content, steps, (path) => app.device.kind === 'vr' && this.paths.show(path));
    this.cuts = this.session.cuts;
    this.match = new LoadedMatch(app, this.session, lessonSetup(app.content));
    this.match.view.root.add(this.paths.mesh);
    this.match.reader.hud.hidesKeys = true;
    this.writeCard();
  }

  get isPaused(): boolean {
    return this.state === 'paused';
  }

  get phase(): Phase {
    return this.state === 'playing' ? 'fight' : this.isPaused ? 'paused' : 'over';
  }

  start(): void {
    this.app.load(this.match);
    this.app.menus.close();
  }

  update(elapsedSeconds: number): void {
    this.paths.update(this.session.world.frozen ? 0 : elapsedSeconds);
    if (this.session.phase === 'over' && this.state !== 'ended') this.finish();
  }

  /** The view has to cut on the very frame on which its player was moved. */
  afterTicks(): void {
    const { session } = this;
    if (session.cuts !== this.cuts) {
      this.cuts = session.cuts;
      this.paths.clear();
      this.app.device.beginMatch(session, false);
    }
    this.writeCard();
  }

  pause(): void {
    if (this.state !== 'playing') return;
    this.state = 'paused';
    setFrozen(this.session.world, true);
    this.app.menus.open(() => lessonPauseScreen(this.app, () => this.skipStep()));
  }

  resume(): void {
    if (!this.isPaused) return;
    this.state = 'playing';
    setFrozen(this.session.world, false);
    this.app.menus.close();
  }

  end(): void {
    this.paths.dispose();
  }

  createFlatOverlay(host: FlatHost): FlatOverlay {
    return new LessonOverlay(host, this);
  }

  private skipStep(): void {
    this.session.moveOn();
    if (this.session.phase === 'over') this.finish();
    else this.resume();
  }

  private finish(): void {
    const { steps, outcomes } = this.session.progress;
    const skipped = steps.filter((_, at) => outcomes[at] === 'skipped').map(({ id }) => PROMPTS[id].title);
    this.state = 'ended';
    setFrozen(this.session.world, true);
    settleLesson(this.app);
    this.app.menus.open(() => lessonEndScreen(this.app, skipped, this.restart));
  }

  private writeCard(): void {
    const { progress, phase, world, you } = this.session;
    const { serial, index, count } = progress;
    const { settings } = this.app.profile;
    const device = inputMethodOf(this.app.device);
    const { layout } = this.app.device;
    const warned = phase === 'warning';
    const unlocked = device !== 'vr' && !isHeld(world.fighters[you].intent, Button.lockOn);
    const { shown } = this;
    const isSameStory = shown?.serial === serial && shown.warned === warned && shown.unlocked === unlocked;
    if (isSameStory && shown.device === device && shown.settings === settings && shown.layout === layout) return;

    if (shown?.index === index && count > shown.count) this.app.audio.playUi(progress.isPassed ? 'success' : 'confirm');
    this.shown = { serial, index, count, warned, unlocked, device, settings, layout };
    this.card = cardOf(progress, { terms: termsOf(device, settings, layout), warned, unlocked });
  }
}
