import { type Tracker, type Tracking, trackingCodec } from '../intent.ts';
import { mixQuat } from '../math/quat.ts';
import { inverseLerp } from '../math/scalar.ts';
import { mix } from '../math/vec3.ts';

/** Across a longer gap between frames, a blend would be motion of our own invention. */
export const MAX_GAP_SECONDS = 0.07;
/** More than the 200 ms that can be caught up, at 120 Hz. */
const KEPT_FRAMES = 32;

function mixTrackers(out: Tracker, from: Tracker, to: Tracker, fraction: number, trusted: boolean): void {
  out.tracked = trusted && from.tracked && to.tracked;
  mix(out.position, from.position, to.position, fraction);
  mixQuat(out.rotation, from.rotation, to.rotation, fraction);
}

/** Takes poses at a headset's own rate, however uneven, and gives them out at the simulation's. */
export class TrackingSampler {
  private readonly frames = Array.from({ length: KEPT_FRAMES }, () => ({
    seconds: 0,
    tracking: trackingCodec.create(),
  }));
  private pushed = 0;

  /** A frame that is no later than the last replaces it. */
  push(seconds: number, tracking: Tracking): void {
    const repeated = this.pushed > 0 && seconds <= this.frame(0).seconds;
    if (!repeated) {
      this.pushed++;
      this.frame(0).seconds = seconds;
    }
    trackingCodec.copy(this.frame(0).tracking, tracking);
  }

  sample(out: Tracking, seconds: number): void {
    const oldest = Math.max(0, Math.min(this.pushed, KEPT_FRAMES) - 1);
    let age = 0;
    while (age < oldest && this.frame(age + 1).seconds >= seconds) age++;
    const to = this.frame(age);
    const from = this.frame(Math.min(oldest, age + 1));
    const fraction = from === to ? 1 : inverseLerp(seconds, from.seconds, to.seconds);
    const trusted = to.seconds - from.seconds <= MAX_GAP_SECONDS;
    mixTrackers(out.head, from.tracking.head, to.tracking.head, fraction, trusted);
    mixTrackers(out.grips[0], from.tracking.grips[0], to.tracking.grips[0], fraction, trusted);
    mixTrackers(out.grips[1], from.tracking.grips[1], to.tracking.grips[1], fraction, trusted);
    Object.assign(out.squeezed, (fraction < 0.5 ? from : to).tracking.squeezed);
    out.reach = to.tracking.reach;
  }

  /** The frame that was pushed `age` frames before the latest. */
  private frame(age: number): { seconds: number; tracking: Tracking } {
    return this.frames[(this.pushed - age) % KEPT_FRAMES];
  }
}
