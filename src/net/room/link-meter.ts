// What the room has measured of one member's link. A client says what it was seeing, and is believed only as far as this allows.
import { Delays } from '../wire/delays.ts';
import { LossMeter } from '../wire/loss-meter.ts';

/** A fair client is this much farther behind than its round trip: between two snapshots, and ahead of a tick. */
const BUFFER_TICKS = 7;

export class LinkMeter {
  /** The newest snapshot that they have. */
  ackedTick = 0;
  readonly loss = new LossMeter();
  /** From a snapshot's leaving to the first word that it has arrived. */
  private readonly roundTrips = new Delays();

  get roundTripTicks(): number {
    return this.roundTrips.usual;
  }

  /** Jitter counts twice, since a client buffers for it in each direction, and one round trip may meet it in only one. */
  get mostLagTicks(): number {
    const { usual, worst, isKnown } = this.roundTrips;
    return isKnown ? Math.ceil(usual + 2 * (worst - usual)) + BUFFER_TICKS : Number.POSITIVE_INFINITY;
  }

  note(sequence: number, ackedTick: number, now: number): void {
    this.loss.note(sequence);
    if (ackedTick <= this.ackedTick || ackedTick > now) return;
    this.ackedTick = ackedTick;
    this.roundTrips.add(now - ackedTick, now);
  }

  /** They may be on a page that has nothing yet. */
  restart(): void {
    this.ackedTick = 0;
    this.loss.restart();
  }
}
