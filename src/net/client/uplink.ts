// Makes the local player's intent for each tick, and sends it to be there in time. It outlasts the rounds of a room,
// whose ticks run on from one to the next.

import type { IntentSource } from '../../match/session.ts';
import { createIntent, type Intent } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time.ts';
import { asReceived, encodeIntents } from '../wire/intent-wire.ts';
import type { IntentAck } from '../wire/snapshot-wire.ts';
import { ClientClock } from './timing.ts';

/** A frame makes no more intents than this. Any ticks before those are skipped. */
const MAX_TICKS_A_FRAME = 13;
const KEPT_SENDS = 128;

export class Uplink {
  readonly timing = new ClientClock();
  /** The last tick that an intent was made for. */
  private tick = 0;
  private readonly batch = Array.from({ length: MAX_TICKS_A_FRAME }, createIntent);
  private readonly sends = Array.from({ length: KEPT_SENDS }, () => ({ tick: 0, dueAt: 0, sentAt: 0 }));
  private readonly send: (bytes: Uint8Array) => void;

  constructor(send: (bytes: Uint8Array) => void) {
    this.send = send;
  }

  get blend(): number {
    return clamp(this.timing.own - this.tick, 0, 1);
  }

  noteSnapshot(tick: number, receipt: IntentAck): void {
    this.timing.noteSnapshot(tick);
    const sent = this.sends[receipt.tick % KEPT_SENDS];
    if (receipt.tick > 0 && sent.tick === receipt.tick) {
      this.timing.noteReceipt(sent.dueAt, sent.sentAt, receipt.tick - receipt.spareTicks);
    }
  }

  /** `play` is given each new tick and its intent, before the next is asked for. */
  advance(elapsedSeconds: number, source: IntentSource, play: (tick: number, intent: Intent) => void): void {
    const { timing } = this;
    const elapsed = elapsedSeconds * TICKS_PER_SECOND;
    if (timing.advance(elapsed)) for (const sent of this.sends) sent.tick = 0;
    // When time leaps, the player has not lived through the ticks that it leapt.
    const count = Math.min(Math.floor(timing.own) - this.tick, Math.ceil(elapsed) + 1, MAX_TICKS_A_FRAME);
    if (count <= 0) return;

    this.tick = Math.floor(timing.own);
    const firstTick = this.tick - count + 1;
    for (let tick = firstTick; tick <= this.tick; tick++) {
      const intent = this.batch[tick - firstTick];
      const ticksAgo = timing.own - tick;
      source(intent, ticksAgo * TICK_SECONDS);
      intent.seenTick = Math.round(timing.view - ticksAgo);
      asReceived(intent, tick);
      Object.assign(this.sends[tick % KEPT_SENDS], { tick, dueAt: timing.now - ticksAgo, sentAt: timing.now });
      play(tick, intent);
    }
    this.send(encodeIntents(firstTick, this.batch.slice(0, count)));
  }
}
