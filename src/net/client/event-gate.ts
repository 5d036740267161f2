// Decides when each event is shown, and that it is shown once. What the local fighter does is predicted, predicted again
// after every snapshot, and finally reported by the server; whichever report comes first is shown.

import type { EventKind, GameEvent } from '../../sim/events.ts';
import { isResult } from '../../sim/events.ts';
import { NONE } from '../../sim/specs.ts';

/** A correction may shift an event by a hitstop, or by as long as a stall held up its intent. */
const SAME_EVENT_TICKS = 30;
/** Longer than reconciliation can go on predicting an event again. */
const REMEMBERED_TICKS = 180;
/** After a hidden tab, what happened longer ago than this is not worth a spark. */
const STALE_TICKS = 60;
/** It is still worth a line in the page's record of events, which is this long. */
const KEPT_MISSED = 256;

interface SeenEvent {
  readonly event: GameEvent;
  /** The latest pass that this was matched in, so that two like events in one pass are not taken for one. */
  pass: number;
  /** Whether the server has reported it, after which it is never predicted again. */
  confirmed: boolean;
}

/** Moves the events of ticks up to `lastTick`, keeping their order. */
function moveUpTo(out: GameEvent[], from: GameEvent[], lastTick = Number.POSITIVE_INFINITY): void {
  let kept = 0;
  for (const event of from) {
    if (event.tick <= lastTick) out.push(event);
    else from[kept++] = event;
  }
  from.length = kept;
}

/** What only the server can grant a hand. */
const GRANTED: readonly EventKind[] = ['grab', 'shrug', 'throw', 'pickUp', 'disarm'];

/** The local fighter is corrected at once, so its events cannot wait for the interpolation delay. Nor need its verdicts. */
const isUrgent = ({ kind, attacker, target }: GameEvent, you: number): boolean =>
  target === you ? kind !== 'contact' : attacker === you && (isResult(kind) || GRANTED.includes(kind));

export class EventGate {
  private readonly waiting: GameEvent[] = [];
  private readonly ready: GameEvent[] = [];
  private readonly missed: GameEvent[] = [];
  private readonly lastSent: SeenEvent[] = [];
  private pass = 0;

  /** Call it before the local fighter's recent ticks are played again. */
  beginReplay(): void {
    this.pass++;
  }

  predicted(event: GameEvent): void {
    const lastSent = this.findSeen(event, (each) => each.pass !== this.pass && !each.confirmed);
    if (lastSent) {
      lastSent.pass = this.pass;
      return;
    }
    this.lastSent.push({ event, pass: this.pass, confirmed: false });
    this.ready.push(event);
  }

  reported(event: GameEvent, you: number): void {
    const lastSent = this.findSeen(event, (each) => !each.confirmed);
    if (lastSent) lastSent.confirmed = true;
    else if (you !== NONE && isUrgent(event, you)) this.ready.push(event);
    else this.waiting.push(event);
  }

  /** Sets aside what is too old to show, so that no sparks pile up while no frames are drawn. */
  expire(tick: number): void {
    const { missed, lastSent } = this;
    moveUpTo(missed, this.ready, tick - STALE_TICKS);
    moveUpTo(missed, this.waiting, tick - STALE_TICKS);
    if (missed.length > KEPT_MISSED) missed.splice(0, missed.length - KEPT_MISSED);
    let kept = 0;
    for (const each of lastSent) if (each.event.tick > tick - REMEMBERED_TICKS) lastSent[kept++] = each;
    lastSent.length = kept;
  }

  releaseMissed(out: GameEvent[]): void {
    moveUpTo(out, this.missed);
  }

  /** Moves to `out` whatever is due now that the others are seen at `viewTick`. */
  release(out: GameEvent[], viewTick: number): void {
    moveUpTo(out, this.waiting, viewTick);
    moveUpTo(out, this.ready);
  }

  private findSeen(event: GameEvent, isOpen: (lastSent: SeenEvent) => boolean): SeenEvent | undefined {
    return this.lastSent.find((lastSent) => isOpen(lastSent) && isSame(lastSent.event, event));
  }
}

const isSame = (a: GameEvent, b: GameEvent): boolean =>
  a.kind === b.kind &&
  a.attacker === b.attacker &&
  a.target === b.target &&
  a.hand === b.hand &&
  a.detail === b.detail &&
  a.missile === b.missile &&
  Math.abs(a.tick - b.tick) <= SAME_EVENT_TICKS;
