// How fast a real hand was going when it let go. People open it a little late, when the arm has begun to slow and to drop.
import { SIDES, type Tracking } from '../intent.ts';
import {
  add,
  copy,
  distance,
  length,
  mix,
  normalize,
  scale,
  set,
  subtract,
  turn,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import { type Fighter, type Hand, THROW_SAMPLES } from '../state/fighter.ts';
import { TICKS_PER_SECOND } from '../time.ts';

const SMOOTH_FRACTION = 0.8;

const _peak = vec3();

/** In the play space. */
export const velocityAgo = ({ swing }: Hand, ticks: number): Vec3 =>
  swing.velocities[(swing.ticks - ticks + THROW_SAMPLES) % THROW_SAMPLES];

function forgetSwing({ swing }: Hand): void {
  swing.ticks = 0;
  swing.peakSpeed = 0;
  for (const velocity of swing.velocities) set(velocity, 0, 0, 0);
}

/** Call it before `now` replaces the tracking in the fighter's intent. A hand that cannot throw keeps none, and so sends none. */
export function sampleSwings({ hands, intent, status, clinch }: Fighter, now: Tracking): void {
  for (const side of SIDES) {
    const hand = hands[side];
    if (hand.grip !== 'cocked' && hand.grip !== 'throwing' && (status !== 'grab' || clinch.side !== side)) {
      if (hand.swing.ticks > 0) forgetSwing(hand);
      continue;
    }
    const [last, grip] = [intent.tracking.grips[side], now.grips[side]];
    const before = velocityAgo(hand, 0);
    hand.swing.ticks++;
    const velocity = velocityAgo(hand, 0);
    scale(velocity, subtract(velocity, grip.position, last.position), TICKS_PER_SECOND);
    // A pitcher's hand is too fast to be trusted with a blade, and is often out of sight. If it seems to leap, it goes on as it was.
    const isSmooth = distance(velocity, before) < SMOOTH_FRACTION * length(before);
    if (!(last.tracked && grip.tracked) && !isSmooth) copy(velocity, before);
  }
}

/** The hand's velocity at its latest peak, in the arena. The peak lies between samples, on a parabola through three speeds. */
export function peakVelocityOf(out: Vec3, fighter: Fighter, hand: Hand): Vec3 {
  const speedAgo = (ticks: number): number => length(velocityAgo(hand, ticks));
  let fastest = 0;
  for (let ago = 1; ago < THROW_SAMPLES - 1; ago++) if (speedAgo(ago) > speedAgo(fastest)) fastest = ago;
  const isInside = fastest > 0 && speedAgo(fastest + 1) <= speedAgo(fastest);
  const bend = isInside ? 2 * speedAgo(fastest) - speedAgo(fastest - 1) - speedAgo(fastest + 1) : 0;
  const earlier = bend > 0 ? (speedAgo(fastest + 1) - speedAgo(fastest - 1)) / (2 * bend) : 0;
  mix(_peak, velocityAgo(hand, fastest), velocityAgo(hand, fastest + Math.sign(earlier)), Math.abs(earlier));
  // A mean of two directions is shorter than either.
  scale(_peak, normalize(_peak, _peak), speedAgo(fastest));
  return add(out, turn(_peak, _peak, fighter.intent.controls.yaw), fighter.velocity);
}
