import type { PerspectiveCamera } from 'three';
import { InputError } from '../../content/input-error.ts';
import type { Command } from '../../input/virtual-pad.ts';
import { Playback } from '../../replay/playback.ts';
import type { KnockoutMark, Replay } from '../../replay/recording.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { App } from '../../shell/app.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { NONE } from '../../sim/specs.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { teamInk } from '../../ui/text/team-colour.ts';
import { clockText } from '../../ui/text/wording.ts';
import { Director } from './director.ts';
import { FlatViewer } from './flat/flat-viewer.ts';
import { leadInTo, Playhead } from './playhead.ts';
import type { ReplayCommand, ReplayControls, TimelineMark } from './replay-controls.ts';
import { type ReplayExits, replayMenuScreen } from './replay-screens.ts';
import type { DirectedPlayback } from './shot.ts';

const SKIP_SECONDS = 5;
/** Going back within this long of a knockout's lead-in goes to the one before, as a music player does with tracks. */
const GRACE_TICKS = TICKS_PER_SECOND;
/** More would run together on a timeline. */
const MAX_MARKS = 200;

type Actions = Readonly<Record<ReplayCommand, () => void> & Partial<Record<Command, () => void>>>;

interface Exits extends ReplayExits {
  leave(fault?: InputError): void;
}

/** An activity that goes on behind a replay, and passes the frames and the menu button on to its viewer. */
export interface ViewerHost {
  takeViewer(viewer: Activity): void;
  /** The player has left the viewer, or its replay has failed. */
  dropViewer(): void;
}

/** Watching a replay. */
export class ReplayViewer implements Activity, DirectedPlayback, ReplayControls {
  readonly isIdle = true;
  readonly scene: Playback;
  readonly shot: Director;
  readonly marks: readonly TimelineMark[];
  isPaused = false;
  private readonly app: App;
  private readonly exits: Exits;
  private readonly playhead: Playhead;
  private readonly knockouts: readonly KnockoutMark[];
  private readonly actions: Actions;
  private flat: FlatViewer | null = null;
  private fault: InputError | null = null;

  constructor(app: App, replay: Replay, exits: Exits) {
    this.app = app;
    this.exits = exits;
    this.scene = new Playback(replay);
    this.playhead = new Playhead(this.scene);
    this.shot = new Director(this.scene);
    this.actions = this.createActions();
    if (replay.mode.category === 'coop') this.shot.follow(replay.you === NONE ? 0 : replay.you);
    const { world, firstTick, lastTick } = this.scene;
    this.knockouts = replay.marks.slice(-MAX_MARKS);
    this.marks = this.knockouts.map(({ tick, target }) => {
      const { team, status } = world.fighters[target];
      return {
        fraction: clamp((tick - firstTick) / Math.max(1, lastTick - firstTick), 0, 1),
        colour: status === 'vacant' ? 'white' : teamInk(world, team),
      };
    });
  }

  get phase(): Phase {
    return this.isPaused ? 'paused' : this.scene.world.phase;
  }

  get controls(): ReplayControls {
    return this;
  }

  get playedSeconds(): number {
    return this.playhead.playedSeconds;
  }

  get playing(): boolean {
    return this.playhead.playing;
  }

  get fraction(): number {
    return this.playhead.fraction;
  }

  get time(): string {
    return `${this.clockAt(this.playhead.tick)} / ${this.clockAt(this.scene.lastTick)}`;
  }

  get speed(): string {
    return `${this.playhead.speed}×`;
  }

  get camera(): string {
    return this.shot.name;
  }

  start(): void {
    const match = new LoadedMatch(this.app, this.scene);
    match.playback = this;
    this.app.load(match);
    this.app.menus.close();
  }

  update(elapsedSeconds: number): void {
    if (this.fault) this.exits.leave(this.fault);
    else this.flat?.read(!this.isPaused && this.app.device.kind !== 'vr', elapsedSeconds);
  }

  advance(elapsedSeconds: number): void {
    try {
      this.playhead.advance(this.isPaused ? 0 : elapsedSeconds);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
    }
    this.shot.update();
  }

  presentFlat(camera: PerspectiveCamera, hud: HTMLElement, elapsedSeconds: number): void {
    this.flat ??= new FlatViewer(this, this.app, hud);
    this.flat.present(camera, this.scene.world, this.shot, elapsedSeconds);
  }

  run(command: ReplayCommand | Command): void {
    this.actions[command]?.();
  }

  scrubTo(fraction: number): void {
    this.playhead.scrubTo(fraction);
  }

  endScrub(): void {
    this.playhead.scrubbing = false;
  }

  pause(): void {
    if (this.isPaused) return;
    this.isPaused = true;
    this.endScrub();
    this.app.menus.open(() => replayMenuScreen(this.app, this.exits));
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    this.app.menus.close();
  }

  end(): void {
    this.flat?.dispose();
  }

  private createActions(): Actions {
    const { playhead, shot } = this;
    return {
      play: () => playhead.toggle(),
      stepBack: () => playhead.step(-1),
      stepOn: () => playhead.step(1),
      skipBack: () => playhead.skip(-SKIP_SECONDS),
      skipOn: () => playhead.skip(SKIP_SECONDS),
      lastKnockout: () => playhead.cutTo(this.leadIns().findLast((tick) => tick < playhead.tick - GRACE_TICKS) ?? 0),
      nextKnockout: () => playhead.cutTo(this.leadIns().find((tick) => tick > playhead.tick) ?? playhead.tick),
      slower: () => playhead.changeSpeed(-1),
      faster: () => playhead.changeSpeed(1),
      lastCamera: () => shot.cycle(-1),
      nextCamera: () => shot.cycle(1),
      freeCamera: () => shot.free(),
      menu: () => this.pause(),
    };
  }

  private clockAt(tick: number): string {
    return clockText(Math.floor((tick - this.scene.firstTick) / TICKS_PER_SECOND));
  }

  private leadIns(): number[] {
    return this.knockouts.map(leadInTo).sort((a, b) => a - b);
  }
}
