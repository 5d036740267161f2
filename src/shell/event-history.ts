import type { EventKind, GameEvent } from '../sim/events.ts';
import { type Arc, idOrNull } from '../sim/specs.ts';

/** Part of `window.clangor.snapshot()`, so fields may be added but never renamed or removed. */
export interface EventSnapshot {
  tick: number;
  kind: EventKind;
  attacker: number | null;
  target: number | null;
  heavy: boolean;
  arc: Arc;
}

const KEPT_EVENTS = 256;

/** The latest events of one match, oldest first. */
export class EventHistory {
  private readonly kept: EventSnapshot[] = [];

  add(events: readonly GameEvent[]): void {
    for (const { tick, kind, attacker, target, heavy, arc } of events) {
      this.kept.push({ tick, kind, attacker: idOrNull(attacker), target: idOrNull(target), heavy, arc });
      if (this.kept.length > KEPT_EVENTS) this.kept.shift();
    }
  }

  copy(): EventSnapshot[] {
    return this.kept.map((event) => ({ ...event }));
  }
}
