// Decides when each event is shown, and that it is shown once. What the local fighter does is predicted, predicted again
// after every snapshot, and finally reported by the server; whichever telling comes first is the one.
import type { GameEvent } from '../../sim/events.ts';
import { NONE } from '../../sim/specs.ts';

/** A correction may shift an event by a hitstop, or by as long as a stall held up its intent. */
const SAME_EVENT_TICKS = 30;
/** Longer than an event can go on being retold. */
const REMEMBERED_TICKS = 180;
/** After a hidden tab, what happened longer ago than this is not worth a spark. */
const STALE_TICKS = 60;
/** It is still worth a line in the page's record of events, which is this long. */
const KEPT_MISSED = 256;

interface Told {
  readonly event: GameEvent;
  /** The latest telling that this was matched in, so that two like events in one telling are not taken for one. */
  telling: number;
  /** Whether the server has reported it, after which it is never retold. */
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

export class EventGate {
  private readonly waiting: GameEvent[] = [];
  private readonly ready: GameEvent[] = [];
  private readonly missed: GameEvent[] = [];
  private readonly told: Told[] = [];
  private telling = 0;

  /** Call it before the local fighter's recent ticks are played again. */
  retell(): void {
    this.telling++;
  }

  predicted(event: GameEvent): void {
    const told = this.findTold(event, (each) => each.telling !== this.telling && !each.confirmed);
    if (told) {
      told.telling = this.telling;
      return;
    }
    this.told.push({ event, telling: this.telling, confirmed: false });
    this.ready.push(event);
  }

  reported(event: GameEvent, you: number): void {
    const told = this.findTold(event, (each) => !each.confirmed);
    if (told) told.confirmed = true;
    // The local fighter takes the server's word at once, so what befell it cannot wait for the others' time.
    else if (you !== NONE && event.target === you && event.kind !== 'contact') this.ready.push(event);
    else this.waiting.push(event);
  }

  /** Sets aside what is too old to show, so that no sparks pile up while no frames are drawn. */
  expire(tick: number): void {
    const { missed, told } = this;
    moveUpTo(missed, this.ready, tick - STALE_TICKS);
    moveUpTo(missed, this.waiting, tick - STALE_TICKS);
    if (missed.length > KEPT_MISSED) missed.splice(0, missed.length - KEPT_MISSED);
    let kept = 0;
    for (const each of told) if (each.event.tick > tick - REMEMBERED_TICKS) told[kept++] = each;
    told.length = kept;
  }

  releaseMissed(out: GameEvent[]): void {
    moveUpTo(out, this.missed);
  }

  /** Moves to `out` whatever is due now that the others are seen at `viewTick`. */
  release(out: GameEvent[], viewTick: number): void {
    moveUpTo(out, this.waiting, viewTick);
    moveUpTo(out, this.ready);
  }

  private findTold(event: GameEvent, isOpen: (told: Told) => boolean): Told | undefined {
    return this.told.find((told) => isOpen(told) && isSame(told.event, event));
  }
}

const isSame = (a: GameEvent, b: GameEvent): boolean =>
  a.kind === b.kind &&
  a.attacker === b.attacker &&
  a.target === b.target &&
  a.hand === b.hand &&
  a.detail === b.detail &&
  Math.abs(a.tick - b.tick) <= SAME_EVENT_TICKS;
