import type { MatchScene } from '../match/session.ts';
import { inverseLerp, lerp } from '../sim/math/scalar.ts';
import type { World } from '../sim/state/world.ts';
import { TICK_SECONDS } from '../sim/time.ts';

/** More than this from one frame to the next, either way, was skipped and not played. */
const JUMP_SECONDS = 0.5;
const SETTLE_SECONDS = 0.25;
/** Online, time stretches a little all the while, which must not bend the pitch. */
const SLOW = { from: 0.75, to: 0.2, rate: 0.6 };

/** How a match's time is passing against the clock: pause, slow motion and a replay's scrubbing all show here. */
export class PlaybackRate {
  /** Of the match, on this frame. */
  playedSeconds = 0;
  /** Whether this frame does not follow from the last: it is of another match, or another moment. */
  hasJumped = false;
  private world: World | null = null;
  private seconds = 0;
  private fraction = 1;

  /** How fast to play a sound. */
  get rate(): number {
    return lerp(SLOW.rate, 1, inverseLerp(this.fraction, SLOW.to, SLOW.from));
  }

  update({ world, blend }: MatchScene, elapsedSeconds: number): void {
    const seconds = (world.tick + blend) * TICK_SECONDS;
    this.hasJumped = world !== this.world || Math.abs(seconds - this.seconds) > JUMP_SECONDS;
    this.playedSeconds = this.hasJumped ? 0 : Math.max(0, seconds - this.seconds);
    this.world = world;
    this.seconds = seconds;
    if (this.playedSeconds === 0 || elapsedSeconds === 0) return;
    this.fraction = lerp(
      this.fraction,
      this.playedSeconds / elapsedSeconds,
      Math.min(1, elapsedSeconds / SETTLE_SECONDS),
    );
  }
}
