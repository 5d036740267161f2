import type { IntentSource, Seat, Session, Witness } from '../host/session.ts';
import type { GameEvent } from '../sim/events.ts';
import { copy, length, scale, set, subtract, vec3 } from '../sim/math/vec3.ts';
import { blendPose } from '../sim/pose/history.ts';
import { createPose, type Pose, shiftPose } from '../sim/pose/pose.ts';
import { type ArenaSpec, type Content, NONE } from '../sim/specs.ts';
import { codec } from '../sim/state/codec.ts';
import { fighterCodec, isInArena } from '../sim/state/fighter.ts';
import { siegeShape } from '../sim/state/siege.ts';
import { createWorld, progressCodec, type World } from '../sim/state/world.ts';
import { isRiding, seatOf } from '../sim/vehicles/vehicle.ts';
import { WireError } from './bits.ts';
import { EventGate } from './event-gate.ts';
import { type Frame, unpackFighter } from './frame.ts';
import { Prediction } from './prediction.ts';
import type { RoundView } from './protocol.ts';
import { isSoundEvent } from './soundness.ts';
import { Timeline } from './timeline.ts';
import type { Uplink } from './uplink.ts';

/** A correction fades from the picture at this rate, each second. */
const EASE_RATE = 14;
/** One larger than any launch is a fighter put somewhere else, and is not eased. */
const MAX_EASED_METRES = 16;

const siegeCodec = codec(siegeShape);

const before = vec3();
const seenProgress = progressCodec.create();
const seenSelf = fighterCodec.create();

/** One round of an online room: the local fighter ahead of the server, and the others a little behind it. */
export class RemoteSession implements Session {
  readonly world: World;
  readonly seats: Seat[];
  readonly you: number;
  readonly poses: Pose[];
  readonly events: GameEvent[] = [];
  readonly missed: GameEvent[] = [];
  readonly correction = vec3();
  blend = 1;
  witness?: Witness;
  /** Null for someone who only watches. */
  readonly prediction: Prediction | null;
  readonly timeline: Timeline;
  private readonly uplink: Uplink;
  private readonly gate = new EventGate();
  /** What is left to ease out of the local fighter's picture. */
  private readonly offset = vec3();
  private reconciledTick = 0;

  constructor(content: Content, arena: ArenaSpec, round: RoundView, you: number, uplink: Uplink) {
    const places = round.seats.length;
    const foreseen = createWorld(content, arena, round.rules, places);
    this.world = Object.assign(createWorld(content, arena, round.rules, places), { poses: foreseen.poses });
    this.poses = Array.from({ length: places }, createPose);
    this.seats = [...round.seats];
    this.you = you;
    this.uplink = uplink;
    this.timeline = new Timeline(foreseen);
    this.prediction = you === NONE ? null : new Prediction(foreseen, you, (event) => this.gate.foreseen(event));
  }

  /** Takes in a snapshot. Nothing that is on show changes until the next frame, except that the first fills it in. */
  receive(frame: Frame, events: readonly GameEvent[]): void {
    if (!events.every((event) => isSoundEvent(this.world, event))) {
      throw new WireError('an event refers to something that does not exist');
    }
    this.timeline.add(frame, this.you);
    this.witness?.received(frame, events);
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
      progressCodec.unpack(this.world, timeline.newest, 0);
      return;
    }
    const { fighter } = prediction;
    const wasInArena = isInArena(fighter);
    const seatBefore = seatOf(fighter);
    copy(before, fighter.position);
    this.gate.retell();
    prediction.reconcile(timeline.newest);
    if (wasInArena && isInArena(fighter)) {
      subtract(correction, fighter.position, before).y += seatOf(fighter) - seatBefore;
    }
    subtract(offset, offset, correction);
    if (!isInArena(fighter) || length(offset) > MAX_EASED_METRES) set(offset, 0, 0, 0);
    this.showOwnState();
  }

  private showOwnState(): void {
    if (!this.prediction) return;
    progressCodec.copy(this.world, this.prediction.world);
    fighterCodec.copy(this.world.fighters[this.you], this.prediction.fighter);
  }

  private show(): void {
    const { world, poses } = this;
    for (let id = 0; id < poses.length; id++) {
      if (id === this.you) this.showOwnPose(poses[id]);
      else this.timeline.read(world.fighters[id], poses[id], id, this.uplink.timing.view);
    }
    if (world.rules.siege) this.showSiege();
  }

  /**
   * A Siege is shown at the others' time, or an enemy would be counted before it was seen and a tank would vanish before
   * its crew was in it. A tank that the local fighter has just taken or left goes by that fighter's time.
   */
  private showSiege(): void {
    const { world, you, timeline } = this;
    let frame = timeline.frameAt(this.uplink.timing.view);
    if (you !== NONE) {
      unpackFighter(seenSelf, frame, you);
      if (isRiding(seenSelf) !== isRiding(world.fighters[you])) frame = timeline.newest ?? frame;
    }
    progressCodec.unpack(seenProgress, frame, 0);
    siegeCodec.copy(world.siege, seenProgress.siege);
  }

  private showOwnPose(out: Pose): void {
    const { world, you } = this;
    blendPose(out, world.poses, you, world.tick, this.blend);
    shiftPose(out, this.offset);
  }
}
