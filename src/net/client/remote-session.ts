import type { Catalogue } from '../../content/index.ts';
import { type Frame, unpackFrame } from '../../match/frames/frame.ts';
import { Timeline } from '../../match/frames/timeline.ts';
import { expectValidEvents } from '../../match/frames/validation.ts';
import { openWorld } from '../../match/rules.ts';
import type { IntentSource, Observer, Seat, Session } from '../../match/session.ts';
import type { GameEvent } from '../../sim/events.ts';
import { copy, length, scale, set, subtract, vec3 } from '../../sim/math/vec3.ts';
import { isLoose, isMovedBy } from '../../sim/objects/loose.ts';
import {
  type ObjectPose,
  objectPoseCodec,
  solveObjectPose,
  solveObjectPoseBetween,
} from '../../sim/objects/object-pose.ts';
import { isInRangeOf } from '../../sim/objects/pool.ts';
import { seatOf } from '../../sim/objects/vehicles/vehicle.ts';
import { blendPose, readPoseBetween } from '../../sim/pose/history.ts';
import { createPose, type Pose, shiftPose } from '../../sim/pose/pose.ts';
import { NONE } from '../../sim/specs.ts';
import { fighterCodec, isInArena } from '../../sim/state/fighter.ts';
import { objectCodec } from '../../sim/state/object.ts';
import { progressCodec, twinOf, type World } from '../../sim/state/world.ts';
import type { RoundView } from '../wire/protocol.ts';
import type { Snapshot } from '../wire/snapshot-wire.ts';
import { EventGate } from './event-gate.ts';
import { Prediction } from './prediction.ts';
import type { Uplink } from './uplink.ts';

/** A correction fades from the picture at this rate, each second. */
const EASE_RATE = 14;
/** One larger than any launch is a fighter put somewhere else, and is not eased. */
const MAX_EASED_METRES = 16;

const _before = vec3();

/** One round of an online room: the local fighter ahead of the server, and the others a little behind it. */
export class RemoteSession implements Session {
  readonly world: World;
  readonly seats: Seat[];
  readonly you: number;
  readonly poses: Pose[];
  readonly objectPoses: ObjectPose[];
  readonly events: GameEvent[] = [];
  readonly missed: GameEvent[] = [];
  readonly correction = vec3();
  blend = 1;
  observer?: Observer;
  /** Null for someone who only watches. */
  readonly prediction: Prediction | null;
  readonly timeline: Timeline;
  private readonly uplink: Uplink;
  private readonly gate = new EventGate();
  /** What is left to ease out of the local fighter's picture. */
  private readonly offset = vec3();
  private reconciledTick = 0;
  private playedTick = 0;
  private shownFrame: Frame | null = null;

  constructor(content: Catalogue, { arena, rules, seats }: RoundView, you: number, uplink: Uplink) {
    const predicted = openWorld(content, arena, rules, seats.length);
    this.world = twinOf(predicted);
    this.poses = predicted.fighters.map(createPose);
    this.objectPoses = predicted.objects.map(() => objectPoseCodec.create());
    this.seats = [...seats];
    this.you = you;
    this.uplink = uplink;
    this.timeline = new Timeline(predicted);
    this.prediction = you === NONE ? null : new Prediction(predicted, you, (event) => this.gate.predicted(event));
  }

  /** Takes in a snapshot. Nothing that is on show changes until the next frame, except that the first fills it in. */
  receive({ frame, events, playedTick }: Snapshot): void {
    expectValidEvents(this.world, events);
    this.timeline.add(frame, this.you);
    this.playedTick = playedTick;
    this.observer?.received(frame, events);
    for (const event of events) this.gate.reported(event, this.you);
    this.gate.expire(this.timeline.newestTick);
    if (this.reconciledTick > 0) return;
    this.reconcile();
    this.show();
  }

  advance(elapsedSeconds: number, source: IntentSource): void {
    const { prediction, uplink } = this;
    this.events.length = 0;
    this.missed.length = 0;
    this.gate.releaseMissed(this.missed);
    scale(this.offset, this.offset, Math.exp(-EASE_RATE * elapsedSeconds));
    this.reconcile();
    uplink.advance(elapsedSeconds, source, (tick, intent) => {
      prediction?.advanceTo(tick, intent);
      this.showOwnState();
    });
    this.blend = uplink.blend;
    this.show();
    this.gate.release(this.events, uplink.timing.view);
  }

  private reconcile(): void {
    const { prediction, timeline, correction, offset } = this;
    set(correction, 0, 0, 0);
    if (!timeline.newest || timeline.newestTick === this.reconciledTick) return;
    this.reconciledTick = timeline.newestTick;
    if (!prediction) {
      this.showOwnState();
      return;
    }
    const { fighter } = prediction;
    const wasInArena = isInArena(fighter);
    const seatBefore = seatOf(fighter);
    copy(_before, fighter.position);
    this.gate.beginReplay();
    prediction.reconcile(timeline.newest, this.playedTick);
    if (wasInArena && isInArena(fighter)) {
      subtract(correction, fighter.position, _before).y += seatOf(fighter) - seatBefore;
    }
    subtract(offset, offset, correction);
    if (!isInArena(fighter) || length(offset) > MAX_EASED_METRES) set(offset, 0, 0, 0);
    this.showOwnState();
  }

  /** Lays what is predicted over what was last seen. A tank that the player has just taken or left goes by their time. */
  private showOwnState(): void {
    const { world, you, prediction } = this;
    if (!prediction) {
      if (this.timeline.newest) progressCodec.unpack(world, this.timeline.newest, 0);
      return;
    }
    progressCodec.copy(world, prediction.world);
    fighterCodec.copy(world.fighters[you], prediction.fighter);
    for (const [id, object] of prediction.world.objects.entries()) {
      const isOwn =
        isMovedBy(object, you) ||
        (isInRangeOf(you, id) && object.type !== 'weapon') ||
        object.holder === you ||
        world.objects[id].holder === you;
      if (isOwn) objectCodec.copy(world.objects[id], object);
    }
  }

  /** The mode's state is shown at the others' time too, or an enemy would be counted before it was seen. */
  private show(): void {
    const { world, you, timeline, blend } = this;
    const viewTick = timeline.clamp(this.uplink.timing.view);
    const frame = timeline.frameAt(viewTick);
    if (frame !== this.shownFrame) {
      this.shownFrame = frame;
      unpackFrame(world, frame);
      this.showOwnState();
    }
    for (const [id, pose] of this.poses.entries()) {
      if (id === you) {
        blendPose(pose, world.poses, id, world.tick, blend);
        shiftPose(pose, this.offset);
      } else {
        readPoseBetween(pose, world.poses, id, viewTick);
        // A pose is never shown without the state that says what it holds.
        pose.present &&= isInArena(world.fighters[id]);
      }
    }
    for (const [id, pose] of this.objectPoses.entries()) {
      const object = world.objects[id];
      if (isMovedBy(object, you)) solveObjectPoseBetween(pose, world, object, blend);
      else if (isInRangeOf(you, id) && object.type !== 'weapon')
        blendPose(pose, world.objectPoses, id, world.tick, blend);
      else this.showObject(pose, id, viewTick);
    }
  }

  /** A pose runs up to a snapshot ahead of the state. A thing must be in a hand or out of it by both. */
  private showObject(pose: ObjectPose, id: number, viewTick: number): void {
    const object = this.world.objects[id];
    readPoseBetween(pose, this.world.objectPoses, id, viewTick);
    if (object.motion !== 'none' && pose.present !== isLoose(object)) solveObjectPose(pose, this.world, object);
  }
}
