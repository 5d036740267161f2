// One player's intents, each played once and in order. A fighter whose next intent is late waits for it and then catches
// up, so a late swing is still a swing, and what the client predicted still comes true. Nobody plays more intents than
// there have been ticks, so a fast clock gains nothing.

import { createIntent, type Intent, intentCodec, PRESENT } from '../../sim/intent.ts';
import type { IntentHeader } from '../wire/intent-wire.ts';
import { isStirring } from './attendance.ts';

/** An intent for a tick farther ahead than this is dropped. */
const MAX_EARLY_TICKS = 63;
/** A fighter falls no farther behind than this. Then it goes on as it was going for a moment, and is left idle. */
const MAX_BEHIND_TICKS = 20;
const MAX_REPEAT_TICKS = 24;
/** Longer than any stall: the page is hidden, or its link is dead and nobody has noticed yet. */
const SILENT_TICKS = 120;

export class IntentQueue {
  /** The last tick whose intent has been played or done without, and the last before which none is still to come. */
  playedTick = 0;
  heardTick = 0;
  /** The last tick on which the player did something. */
  stirredTick = 0;
  /** Of the intents since the last snapshot, the one that came with the least time to spare. */
  readonly timing = { timedTick: 0, spareTicks: 0 };
  private readonly slots = Array.from({ length: MAX_EARLY_TICKS + MAX_BEHIND_TICKS + 2 }, () => ({
    tick: 0,
    intent: createIntent(),
  }));
  private readonly latest = createIntent();
  private heardButtons = 0;
  /** Presses that came too late for their own tick. They are made on the next, so that no tap is lost. */
  private missedPresses = 0;
  private repeats = MAX_REPEAT_TICKS + 1;

  /** Whether the page has stopped sending, as a hidden one does. */
  get hasLapsed(): boolean {
    return this.repeats > MAX_REPEAT_TICKS;
  }

  get isSilent(): boolean {
    return this.repeats > SILENT_TICKS;
  }

  /** `intents` are the newest first. `now` is the server's time in ticks, with the fraction of the next that has passed. */
  add({ lastTick, runTick }: IntentHeader, intents: readonly Intent[], now: number): void {
    if (intents.length === 0) return;
    if (lastTick > now + MAX_EARLY_TICKS) {
      this.time(lastTick, now);
      return;
    }
    this.heardTick = Math.max(this.heardTick, runTick - 1);
    for (let tick = lastTick - intents.length + 1; tick <= lastTick; tick++) {
      const intent = intents[lastTick - tick];
      const slot = this.slotOf(tick);
      if (tick <= this.heardTick || slot.tick === tick) continue;
      this.time(tick, now);
      const before = this.slotOf(tick - 1);
      if (before.tick === tick - 1 && isStirring(before.intent, intent)) this.stirredTick = Math.floor(now);
      slot.tick = tick;
      intentCodec.copy(slot.intent, intent);
      if (tick <= this.playedTick) {
        this.heardTick = tick;
        this.missedPresses |= intent.controls.buttons & ~this.heardButtons;
        intentCodec.copy(this.latest, intent);
        this.repeats = 0;
      }
      this.heardButtons = intent.controls.buttons;
    }
    while (this.slotOf(this.heardTick + 1).tick === this.heardTick + 1) this.heardTick++;
  }

  /** Gives the next intent as that of `tick` or, if it is late and the fighter `mayWait`, marks `out` as overdue. */
  take(out: Intent, tick: number, mayWait: boolean): void {
    if (this.hasLapsed) this.playedTick = Math.max(this.playedTick, tick - 1);
    const waits = mayWait && !this.hasLapsed && tick - this.playedTick <= MAX_BEHIND_TICKS;
    if (waits && !this.canPlay(tick)) out.overdue = true;
    else this.play(out);
  }

  /** Gives one more, if the fighter is still behind after `tick` and the next has come. */
  takeMore(out: Intent, tick: number): boolean {
    const more = this.canPlay(tick);
    if (more) this.play(out);
    return more;
  }

  /** For a client that has started afresh, and may be at an earlier tick than it had reached before. */
  restart(): void {
    this.heardTick = 0;
    for (const slot of this.slots) slot.tick = 0;
  }

  private slotOf(tick: number): { tick: number; intent: Intent } {
    return this.slots[tick % this.slots.length];
  }

  private time(tick: number, now: number): void {
    const { timing } = this;
    if (timing.timedTick === 0 || tick - now < timing.spareTicks)
      Object.assign(timing, { timedTick: tick, spareTicks: tick - now });
  }

  private canPlay(tick: number): boolean {
    const next = this.playedTick + 1;
    return next <= tick && (next <= this.heardTick || this.slotOf(next).tick === next);
  }

  /** A tick that the client skipped, or that never came, is like the one before. */
  private play(out: Intent): void {
    const slot = this.slotOf(++this.playedTick);
    if (slot.tick === this.playedTick) {
      intentCodec.copy(this.latest, slot.intent);
      this.repeats = 0;
    } else if (++this.repeats > MAX_REPEAT_TICKS) {
      makeIdle(this.latest);
    }
    intentCodec.copy(out, this.latest);
    out.controls.buttons |= this.missedPresses;
    this.missedPresses = 0;
  }
}

/** The body stays as it stood, and hits on it need wait for nobody. */
function makeIdle(intent: Intent): void {
  Object.assign(intent.controls, { moveRight: 0, moveForward: 0, buttons: 0 });
  for (const grip of intent.tracking.grips) grip.tracked = false;
  intent.seenTick = PRESENT;
}
