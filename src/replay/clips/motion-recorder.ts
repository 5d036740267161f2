// Keeps a VR player's latest motion exactly as the judge saw it, a tick at a time, with what came of it.

import type { MatchScene } from '../../match/session.ts';
import { isHeavy } from '../../sim/combat/strokes.ts';
import { SIDES, type Side, trackingCodec, trackingShape } from '../../sim/intent.ts';
import { copyQuat } from '../../sim/math/quat.ts';
import { NONE } from '../../sim/specs.ts';
import { codec } from '../../sim/state/codec.ts';
import { type Fighter, isInArena } from '../../sim/state/fighter.ts';
import { choice, list, record, type ValueOf } from '../../sim/state/shape.ts';
import { aimGrips } from '../../sim/swing/inertia.ts';
import { strokeCodec } from '../../sim/swing/stroke.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { FORCES } from './force.ts';

export const RECORDED_SECONDS = 30;
const KEPT_TICKS = RECORDED_SECONDS * TICKS_PER_SECOND;

const momentCodec = codec(
  record({
    tracking: trackingShape,
    hands: list(2, record({ stroke: strokeCodec, attack: choice(FORCES) })),
  }),
);

export type Moment = ValueOf<typeof momentCodec>;

const MOMENT_SIZE = momentCodec.fields.length;
const _moment = momentCodec.create();
const _earlier = momentCodec.create();
const _aimed = trackingCodec.create();

export class MotionRecorder {
  /** Made on the first tick in VR, since most players never have one. */
  private ring: Int32Array | null = null;
  private recorded = 0;
  private lastTick = NONE;
  private readonly lastTracking = trackingCodec.create();

  get isEmpty(): boolean {
    return this.recorded === 0;
  }

  /** Call it at least once between any two ticks. */
  observe({ world, you }: MatchScene): void {
    const fighter = world.fighters[you];
    if (you === NONE || !fighter.intent.vr || world.tick === this.lastTick) return;
    this.lastTick = world.tick;
    aimGrips(_moment.tracking, fighter.intent.tracking, fighter);
    for (const side of SIDES) {
      const hand = fighter.hands[side];
      const kept = _moment.hands[side];
      strokeCodec.copy(kept.stroke, hand.stroke);
      kept.attack = isHeavy(hand) ? 'heavy' : hand.attack !== 0 ? 'light' : 'none';
      if (hand.stroke.grade !== 'still' && hand.stroke.ticks === 1) this.aimStart(fighter, side);
      if (isInArena(fighter)) continue;
      // A fighter comes back with new hands, so no stroke may run on from before.
      _moment.tracking.grips[side].tracked = false;
      kept.stroke.grade = 'still';
    }
    this.ring ??= new Int32Array(KEPT_TICKS * MOMENT_SIZE);
    momentCodec.pack(_moment, this.ring, (this.recorded++ % KEPT_TICKS) * MOMENT_SIZE);
    trackingCodec.copy(this.lastTracking, fighter.intent.tracking);
  }

  /** Oldest first, one for each tick. */
  moments(): Moment[] {
    const { ring, recorded } = this;
    if (!ring) return [];
    const count = Math.min(recorded, KEPT_TICKS);
    return Array.from({ length: count }, (_, index) => {
      const copy = momentCodec.create();
      momentCodec.unpack(copy, ring, ((recorded - count + index) % KEPT_TICKS) * MOMENT_SIZE);
      return copy;
    });
  }

  /** A stroke sets out from the pose before it, aimed as the weapon is held now, which a second hand may have changed. */
  private aimStart(fighter: Fighter, side: Side): void {
    if (!this.ring) return;
    const at = ((this.recorded - 1) % KEPT_TICKS) * MOMENT_SIZE;
    momentCodec.unpack(_earlier, this.ring, at);
    copyQuat(_earlier.tracking.grips[side].rotation, aimGrips(_aimed, this.lastTracking, fighter).grips[side].rotation);
    momentCodec.pack(_earlier, this.ring, at);
  }
}
