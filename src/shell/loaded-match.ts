import { EventHistory } from '../app/snapshot.ts';
import type { Catalogue } from '../content/index.ts';
import type { Screening } from '../features/replay-viewer/shot.ts';
import { LocalSession } from '../match/local-session.ts';
import type { Session } from '../match/session.ts';
import type { MatchSetup } from '../match/setup.ts';
import type { ByWeapon } from '../match/skill.ts';
import { MatchView } from '../render/match-view.ts';
import { isPlayUnderWay, loadPhysics } from '../render/physics/load.ts';
import { MotionRecorder } from '../replay/clips/motion-recorder.ts';
import { Recorder } from '../replay/recorder.ts';
import type { Source } from '../replay/recording.ts';
import { HudReader } from '../ui/hud/hud-reader.ts';
import type { Device } from './device.ts';

/** Long enough to see the last knockout, and to stop pressing buttons before a menu appears under them. */
const OUTRO_SECONDS = 2.4;

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** One match as the page has it: the session, and everything that is made anew with each. */
export class Bout {
  /** Null for a round of an online room, which its server sets up. */
  readonly setup: MatchSetup | null;
  readonly session: Session;
  readonly view: MatchView;
  readonly reader = new HudReader();
  readonly history = new EventHistory();
  /** A VR player's latest motion, for a clip. */
  readonly motionRecorder = new MotionRecorder();
  /** Null unless the match is being recorded. */
  replayRecorder: Recorder | null = null;
  /** A replay that is drawn in place of the match. */
  screening: Screening | null = null;
  private secondsOver = 0;
  private hasAskedForPhysics = false;

  constructor(session: Session, setup: MatchSetup | null = null) {
    this.setup = setup;
    this.session = session;
    this.view = new MatchView(session.world);
  }

  static local(content: Catalogue, setup: MatchSetup, skills?: ByWeapon): Bout {
    return new Bout(new LocalSession(content, setup, skills), setup);
  }

  get isBackdrop(): boolean {
    return this.setup?.spectate === true;
  }

  get isFinished(): boolean {
    return this.secondsOver >= OUTRO_SECONDS;
  }

  /** A session that is shown a second time goes on with its recording. */
  record(source: Source): this {
    const { observer } = this.session;
    this.replayRecorder = observer instanceof Recorder ? observer : new Recorder(this.session, source, this.setup);
    this.session.observer = this.replayRecorder;
    return this;
  }

  advance(device: Device, elapsedSeconds: number): void {
    const { session, motionRecorder, screening } = this;
    screening?.advance(elapsedSeconds);
    if (screening?.scene !== session)
      session.advance(elapsedSeconds, (out, secondsAgo) => {
        // A frame may hold several ticks, and this is the only moment between them.
        motionRecorder.observe(session);
        device.fillIntent(out, secondsAgo);
      });
    motionRecorder.observe(session);
    if (session.missed) this.history.add(session.missed);
    this.history.add(session.events);
    if (!this.isBackdrop) this.reader.update(session, elapsedSeconds);
    if (session.world.phase === 'over') this.secondsOver += elapsedSeconds;
    if (this.hasAskedForPhysics || this.isBackdrop || !isPlayUnderWay(session)) return;
    this.hasAskedForPhysics = true;
    void loadPhysics().then((make) => this.view.usePhysics(make));
  }
}
