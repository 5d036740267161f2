// `window.clangor.snapshot()` is a promise to overlays and outside tests: add to it, but never rename or remove.
import type { Scene } from '../host/session.ts';
import type { EventKind, GameEvent } from '../sim/events.ts';
import { type Arc, NONE } from '../sim/specs.ts';
import type { DeviceKind } from '../ui/controls-help.ts';
import type { Device } from './device.ts';

export type Phase = 'menu' | 'lobby' | 'countdown' | 'fight' | 'paused' | 'over';

interface FighterSnapshot {
  id: number;
  team: number;
  bot: boolean;
  position: [x: number, y: number, z: number];
  yaw: number;
  percent: number;
  stocks: number;
  stamina: number;
  grounded: boolean;
}

interface EventSnapshot {
  tick: number;
  kind: EventKind;
  attacker: number | null;
  target: number | null;
  heavy: boolean;
  arc: Arc;
}

export interface Snapshot {
  tick: number;
  phase: Phase;
  device: DeviceKind;
  you: number | null;
  viewYaw: number;
  fighters: FighterSnapshot[];
  events: EventSnapshot[];
}

const KEPT_EVENTS = 256;

const idOrNull = (id: number): number | null => (id === NONE ? null : id);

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

export function takeSnapshot(
  { world, seats, you }: Scene,
  history: EventHistory,
  phase: Phase,
  device: Device,
): Snapshot {
  return {
    tick: world.tick,
    phase,
    device: device.kind,
    you: idOrNull(you),
    viewYaw: device.viewYaw,
    fighters: world.fighters
      .filter(({ status }) => status !== 'vacant')
      .map(({ id, team, position: { x, y, z }, yaw, percent, stocks, stamina, grounded }) => ({
        id,
        team,
        bot: seats[id].bot,
        position: [x, y, z],
        yaw,
        percent,
        stocks,
        stamina,
        grounded,
      })),
    events: history.copy(),
  };
}

export function publishSnapshots(snapshot: () => Snapshot): void {
  Object.defineProperty(window, 'clangor', { value: Object.freeze({ snapshot }), enumerable: true });
}
