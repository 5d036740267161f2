import type { IntentSource, Seat, Session } from '../host/session.ts';
import type { GameEvent } from '../sim/events.ts';
import { copy, length, scale, set, subtract, vec3 } from '../sim/math/vec3.ts';
import { createPose, mixPoses, type Pose, shiftPose } from '../sim/pose/pose.ts';
import { type ArenaSpec, type Content, NONE } from '../sim/specs.ts';
import { fighterCodec, isInArena } from '../sim/state/fighter.ts';
import { createWorld, poseAt, progressCodec, type World } from '../sim/state/world.ts';
import { EventGate } from './event-gate.ts';
import type { Frame } from './frame.ts';
import { Prediction } from './prediction.ts';
import { MAX_PLAYERS, type RoundView } from './protocol.ts';
import { Timeline } from './timeline.ts';
import type { Uplink } from './uplink.ts';

/** A correction fades from the picture at this rate, each second. */
const EASE_RATE = 14;
/** One larger than any launch is a fighter put somewhere else, and is not eased. */
const MAX_EASED_METRES = 16;

const before = vec3();

/** One round of an online room: the local fighter ahead of the server, and the others a little behind it. */
export class RemoteSession implements Session {
  readonly world: World;
  readonly seats: Seat[];
  readonly you: number;
  readonly poses = Array.from({ length: MAX_PLAYERS }, createPose);
  readonly events: GameEvent[] = [];
  readonly missed: GameEvent[] = [];
  readonly correction = vec3();
  blend = 1;
  /** Null for someone who only watches. */
  readonly prediction: Prediction | null;
  readonly timeline: Timeline;
  private readonly uplink: Uplink;
  private readonly gate = new EventGate();
  /** What is left to ease out of the local fighter's picture. */
  private readonly offset = vec3();
  private reconciledTick = 0;

  constructor(content: Content, arena: ArenaSpec, round: RoundView, you: number, uplink: Uplink) {
    const foreseen = createWorld(content, arena, round.rules, MAX_PLAYERS);
    this.world = { ...createWorld(content, arena, round.rules, MAX_PLAYERS), poses: foreseen.poses };
    this.seats = [...round.seats];
    this.you = you;
    this.uplink = uplink;
    this.timeline = new Timeline(foreseen);
    this.prediction = you === NONE ? null : new Prediction(foreseen, you, (event) => this.gate.foreseen(event));
  }

  /** Takes in a snapshot. Nothing that is on show changes until the next frame, except that the first fills it in. */
  receive(frame: Frame, events: readonly GameEvent[]): void {
    this.timeline.add(frame, this.you);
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
    copy(before, fighter.position);
    this.gate.retell();
    prediction.reconcile(timeline.newest);
    if (wasInArena && isInArena(fighter)) subtract(correction, fighter.position, before);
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
    for (let id = 0; id < MAX_PLAYERS; id++) {
      if (id === this.you) this.showOwnPose(poses[id]);
      else this.timeline.read(world.fighters[id], poses[id], id, this.uplink.timing.view);
    }
  }

  private showOwnPose(out: Pose): void {
    const { world, you } = this;
    mixPoses(out, poseAt(world, you, world.tick - 1), poseAt(world, you, world.tick), this.blend);
    shiftPose(out, this.offset);
  }
}
