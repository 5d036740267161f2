import type { Playback } from '../../replay/playback.ts';
import type { KnockoutMark } from '../../replay/recording.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** A seek leaves stale sparks and trails in the air. A few frames with a step this long let them expire. */
const SETTLING = { frames: 6, seconds: 0.2 };

/** A knockout is shown from a little before the blow that sent its fighter flying, if that was not long before. */
const LEAD_TICKS = 45;
const LONGEST_FLIGHT_TICKS = 150;

export const leadInTo = ({ tick, blowTick }: KnockoutMark): number =>
  tick - blowTick <= LONGEST_FLIGHT_TICKS ? blowTick - LEAD_TICKS : tick - 2 * LEAD_TICKS;

/** Moves a playback through time as a viewer asks. What is asked takes effect in the next `advance`. */
export class Playhead {
  playing = true;
  speed = 1;
  /** While the timeline is held. */
  scrubbing = false;
  playedSeconds = 0;
  private readonly playback: Playback;
  private cutTick: number | null = null;
  private stepsDue = 0;
  private settlingFrames = 0;

  constructor(playback: Playback) {
    this.playback = playback;
  }

  get tick(): number {
    return this.cutTick ?? this.playback.tick;
  }

  get fraction(): number {
    const { firstTick, lastTick } = this.playback;
    return (this.tick - firstTick) / Math.max(1, lastTick - firstTick);
  }

  /** At the end, it starts again. */
  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.tick >= this.playback.lastTick) this.cutTo(0);
  }

  changeSpeed(by: -1 | 1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  /** A forward step is played and not sought, so that its events are seen and heard. */
  step(by: -1 | 1): void {
    this.playing = false;
    if (by > 0) this.stepsDue++;
    else this.cutTo(Math.ceil(this.tick) - 1);
  }

  skip(seconds: number): void {
    this.cutTo(this.tick + seconds * TICKS_PER_SECOND);
  }

  scrubTo(fraction: number): void {
    this.scrubbing = true;
    this.cutTo(Math.round(lerp(this.playback.firstTick, this.playback.lastTick, fraction)));
  }

  cutTo(tick: number): void {
    this.cutTick = clamp(tick, this.playback.firstTick, this.playback.lastTick);
  }

  advance(elapsedSeconds: number): void {
    const { playback, cutTick } = this;
    if (cutTick !== null && cutTick !== playback.tick) {
      if (Math.abs(cutTick - playback.tick) > 1) this.settlingFrames = SETTLING.frames;
      playback.seek(cutTick);
    }
    this.cutTick = null;
    const before = playback.tick;
    const running = this.playing && !this.scrubbing ? elapsedSeconds * this.speed * TICKS_PER_SECOND : 0;
    playback.playTicks(this.stepsDue > 0 ? Math.floor(before) + this.stepsDue - before : running);
    this.stepsDue = 0;
    if (playback.hasEnded && !this.scrubbing) this.playing = false;
    const played = Math.min(SETTLING.seconds, (playback.tick - before) * TICK_SECONDS);
    this.playedSeconds = this.settlingFrames > 0 ? SETTLING.seconds : played;
    this.settlingFrames = Math.max(0, this.settlingFrames - 1);
  }
}
