// One player's intents, waiting for their ticks. A tick takes exactly one, so a client that runs its clock fast gains
// nothing, and one that falls silent holds nobody up.

import { createIntent, type Intent, intentCodec, PRESENT } from '../../sim/intent.ts';
import type { IntentAck } from '../wire/snapshot-wire.ts';

/** An intent for a tick farther ahead than this is dropped. */
const MAX_EARLY_TICKS = 63;
/** A missing intent is taken to be like the last for this long. After that the fighter is left idle. */
const MAX_REPEAT_TICKS = 24;
/** Longer than any stall: the page is hidden, or its link is dead and nobody has noticed yet. */
const SILENT_TICKS = 120;

export class IntentQueue {
  readonly receipt: IntentAck = { tick: 0, spareTicks: 0 };
  private readonly slots = Array.from({ length: MAX_EARLY_TICKS + 1 }, () => ({ tick: 0, intent: createIntent() }));
  private readonly latest = createIntent();
  private newestTick = 0;
  private newestButtons = 0;
  /** Presses that came too late for their own tick. They are made on the next, so that no tap is lost. */
  private missedPresses = 0;
  private repeats = 0;

  get isSilent(): boolean {
    return this.repeats > SILENT_TICKS;
  }

  /** `now` is the server's time in ticks: the last one played, and the fraction of the next that has passed. */
  add(tick: number, intent: Intent, now: number): void {
    if (this.receipt.tick === 0 || tick - now < this.receipt.spareTicks) {
      this.receipt.tick = tick;
      this.receipt.spareTicks = tick - now;
    }
    if (tick <= this.newestTick || tick > now + MAX_EARLY_TICKS) return;
    if (tick <= now) {
      this.missedPresses |= intent.controls.buttons & ~this.newestButtons;
      intentCodec.copy(this.latest, intent);
      this.repeats = 0;
    } else {
      const slot = this.slots[tick % this.slots.length];
      slot.tick = tick;
      intentCodec.copy(slot.intent, intent);
    }
    this.newestTick = tick;
    this.newestButtons = intent.controls.buttons;
  }

  take(out: Intent, tick: number): void {
    const slot = this.slots[tick % this.slots.length];
    if (slot.tick === tick) {
      intentCodec.copy(this.latest, slot.intent);
      this.repeats = 0;
    } else if (++this.repeats > MAX_REPEAT_TICKS) {
      makeIdle(this.latest);
    }
    intentCodec.copy(out, this.latest);
    out.controls.buttons |= this.missedPresses;
    this.missedPresses = 0;
  }

  /** For a client that has started afresh, and may be at an earlier tick than it had reached before. */
  restart(): void {
    this.newestTick = 0;
  }
}

/** The body stays as it stood, and hits on it need wait for nobody. */
function makeIdle(intent: Intent): void {
  Object.assign(intent.controls, { moveRight: 0, moveForward: 0, buttons: 0 });
  for (const grip of intent.tracking.grips) grip.tracked = false;
  intent.seenTick = PRESENT;
}
