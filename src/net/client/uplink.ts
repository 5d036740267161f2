// Makes the local player's intent for each tick, and sends it until the room has it. It outlasts the rounds of a room,
// whose ticks run on from one to the next.

import type { IntentSource } from '../../match/session.ts';
import { createIntent, type Intent } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time.ts';
import { asReceived, encodeIntents, MAX_BATCH } from '../wire/intent-wire.ts';
import { SNAPSHOT_TICKS } from '../wire/protocol.ts';
import type { Snapshot } from '../wire/snapshot-wire.ts';
import { ClientClock } from './timing.ts';

/** A frame makes no more intents than this. Any ticks before those are skipped. */
const MAX_TICKS_A_FRAME = 13;
const KEPT_SENDS = 128;
/** As datagrams, each intent also goes with this many of the next, so that a loss costs a tick and not a round trip. */
const REPEATS = 3;
/** One that the room should have acknowledged this long ago is sent again, with all after it, and again as often. */
const OVERDUE_TICKS = 4;
/** A page that draws no frames still says what it has been sent, after this many ticks' snapshots. */
const UNACKED_TICKS = 16;

export class Uplink {
  readonly timing = new ClientClock();
  /** Whether intents go as datagrams. */
  isLossy = false;
  /** The last tick that an intent was made for, and the first since any were skipped. */
  private tick = 0;
  private runTick = 0;
  private heardTick = 0;
  private snapshotTick = 0;
  private ackedTick = 0;
  private resentAt = 0;
  private sequence = 0;
  private readonly sends = Array.from({ length: KEPT_SENDS }, () => ({
    tick: 0,
    dueAt: 0,
    sentAt: 0,
    intent: createIntent(),
  }));
  private readonly send: (bytes: Uint8Array) => void;

  constructor(send: (bytes: Uint8Array) => void) {
    this.send = send;
  }

  get blend(): number {
    return clamp(this.timing.own - this.tick, 0, 1);
  }

  noteSnapshot({ tick, heardTick, timedTick, spareTicks }: Snapshot): void {
    this.timing.noteSnapshot(tick);
    this.snapshotTick = tick;
    this.heardTick = heardTick;
    const sent = this.sends[timedTick % KEPT_SENDS];
    if (timedTick > 0 && sent.tick === timedTick)
      this.timing.noteReceipt(sent.dueAt, sent.sentAt, timedTick - spareTicks);
    if (tick - this.ackedTick >= UNACKED_TICKS) this.sendFrom(this.tick + 1);
  }

  /** `play` is given each new tick and its intent, before the next is asked for. */
  advance(elapsedSeconds: number, source: IntentSource, play: (tick: number, intent: Intent) => void): void {
    const { timing } = this;
    const elapsed = elapsedSeconds * TICKS_PER_SECOND;
    if (timing.advance(elapsed)) for (const sent of this.sends) sent.tick = 0;
    // When time leaps, the player has not lived through the ticks that it leapt.
    const count = Math.min(Math.floor(timing.own) - this.tick, Math.ceil(elapsed) + 1, MAX_TICKS_A_FRAME);
    if (count <= 0) return;

    const firstTick = Math.floor(timing.own) - count + 1;
    if (firstTick !== this.tick + 1) this.runTick = firstTick;
    this.tick = Math.floor(timing.own);
    for (let tick = firstTick; tick <= this.tick; tick++) {
      const ticksAgo = timing.own - tick;
      const { intent } = Object.assign(this.sends[tick % KEPT_SENDS], {
        tick,
        dueAt: timing.now - ticksAgo,
        sentAt: timing.now,
      });
      source(intent, ticksAgo * TICK_SECONDS);
      intent.seenTick = Math.round(timing.view - ticksAgo);
      asReceived(intent, tick);
      play(tick, intent);
    }
    this.sendFrom(this.isResendDue() ? 0 : firstTick - (this.isLossy ? REPEATS : 0));
  }

  private isResendDue(): boolean {
    const { now, pingSeconds } = this.timing;
    const oldest = this.sends[Math.max(this.heardTick + 1, this.runTick) % KEPT_SENDS];
    const dueAt =
      Math.max(oldest.sentAt + pingSeconds * TICKS_PER_SECOND + SNAPSHOT_TICKS, this.resentAt) + OVERDUE_TICKS;
    if (now >= dueAt) this.resentAt = now;
    return now >= dueAt;
  }

  private sendFrom(wantedTick: number): void {
    const { tick: lastTick, runTick, snapshotTick: ackedTick } = this;
    const intents = [];
    const firstTick = Math.max(wantedTick, runTick, Math.min(this.heardTick + 1, lastTick), lastTick - MAX_BATCH + 1);
    for (let tick = firstTick; tick <= lastTick; tick++) intents.push(this.sends[tick % KEPT_SENDS].intent);
    this.ackedTick = ackedTick;
    this.send(encodeIntents({ sequence: this.sequence++, ackedTick, lastTick, runTick }, intents));
  }
}
