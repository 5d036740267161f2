// Slow motion for a player in VR. A real arm cannot be slowed, and slower ticks would read a lazy swing as a heavy and
// a brisk one as a jump in the tracking. So the ticks go on at their own rate, and everyone else sits most of them out
// in hitstop, which holds a body still and leaves it open to hits.

import type { MatchScene } from '../../match/session.ts';
import { mixObjectPoses, type ObjectPose, objectPoseCodec } from '../../sim/objects/object-pose.ts';
import { isInRangeOf, objectsOf } from '../../sim/objects/pool.ts';
import { readPose } from '../../sim/pose/history.ts';
import { createPose, mixPoses, type Pose } from '../../sim/pose/pose.ts';
import { holdCooldowns } from '../../sim/rules/waiting.ts';
import { NONE } from '../../sim/specs.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';

function sitOut(world: World, fighter: Fighter): void {
  fighter.hitstopTicks++;
  holdCooldowns(world, fighter);
  // Projectiles and fields keep moving through hitstop, so they are put back to their latest tick.
  for (const effect of objectsOf(world, fighter.id, 'effect')) {
    if (effect.ageTicks > 0 && effect.holder === NONE) effect.ageTicks--;
  }
}

export class SlowedRivals {
  private readonly world: World;
  private readonly you: number;
  /** By fighter id: the pose from which its latest move set out. */
  private readonly posesBefore: Pose[];
  private readonly objectPosesBefore: ObjectPose[];
  private heldTicks = 0;

  constructor(world: World, you: number) {
    this.world = world;
    this.you = you;
    this.posesBefore = world.fighters.map(createPose);
    this.objectPosesBefore = world.objects.map(() => objectPoseCodec.create());
    this.setOut();
  }

  /** Call it before each tick. Returns whether the rivals sit that tick out. */
  hold(slowness: number): boolean {
    if (++this.heldTicks >= slowness) {
      this.setOut();
      return false;
    }
    for (const fighter of this.world.fighters) {
      if (fighter.id !== this.you && isInArena(fighter)) sitOut(this.world, fighter);
    }
    return true;
  }

  /** The rivals' next move begins from where they are now. */
  setOut(): void {
    const { world } = this;
    this.heldTicks = 0;
    for (const { id } of world.fighters) readPose(this.posesBefore[id], world.poses, id, world.tick);
    for (const [id, pose] of this.objectPosesBefore.entries()) readPose(pose, world.objectPoses, id, world.tick);
  }

  /** Spreads each of the rivals' moves over the ticks that they sit out after it. */
  blendPoses({ poses, objectPoses, blend }: MatchScene, slowness: number): void {
    const { world, you } = this;
    const t = Math.min(1, (this.heldTicks + blend) / slowness);
    for (const [id, pose] of poses.entries()) {
      if (id !== you) mixPoses(readPose(pose, world.poses, id, world.tick), this.posesBefore[id], t);
    }
    for (const [id, pose] of objectPoses.entries()) {
      if (isInRangeOf(you, id)) continue;
      mixObjectPoses(readPose(pose, world.objectPoses, id, world.tick), this.objectPosesBefore[id], t);
    }
  }
}
