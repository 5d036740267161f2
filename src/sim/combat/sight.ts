// Each player's blows and blocks are judged against the others as that player saw them.

import { clamp } from '../math/scalar.ts';
import { distance, type Vec3 } from '../math/vec3.ts';
import { isPresentAt, readPose } from '../pose/history.ts';
import { createPose, type Pose } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { MAX_LAG_TICKS } from '../time.ts';

/** A body's motion during one of a viewer's ticks. */
export interface Motion {
  readonly from: Pose;
  readonly to: Pose;
}

/** A fighter, with its motion on this tick as somebody saw it. */
export interface Combatant extends Motion {
  readonly fighter: Fighter;
}

export const createMotion = (): Motion => ({ from: createPose(), to: createPose() });

/** A view that leaps ahead, as after a stall, sweeps over no more than this. */
const MAX_SWEEP_TICKS = 3;

export const seenTickOf = (world: World, viewer: Fighter): number => world.tick - viewer.lagTicks;

/** A fighter who has just spawned has no previous pose to sweep from. */
export const sweptFrom = ({ poses }: World, id: number, fromTick: number, toTick: number): number =>
  isPresentAt(poses, id, fromTick) ? fromTick : toTick;

function setMotion(out: Motion, world: World, id: number, fromTick: number, toTick: number): Motion {
  readPose(out.to, world.poses, id, toTick);
  readPose(out.from, world.poses, id, sweptFrom(world, id, fromTick, toTick));
  return out;
}

/** Everyone sees their own fighter without delay. */
export const ownMotion = (out: Motion, world: World, { id }: Fighter): Motion =>
  setMotion(out, world, id, world.tick - 1, world.tick);

export function seenMotion(out: Motion, world: World, viewer: Fighter, { id }: Fighter): Motion {
  const seenTick = seenTickOf(world, viewer);
  const oldest = Math.max(seenTick - MAX_SWEEP_TICKS, world.tick - MAX_LAG_TICKS - 1);
  return setMotion(out, world, id, clamp(world.tick - 1 - viewer.previousLagTicks, oldest, seenTick), seenTick);
}

/** Whether two points, each moving in a line during the tick, could come within `metres` of each other. */
export function mayComeWithin(metres: number, aFrom: Vec3, aTo: Vec3, bFrom: Vec3, bTo: Vec3): boolean {
  const spare = distance(aTo, bTo) - metres;
  return spare <= 0 || spare <= distance(aFrom, aTo) + distance(bFrom, bTo);
}
