import { TICK_SECONDS } from '../sim/time.ts';

/** After a hitch or a hidden tab, no more than this is caught up. The rest never happened. */
const MAX_CATCH_UP_SECONDS = 0.2;

/** Keeps a frame that is a whole number of ticks long from being a hair short of the last one. */
const SLACK_SECONDS = 1e-7;

/** Turns frames of any length into ticks of one length. */
export class TickClock {
  private owedSeconds = 0;

  add(elapsedSeconds: number): void {
    this.owedSeconds += Math.max(0, Math.min(MAX_CATCH_UP_SECONDS, elapsedSeconds));
  }

  /** Returns whether a tick is due, and counts it as played. */
  takeTick(): boolean {
    if (this.owedSeconds + SLACK_SECONDS < TICK_SECONDS) return false;
    this.owedSeconds = Math.max(0, this.owedSeconds - TICK_SECONDS);
    return true;
  }

  /** How long before the present the last tick taken falls. */
  get secondsAgo(): number {
    return this.owedSeconds;
  }

  /** How far the present is into the next tick, from 0 to 1. */
  get blend(): number {
    return this.owedSeconds / TICK_SECONDS;
  }
}
