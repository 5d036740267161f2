import { WireError } from '../match/frames/bits.ts';
import { unpackFrame } from '../match/frames/frame.ts';
import { Timeline } from '../match/frames/timeline.ts';
import { expectValidEvents } from '../match/frames/validation.ts';
import type { Seat, Session } from '../match/session.ts';
import type { GameEvent } from '../sim/events.ts';
import { clamp } from '../sim/math/scalar.ts';
import { vec3 } from '../sim/math/vec3.ts';
import { type ObjectPose, objectPoseCodec } from '../sim/objects/object-pose.ts';
import { blendPose, HISTORY_TICKS, isPresentAt } from '../sim/pose/history.ts';
import { createPose, type Pose } from '../sim/pose/pose.ts';
import { NONE } from '../sim/specs.ts';
import type { World } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { asDamage, FrameReader } from './frame-reader.ts';
import { firstTickOf, type Replay, worldOf } from './recording.ts';

/** Shows a replay from its states, and simulates nothing. It throws an `InputError` on reaching a damaged frame. */
export class Playback implements Session {
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly you = NONE;
  readonly poses: readonly Pose[];
  readonly objectPoses: readonly ObjectPose[];
  readonly events: GameEvent[] = [];
  readonly correction = vec3();
  readonly firstTick: number;
  readonly lastTick: number;
  /** The moment on show, which may lie between two ticks. */
  tick = 0;
  blend = 1;
  private readonly reader: FrameReader;
  private timeline: Timeline;

  constructor(replay: Replay) {
    this.world = worldOf(replay);
    this.seats = replay.seats;
    this.poses = this.world.fighters.map(createPose);
    this.objectPoses = this.world.objects.map(() => objectPoseCodec.create());
    this.reader = new FrameReader(replay);
    this.timeline = new Timeline(this.world);
    this.firstTick = firstTickOf(replay);
    this.lastTick = replay.lastTick;
    this.seek(this.firstTick);
  }

  get hasEnded(): boolean {
    return this.tick >= this.lastTick;
  }

  advance(elapsedSeconds: number): void {
    this.playTicks(elapsedSeconds * TICKS_PER_SECOND);
  }

  playTicks(ticks: number): void {
    this.events.length = 0;
    this.tick = Math.min(this.lastTick, this.tick + ticks);
    this.show(0);
  }

  /** Cuts to a moment, either way. What lies between does not happen. */
  seek(tick: number): void {
    this.tick = clamp(tick, this.firstTick, this.lastTick);
    // An online round has a frame for every second tick, and the one before this moment is needed too.
    const from = Math.floor(this.tick) - 2;
    this.reader.seekTo(from);
    this.timeline = new Timeline(this.world);
    this.show(from);
    this.events.length = 0;
  }

  private show(fromTick: number): void {
    const { world, poses } = this;
    try {
      while (this.timeline.newestTick < this.tick) this.takeFrame(fromTick);
    } catch (error) {
      throw asDamage(error, this.reader);
    }
    // Where a dropped link has left a gap, the frame after it stands still until its time.
    const at = Math.max(this.tick, world.tick - HISTORY_TICKS + 2);
    const to = Math.ceil(at);
    this.blend = clamp(at - world.tick + 1, 0, 1);
    for (let id = 0; id < poses.length; id++) {
      blendPose(poses[id], world.poses, id, to, at - to + 1);
      poses[id].present &&= isPresentAt(world.poses, id, world.tick);
    }
    for (const [id, pose] of this.objectPoses.entries()) blendPose(pose, world.objectPoses, id, to, at - to + 1);
  }

  private takeFrame(fromTick: number): void {
    const { reader, timeline, world } = this;
    if (!reader.next()) throw new WireError('its frames end early');
    if (reader.tick < fromTick || reader.tick <= timeline.newestTick) return;
    timeline.add(reader.settle(), NONE);
    unpackFrame(world, reader.frame);
    expectValidEvents(world, reader.events);
    this.events.push(...reader.events);
  }
}
