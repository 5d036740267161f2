// The world as the server has reported it: a short run of frames, and a pose for every tick between.
import { objectPoseCodec, solveObjectPose } from '../../sim/objects/object-pose.ts';
import { isInRangeOf } from '../../sim/objects/pool.ts';
import { HISTORY_TICKS, type History, keepPose, readPose } from '../../sim/pose/history.ts';
import { createPose } from '../../sim/pose/pose.ts';
import { solvePose } from '../../sim/pose/solve.ts';
import { twinOf, type World } from '../../sim/state/world.ts';
import { WireError } from './bits.ts';
import { type Frame, unpackFrame } from './frame.ts';
import { expectValidWorld } from './validation.ts';

const _poses = [createPose(), createPose()];
const _objectPoses = [objectPoseCodec.create(), objectPoseCodec.create()];

export class Timeline {
  /** The oldest first. */
  private readonly frames: { readonly tick: number; readonly frame: Frame }[] = [];
  /** The frame that is being added. */
  private readonly arriving: World;

  /** Poses are kept in `world`'s own history, where the prediction finds them as the server would. */
  constructor(world: World) {
    this.arriving = twinOf(world);
  }

  get newest(): Frame | null {
    return this.frames.at(-1)?.frame ?? null;
  }

  get newestTick(): number {
    return this.frames.at(-1)?.tick ?? 0;
  }

  /** Keeps a copy of the frame, and poses all in it that `you` does not predict. */
  add(frame: Frame, you: number): void {
    const { arriving } = this;
    unpackFrame(arriving, frame);
    if (arriving.tick <= this.newestTick) throw new WireError('a snapshot is out of order');
    expectValidWorld(arriving);
    for (const fighter of arriving.fighters) {
      if (fighter.id === you) continue;
      solvePose(_poses[0], arriving, fighter);
      this.addPoses(arriving.poses, fighter.id, _poses);
    }
    for (const [id, object] of arriving.objects.entries()) {
      if (isInRangeOf(you, id) && object.type !== 'weapon') continue;
      solveObjectPose(_objectPoses[0], arriving, object);
      this.addPoses(arriving.objectPoses, id, _objectPoses);
    }
    if (this.frames.length === HISTORY_TICKS) this.frames.shift();
    this.frames.push({ tick: arriving.tick, frame: frame.slice() });
  }

  /** The nearest moment to `tick` that is still kept. */
  clamp(tick: number): number {
    return Math.max(tick, this.frames[0].tick, this.newestTick - HISTORY_TICKS + 1);
  }

  /** The last frame at or before that moment. */
  frameAt(tick: number): Frame {
    const at = this.clamp(tick);
    return (this.frames.findLast((kept) => kept.tick <= at) ?? this.frames[0]).frame;
  }

  /** Keeps the pose that has `arrived`, and one for each tick since the frame before. The second record is scratch. */
  private addPoses<T extends { present: boolean }>(history: History<T>, id: number, [arrived, between]: T[]): void {
    const { tick } = this.arriving;
    const fromTick = this.frames.length > 0 && tick - this.newestTick < HISTORY_TICKS ? this.newestTick : null;
    keepPose(history, id, tick, arrived);
    for (let at = Math.max(0, (fromTick ?? tick - HISTORY_TICKS) + 1); at < tick; at++) {
      if (readPose(between, history, id, tick).present && fromTick !== null) {
        history.mix(between, readPose(history.earlier, history, id, fromTick), (at - fromTick) / (tick - fromTick));
      }
      keepPose(history, id, at, between);
    }
  }
}
