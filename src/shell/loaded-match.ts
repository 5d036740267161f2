import type { PerspectiveCamera } from 'three';
import type { Catalogue } from '../content/index.ts';
import { LocalSession } from '../match/local-session.ts';
import type { MatchScene, Session } from '../match/session.ts';
import type { MatchSetup } from '../match/setup.ts';
import type { ByWeapon } from '../match/skill.ts';
import { LoadingView } from '../render/loading-view.ts';
import { isPlayUnderWay, loadPhysics } from '../render/physics/load.ts';
import { MotionRecorder } from '../replay/clips/motion-recorder.ts';
import { Recorder } from '../replay/recorder.ts';
import type { RecordingSource } from '../replay/recording.ts';
import type { Intent } from '../sim/intent.ts';
import { TICK_SECONDS } from '../sim/time.ts';
import { HudReader } from '../ui/hud/hud-reader.ts';
import type { Device } from './device.ts';
import { EventHistory } from './event-history.ts';
import type { ModePresentation } from './mode-presentation.ts';

/** Long enough to see the last knockout, and to stop pressing buttons before a menu appears under them. */
const OUTRO_SECONDS = 2.4;

/** The frames just after a load are long, and a match that caught up with them would make the next longer still. */
const FRAMES_AFTER_LOAD = 3;

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** A replay that is drawn in place of the match. */
export interface PlaybackView {
  readonly scene: MatchScene;
  /** How much match time the latest frame played. */
  readonly playedSeconds: number;
  advance(elapsedSeconds: number): void;
  /** On a flat screen it aims the camera itself, and puts any controls in `hud`. */
  presentFlat(camera: PerspectiveCamera, hud: HTMLElement, elapsedSeconds: number): void;
}

/** What a match needs of the app. */
interface Host {
  readonly content: Catalogue;
  readonly features: readonly { readonly mode?: ModePresentation }[];
}

/** The match on the stage: its session, and the view, HUD and recorders that live as long as it is shown. */
export class LoadedMatch {
  /** Null for a round of an online room, which its server sets up. */
  readonly setup: MatchSetup | null;
  readonly session: Session;
  readonly presentation?: ModePresentation;
  readonly view: LoadingView;
  readonly reader: HudReader;
  readonly history = new EventHistory();
  /** A VR player's latest motion, for a clip. */
  readonly motionRecorder = new MotionRecorder();
  /** May change the player's intent once their device has filled it in. */
  adjustIntent: ((intent: Intent) => void) | null = null;
  /** Null unless the match is being recorded. */
  replayRecorder: Recorder | null = null;
  playback: PlaybackView | null = null;
  private secondsOver = 0;
  private hasAskedForPhysics = false;
  private slowFramesLeft = 0;

  constructor({ features }: Host, session: Session, setup: MatchSetup | null = null) {
    this.setup = setup;
    this.session = session;
    const presentation = features.find(({ mode }) => mode?.modeId === session.world.mode.id)?.mode;
    this.presentation = presentation;
    this.view = new LoadingView(session.world, presentation?.view);
    this.reader = new HudReader(presentation?.hud);
  }

  static local(host: Host, setup: MatchSetup, skills?: ByWeapon): LoadedMatch {
    return new LoadedMatch(host, new LocalSession(host.content, setup, skills), setup);
  }

  get isBackdrop(): boolean {
    return this.setup?.spectate === true;
  }

  /** Whether it is waiting until it can be seen. Only an online round cannot. */
  get isHeld(): boolean {
    return this.view.isWaiting && (this.setup !== null || this.playback !== null);
  }

  get isFinished(): boolean {
    return this.secondsOver >= OUTRO_SECONDS;
  }

  /** A session that is shown a second time goes on with its recording. */
  record(source: RecordingSource): this {
    const { observer } = this.session;
    this.replayRecorder = observer instanceof Recorder ? observer : new Recorder(this.session, source, this.setup);
    this.session.observer = this.replayRecorder;
    return this;
  }

  advance(device: Device, frameSeconds: number): void {
    const { session, motionRecorder, playback } = this;
    const elapsedSeconds = this.secondsToPlay(frameSeconds);
    playback?.advance(elapsedSeconds);
    if (playback?.scene !== session)
      session.advance(elapsedSeconds, (out, secondsAgo) => {
        // A frame may hold several ticks, and this is the only moment between them.
        motionRecorder.observe(session);
        device.fillIntent(out, secondsAgo);
        this.adjustIntent?.(out);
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

  private secondsToPlay(frameSeconds: number): number {
    if (this.isHeld) {
      this.slowFramesLeft = FRAMES_AFTER_LOAD;
      return 0;
    }
    if (this.slowFramesLeft === 0) return frameSeconds;
    this.slowFramesLeft--;
    return Math.min(frameSeconds, TICK_SECONDS);
  }
}
