// `window.clangor.snapshot()` is a promise to overlays and outside tests: add to it, but never rename or remove.
import type { Scene } from '../host/session.ts';
import type { EventKind, GameEvent } from '../sim/events.ts';
import { ticksLeftOf } from '../sim/match/referee.ts';
import { type Arc, idOrNull } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { mainSideOf, specOf, weaponOf } from '../sim/state/world.ts';
import type { DeviceKind } from '../ui/controls-help.ts';
import { fighterName } from '../ui/participants.ts';
import { secondsIn } from '../ui/wording.ts';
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
  name: string;
  fighter: string;
  weapon: string;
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
  secondsLeft: number | null;
  wave: number | null;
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

function fighterSnapshot(scene: Scene, fighter: Fighter): FighterSnapshot {
  const { world, seats } = scene;
  const { id, team, position, yaw, percent, stocks, stamina, grounded } = fighter;
  return {
    id,
    team,
    bot: seats[id].bot,
    position: [position.x, position.y, position.z],
    yaw,
    percent,
    stocks,
    stamina,
    grounded,
    name: fighterName(scene, id),
    fighter: specOf(world, fighter).id,
    weapon: weaponOf(world, fighter, mainSideOf(world, fighter)).id,
  };
}

export function takeSnapshot(scene: Scene, history: EventHistory, phase: Phase, device: Device): Snapshot {
  const { world, you } = scene;
  const ticksLeft = ticksLeftOf(world);
  return {
    tick: world.tick,
    phase,
    device: device.kind,
    you: idOrNull(you),
    viewYaw: device.viewYaw,
    fighters: world.fighters
      .filter(({ status }) => status !== 'vacant')
      .map((fighter) => fighterSnapshot(scene, fighter)),
    events: history.copy(),
    secondsLeft: Number.isFinite(ticksLeft) ? secondsIn(ticksLeft) : null,
    wave: world.rules.siege ? world.siege.wave : null,
  };
}

export function publishSnapshots(snapshot: () => Snapshot): void {
  Object.defineProperty(window, 'clangor', { value: Object.freeze({ snapshot }), enumerable: true });
}
