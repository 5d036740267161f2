// `window.clangor.snapshot()` is a promise to overlays and outside tests: add to it, but never rename or remove.

import type { MatchScene } from '../match/session.ts';
import type { NetStats, Transport } from '../net/client/room-client.ts';
import type { DeviceKind } from '../settings/bindings/controls-help.ts';
import type { Phase } from '../shell/activity.ts';
import type { App } from '../shell/app.ts';
import type { EventSnapshot } from '../shell/event-history.ts';
import { assetOf } from '../sim/objects/kinds.ts';
import { objectPoseCodec, solveObjectPose } from '../sim/objects/object-pose.ts';
import { ticksLeftOf } from '../sim/rules/referee.ts';
import { isScored } from '../sim/rules/standings.ts';
import { idOrNull, NONE } from '../sim/specs.ts';
import { type Fighter, isInArena } from '../sim/state/fighter.ts';
import type { GameObject } from '../sim/state/object.ts';
import { mainSideOf, specOf, weaponOf } from '../sim/state/world.ts';
import { fighterName } from '../ui/text/participants.ts';
import { secondsIn } from '../ui/text/wording.ts';

interface FighterSnapshot {
  id: number;
  team: number;
  bot: boolean;
  position: [x: number, y: number, z: number];
  yaw: number;
  percent: number;
  stocks: number;
  points: number | null;
  stamina: number;
  grounded: boolean;
  name: string;
  fighter: string;
  weapon: string;
}

interface ObjectSnapshot {
  id: number;
  kind: string;
  holder: number | null;
  position: [x: number, y: number, z: number];
}

interface LinkSnapshot {
  transport: Transport;
  pingMs: number;
  lossPercent: number;
}

export interface Snapshot {
  tick: number;
  phase: Phase;
  device: DeviceKind;
  you: number | null;
  viewYaw: number;
  fighters: FighterSnapshot[];
  objects: ObjectSnapshot[];
  events: EventSnapshot[];
  secondsLeft: number | null;
  wave: number | null;
  link: LinkSnapshot | null;
}

function fighterSnapshot(scene: MatchScene, fighter: Fighter): FighterSnapshot {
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
    points: isScored(world) ? world.mode.pointsOf(world, fighter) : null,
    stamina,
    grounded,
    name: fighterName(scene, id),
    fighter: specOf(world, fighter).id,
    weapon: weaponOf(world, fighter, mainSideOf(world, fighter)).id,
  };
}

/** Null for one that is not in the arena. What is in a hand is at the fist, and a driven vehicle under its crew. */
function objectSnapshot({ world, poses }: MatchScene, object: GameObject, id: number): ObjectSnapshot | null {
  const holder = object.holder === NONE ? null : world.fighters[object.holder];
  if (object.type === 'vacant' || (holder && !isInArena(holder))) return null;
  const pose = solveObjectPose(objectPoseCodec.create(), world, object);
  const carried =
    holder &&
    (poses[holder.id].arms[holder.item === id ? object.hand : holder.held.indexOf(id)]?.end ?? holder.position);
  const { x, y, z } = !pose.present && carried ? carried : pose.position;
  return { id, kind: assetOf(world.content, object).id, holder: holder?.id ?? null, position: [x, y, z] };
}

const linkSnapshot = ({ transport, pingSeconds, loss }: NetStats): LinkSnapshot => ({
  transport,
  pingMs: Math.max(0, Math.round(pingSeconds * 1000)),
  lossPercent: Math.round(loss * 1000) / 10,
});

export function takeSnapshot({ match, activity, device }: App): Snapshot {
  const { session: scene, history } = match;
  const { world, you } = scene;
  const ticksLeft = ticksLeftOf(world);
  return {
    tick: world.tick,
    phase: match.isHeld && match.view.loading && !activity.isPaused ? 'menu' : activity.phase,
    device: device.kind,
    you: idOrNull(you),
    viewYaw: device.viewYaw,
    fighters: world.fighters
      .filter(({ status }) => status !== 'vacant')
      .map((fighter) => fighterSnapshot(scene, fighter)),
    objects: scene.world.objects.flatMap((object, id) => objectSnapshot(scene, object, id) ?? []),
    events: history.copy(),
    secondsLeft: Number.isFinite(ticksLeft) ? secondsIn(ticksLeft) : null,
    wave: world.mode.wavesOf?.(world).number ?? null,
    link: activity.netStats ? linkSnapshot(activity.netStats) : null,
  };
}

export function publishSnapshots(app: App): void {
  const snapshot = (): Snapshot => takeSnapshot(app);
  Object.defineProperty(window, 'clangor', { value: Object.freeze({ snapshot }), enumerable: true });
}
