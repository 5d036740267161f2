import type { MatchScene } from '../../match/session.ts';
import type { Mixer } from '../mixer.ts';
import { Fader } from './fader.ts';
import { dangerIn, pieceFor } from './mood.ts';
import type { MusicPiece } from './notation.ts';
import { PIECES } from './score.ts';
import type { Studio } from './studio.ts';

/** A bar is decided this long before it begins, which outlasts a slow frame. */
const AHEAD_SECONDS = 0.15;
const FADE_SECONDS = { in: 0.004, out: 0.2 };
/** Danger rises at once, but ebbs by this much a bar, so that a step back does not cut a tune short. */
const EBB_PER_BAR = 0.06;
const OPEN_HERTZ = 16000;
const PAUSED_HERTZ = 500;

const FOLLOWING = [PIECES.victory, PIECES.defeat, PIECES.rest];
const MAX_LAYERS = Math.max(...Object.values(PIECES).map(({ layers }) => layers.length));

/** Plays the score by the audio clock, so it keeps time through slow motion, a stall and a hidden tab. */
export class Music {
  private readonly context: BaseAudioContext;
  private readonly studio: Studio;
  private readonly muffle: BiquadFilterNode;
  private readonly faders: readonly Fader[];
  private piece: MusicPiece | null = null;
  /** The sting that has been heard, for as long as the match still calls for it. */
  private spent: MusicPiece | null = null;
  /** The bar that is to be decided next, and when it begins. */
  private bar = 0;
  private atSeconds = 0;
  private danger = 0;
  private paused = false;

  constructor({ context, buses }: Mixer, studio: Studio) {
    this.context = context;
    this.studio = studio;
    this.muffle = new BiquadFilterNode(context, { frequency: OPEN_HERTZ });
    this.muffle.connect(buses.music);
    this.faders = Array.from({ length: MAX_LAYERS }, () => new Fader(this.muffle));
  }

  update(scene: MatchScene, isBackdrop: boolean): void {
    const { currentTime } = this.context;
    this.setPaused(scene.world.frozen && scene.world.phase !== 'over');
    const called = PIECES[pieceFor(scene, isBackdrop)];
    if (called !== this.spent) this.spent = null;
    this.order(called);
    if (!this.piece) this.atSeconds = currentTime + AHEAD_SECONDS / 2;
    // Bars that went by with no frame to decide them have played on as they were.
    for (; this.piece && this.atSeconds < currentTime; this.bar++) this.atSeconds += this.piece.barSeconds;
    if (this.atSeconds > currentTime + AHEAD_SECONDS) return;
    if (called === this.piece && called.once && this.bar >= called.bars) this.spent = called;
    this.decideBar(this.spent ? PIECES.rest : called, dangerIn(scene));
  }

  /** Has what is wanted recorded first, and then whatever may follow it. */
  private order(called: MusicPiece): void {
    const { studio } = this;
    for (const layer of called.layers) if (!studio.recordingOf(layer)) return;
    if (called === PIECES.title) studio.recordingOf(PIECES.fight.layers[0]);
    else for (const { layers } of FOLLOWING) studio.recordingOf(layers[0]);
  }

  private decideBar(piece: MusicPiece, danger: number): void {
    const { studio, faders, atSeconds } = this;
    if (piece !== this.piece) {
      for (const fader of faders) fader.stop(atSeconds, FADE_SECONDS.out);
      this.piece = studio.recordingOf(piece.layers[0]) ? piece : null;
      this.bar = 0;
      this.danger = 0;
      if (!this.piece) return;
    }
    this.danger = Math.max(danger, this.danger - EBB_PER_BAR);
    for (const [index, layer] of piece.layers.entries()) {
      const recording = this.danger >= layer.from ? studio.recordingOf(layer) : null;
      const offsetSeconds = (this.bar % piece.bars) * piece.barSeconds;
      if (recording) faders[index].start(recording, atSeconds, FADE_SECONDS.in, offsetSeconds);
      else faders[index].stop(atSeconds, FADE_SECONDS.out);
    }
    this.bar++;
    this.atSeconds += piece.barSeconds;
  }

  private setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.muffle.frequency.setTargetAtTime(paused ? PAUSED_HERTZ : OPEN_HERTZ, this.context.currentTime, 0.1);
  }
}
