// The other fighters, as the server has reported them: a short run of frames, and a pose for every tick between.

import { HISTORY_TICKS, keepPose, readPose, readPoseBetween } from '../sim/pose/history.ts';
import { createPose, mixPoses, type Pose, poseCodec } from '../sim/pose/pose.ts';
import { solvePose } from '../sim/pose/solve.ts';
import { type Fighter, fighterCodec, isInArena } from '../sim/state/fighter.ts';
import { progressCodec, type World } from '../sim/state/world.ts';
import { WireError } from './bits.ts';
import { createFrame, type Frame, unpackFighter } from './frame.ts';
import { SNAPSHOT_TICKS } from './protocol.ts';
import { isSoundFighter, isSoundProgress } from './soundness.ts';

const KEPT_FRAMES = HISTORY_TICKS / SNAPSHOT_TICKS + 1;

const latest = createPose();
const between = createPose();
const arrived = createPose();

const progress = progressCodec.create();

interface Kept {
  tick: number;
  readonly frame: Frame;
}

export class Timeline {
  /** The oldest first. */
  private readonly frames: Kept[] = [];
  /** By fighter, the frame that it was last read from. Several pictures are drawn from each. */
  private readonly readTicks: number[] = [];
  /** The frame that is being added. */
  private readonly arriving: readonly Fighter[];
  private readonly world: World;

  /** Poses are kept in `world`'s own history, where the prediction finds them as the server would. */
  constructor(world: World) {
    this.world = world;
    this.arriving = world.fighters.map(() => fighterCodec.create());
  }

  get newest(): Frame | null {
    return this.frames.at(-1)?.frame ?? null;
  }

  get newestTick(): number {
    return this.frames.at(-1)?.tick ?? 0;
  }

  /** Keeps a copy of the frame, and poses everyone in it but `you`. */
  add(frame: Frame, you: number): void {
    progressCodec.unpack(progress, frame, 0);
    const { tick } = progress;
    if (tick <= this.newestTick) throw new WireError('a snapshot is out of order');
    if (!isSoundProgress(this.world, progress))
      throw new WireError('the match refers to something that does not exist');
    const places = this.world.fighters.length;
    for (let id = 0; id < places; id++) {
      unpackFighter(this.arriving[id], frame, id);
      if (!isSoundFighter(this.world, this.arriving[id], id))
        throw new WireError('a fighter refers to something that does not exist');
    }
    for (let id = 0; id < places; id++) if (id !== you) this.addPoses(tick, id);
    const kept = (this.frames.length >= KEPT_FRAMES && this.frames.shift()) || { tick, frame: createFrame(places) };
    kept.tick = tick;
    kept.frame.set(frame);
    this.frames.push(kept);
  }

  /** The last frame at or before `tick`, as far as frames are kept. */
  frameAt(tick: number): Frame {
    return this.keptAt(tick).frame;
  }

  /** A fighter's state in the frame at `tick`, and its pose at that very time. `out` must be the same each time. */
  read(out: Fighter, outPose: Pose, id: number, tick: number): void {
    const at = this.nearestKept(tick);
    const kept = this.keptAt(at);
    if (this.readTicks[id] !== kept.tick) unpackFighter(out, kept.frame, id);
    this.readTicks[id] = kept.tick;
    if (out.status !== 'vacant') readPoseBetween(outPose, this.world.poses, id, at);
    // A pose is never shown without the state that says what it holds.
    outPose.present &&= isInArena(out);
  }

  private keptAt(tick: number): Kept {
    const at = this.nearestKept(tick);
    let index = this.frames.length - 1;
    while (this.frames[index].tick > at) index--;
    return this.frames[index];
  }

  private nearestKept(tick: number): number {
    return Math.max(tick, this.frames[0].tick, this.newestTick - HISTORY_TICKS + 1);
  }

  private addPoses(tick: number, id: number): void {
    const { world, newestTick } = this;
    const joined = tick - newestTick < HISTORY_TICKS && this.frames.length > 0;
    solvePose(arrived, world, this.arriving[id]);
    keepPose(world.poses, id, tick, arrived);
    readPose(latest, world.poses, id, joined ? newestTick : tick);
    for (let at = Math.max(0, joined ? newestTick + 1 : tick - HISTORY_TICKS + 1); at < tick; at++) {
      poseCodec.copy(between, arrived);
      mixPoses(between, latest, (at - newestTick) / (tick - newestTick));
      keepPose(world.poses, id, at, between);
    }
  }
}
