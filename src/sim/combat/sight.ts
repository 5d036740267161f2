// Each player's blows and blocks are judged against the others as that player saw them.
import { clamp } from '../math/scalar.ts';
import { distance } from '../math/vec3.ts';
import { createPose, type Pose } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import { poseAt, type World } from '../state/world.ts';
import { MAX_LAG_TICKS } from '../time.ts';

/** A body's motion during one of a viewer's ticks. */
export interface Motion {
  from: Pose;
  to: Pose;
}

export const createMotion = (): Motion => ({ from: createPose(), to: createPose() });

/** A view that leaps ahead, as after a stall, sweeps over no more than this. */
const MAX_SWEEP_TICKS = 3;
/** Two fighters whose hips are farther apart than this, after their motion is allowed for, cannot touch. */
const CONTACT_RANGE_METRES = 6;

export const seenTickOf = (world: World, viewer: Fighter): number => world.tick - viewer.lagTicks;

function setMotion(out: Motion, world: World, id: number, fromTick: number, toTick: number): Motion {
  const from = poseAt(world, id, fromTick);
  out.to = poseAt(world, id, toTick);
  out.from = from.present ? from : out.to;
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

export function mayTouch(a: Motion, b: Motion): boolean {
  if (!a.to.present || !b.to.present) return false;
  const moved = distance(a.from.hips, a.to.hips) + distance(b.from.hips, b.to.hips);
  return distance(a.to.hips, b.to.hips) <= CONTACT_RANGE_METRES + moved;
}
