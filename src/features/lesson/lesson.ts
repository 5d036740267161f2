import type { Phase } from '../../app/snapshot.ts';
import { type Tool, toolOf } from '../../settings/bindings/controls-help.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Activity, Venue } from '../../shell/activity.ts';
import type { Device } from '../../shell/device.ts';
import { Bout } from '../../shell/loaded-match.ts';
import { Button, isHeld } from '../../sim/intent.ts';
import { setFrozen } from '../../sim/state/world.ts';
import { BladePaths } from '../dojo/coach/blade-paths.ts';
import { FORCE_COLOURS } from '../dojo/coach/reading.ts';
import { cardOf } from './card.ts';
import { lessonEndScreen, lessonPauseScreen, settleLesson } from './lesson-screens.ts';
import { LessonSession, lessonSetup } from './lesson-session.ts';
import { PROMPTS } from './prompts.ts';
import { STEPS, TOUCH_STEPS } from './steps.ts';
import { termsOf } from './terms.ts';

/** What the card was last written from. */
interface Shown {
  readonly serial: number;
  readonly index: number;
  readonly count: number;
  readonly warned: boolean;
  readonly unlocked: boolean;
  readonly device: Tool;
  readonly settings: Readonly<Settings>;
  readonly layout: Device['layout'];
}

/** The lesson as the page has it: its match, its card, its sounds and its menus. */
export class Lesson implements Activity {
  readonly waitsForPlayer = true;
  private place: 'playing' | 'paused' | 'ended' = 'playing';
  private readonly venue: Venue;
  private readonly session: LessonSession;
  private readonly bout: Bout;
  private readonly paths = new BladePaths(FORCE_COLOURS);
  private shown: Shown | null = null;
  private cuts: number;

  constructor(venue: Venue) {
    this.venue = venue;
    const steps = toolOf(venue.device) === 'touch' ? TOUCH_STEPS : STEPS;
    // A player in VR cannot see their own swing, so it is drawn in the air, as in the dojo.
    this.session = new LessonSession(
      venue.content,
      steps,
      (path) => venue.device.kind === 'vr' && this.paths.show(path),
    );
    this.cuts = this.session.cuts;
    this.bout = new Bout(this.session, lessonSetup(venue.content));
    this.bout.view.root.add(this.paths.mesh);
    this.writeCard();
    venue.show(this.bout);
    venue.menus.close();
  }

  get isPaused(): boolean {
    return this.place === 'paused';
  }

  get phase(): Phase {
    return this.place === 'playing' ? 'fight' : this.isPaused ? 'paused' : 'over';
  }

  update(elapsedSeconds: number): void {
    this.paths.update(this.session.world.frozen ? 0 : elapsedSeconds);
    if (this.session.phase === 'over' && this.place !== 'ended') this.finish();
  }

  /** The view has to cut on the very frame on which its player was moved. */
  afterTicks(): void {
    const { session } = this;
    if (session.cuts !== this.cuts) {
      this.cuts = session.cuts;
      this.paths.clear();
      this.venue.device.beginMatch(session, false);
    }
    this.writeCard();
  }

  pause(): void {
    if (this.place !== 'playing') return;
    this.place = 'paused';
    setFrozen(this.session.world, true);
    this.venue.menus.open(() => lessonPauseScreen(this.venue, () => this.skipStep()));
  }

  resume(): void {
    if (!this.isPaused) return;
    this.place = 'playing';
    setFrozen(this.session.world, false);
    this.venue.menus.close();
  }

  end(): void {
    this.paths.dispose();
  }

  private skipStep(): void {
    this.session.moveOn();
    if (this.session.phase === 'over') this.finish();
    else this.resume();
  }

  private finish(): void {
    const { steps, outcomes } = this.session.progress;
    const skipped = steps.filter((_, at) => outcomes[at] === 'skipped').map(({ id }) => PROMPTS[id].title);
    this.place = 'ended';
    setFrozen(this.session.world, true);
    settleLesson(this.venue);
    this.venue.menus.open(() => lessonEndScreen(this.venue, skipped));
  }

  private writeCard(): void {
    const { progress, phase, world, you } = this.session;
    const { serial, index, count } = progress;
    const { settings } = this.venue;
    const device = toolOf(this.venue.device);
    const { layout } = this.venue.device;
    const warned = phase === 'warning';
    const unlocked = device !== 'vr' && !isHeld(world.fighters[you].intent, Button.lockOn);
    const { shown } = this;
    const isSameStory = shown?.serial === serial && shown.warned === warned && shown.unlocked === unlocked;
    if (isSameStory && shown.device === device && shown.settings === settings && shown.layout === layout) return;

    if (shown?.index === index && count > shown.count) this.venue.playUi(progress.isPassed ? 'success' : 'confirm');
    this.shown = { serial, index, count, warned, unlocked, device, settings, layout };
    this.bout.reader.hud.lesson = cardOf(progress, { terms: termsOf(device, settings, layout), warned, unlocked });
  }
}
