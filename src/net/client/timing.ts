// A client has two clocks. Its own fighter is ahead of the server, by just enough for each intent to arrive before
// its tick. Everyone else is behind, by just enough for there always to be a snapshot to move towards. All times here
// are in ticks, and `now` is the sum of the client's own frames: no clock is read.

import { clamp } from '../../sim/math/scalar.ts';
import { MAX_LAG_TICKS, TICK_SECONDS } from '../../sim/time.ts';
import { Delays } from '../wire/delays.ts';
import { SNAPSHOT_TICKS } from '../wire/protocol.ts';

/** Delays that keep coming are waited for, up to this far beyond the usual, and as far as lag can be made up for. */
const COVER_TICKS = { least: 3, most: 11 } as const;

/** Room for a delay a little longer than any seen lately. */
const SPARE_INTENT_TICKS = 0.75;
const SPARE_VIEW_TICKS = 0.25;
/** Until an intent has been answered, the way there and back is taken to be this short. It is quick to correct upward. */
const FIRST_LEAD_TICKS = 5;
/** With no snapshot from the server, the local fighter goes no farther ahead than this. */
export const MAX_LEAD_TICKS = 60;
/** A snapshot this much earlier than usual means that our own clock has lost time, as in a hidden tab. */
const LOST_TIME_TICKS = 8;

/** A time that is a little off runs fast or slow by this fraction, which nobody sees. One far behind leaps. */
const SLEW = 0.06;
const FAST_SLEW = 0.4;
const LEAP_TICKS = 5;

function follow(time: number, target: number, elapsed: number): number {
  const error = target - (time + elapsed);
  if (error > LEAP_TICKS) return target;
  const slew = (error < -LEAP_TICKS ? FAST_SLEW : SLEW) * elapsed;
  return time + elapsed + clamp(error, -slew, slew);
}

export class ClientClock {
  now = 0;
  /** The server tick that the local fighter has reached, and the one at which the others are seen. Both are fractional. */
  own = 0;
  view = 0;
  private newestTick = 0;
  private newestTickLastFrame = 0;
  /** Our time when a newer snapshot came, less the tick that had to last until then. */
  private readonly down = new Delays();
  /** The server's time when an intent came, less ours when it was due to be made. */
  private readonly up = new Delays();
  private readonly roundTrips = new Delays();

  get pingSeconds(): number {
    return this.roundTrips.usual * TICK_SECONDS;
  }

  private get coverTicks(): number {
    return clamp((MAX_LAG_TICKS - this.up.usual - this.down.usual) / 2, COVER_TICKS.least, COVER_TICKS.most);
  }

  noteSnapshot(tick: number): void {
    this.newestTick = tick;
  }

  /** An intent was due at `dueAt` and left at `sentAt`, by our clock, and arrived at `arrivedAt` by the server's. */
  noteReceipt(dueAt: number, sentAt: number, arrivedAt: number): void {
    this.up.add(arrivedAt - dueAt, this.now, this.coverTicks);
    this.roundTrips.add(Math.max(0, this.now - sentAt - (this.newestTick - arrivedAt)), this.now);
  }

  /** Returns whether the clocks had to be matched anew, which makes earlier times meaningless. */
  advance(elapsed: number): boolean {
    this.now += elapsed;
    const rematched = this.measureDownlink();
    if (!this.down.isKnown) return rematched;
    const lead = this.up.isKnown ? this.up.recurring + SPARE_INTENT_TICKS : FIRST_LEAD_TICKS - this.down.usual;
    this.own = Math.min(follow(this.own, this.now + lead, elapsed), this.newestTick + MAX_LEAD_TICKS);
    this.view = Math.min(
      follow(this.view, this.now - this.down.recurring - SPARE_VIEW_TICKS, elapsed),
      this.newestTick,
    );
    return rematched;
  }

  private measureDownlink(): boolean {
    if (this.newestTick === this.newestTickLastFrame) return false;
    const freshest = this.now - (this.newestTick - SNAPSHOT_TICKS);
    const rematched = !this.down.isKnown || freshest < this.down.usual - LOST_TIME_TICKS - this.frameSpread;
    if (rematched) {
      this.down.forget();
      this.up.forget();
    }
    this.down.add(rematched ? freshest : this.now - this.newestTickLastFrame, this.now, this.coverTicks);
    this.newestTickLastFrame = this.newestTick;
    return rematched;
  }

  /** On slow frames several snapshots come at once, and the freshest is that much earlier than usual by rights. */
  private get frameSpread(): number {
    return Math.min(12, this.newestTick - this.newestTickLastFrame);
  }
}
