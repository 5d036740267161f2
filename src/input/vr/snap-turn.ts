import { DEGREE } from '../../sim/math/trig.ts';

const STEP = 30 * DEGREE;

/** The gap between these keeps a thumb that trembles at the threshold from turning twice. */
const PUSHED_TILT = 0.7;
const RELEASED_TILT = 0.35;

/** Turns once for each push of a stick. A jump of the view gives the inner ear no motion to disagree with. */
export class SnapTurn {
  private armed = true;

  /** The change of yaw on this frame. */
  update(tiltRight: number): number {
    const tilt = Math.abs(tiltRight);
    if (tilt < RELEASED_TILT) this.armed = true;
    if (!this.armed || tilt < PUSHED_TILT) return 0;
    this.armed = false;
    return -Math.sign(tiltRight) * STEP;
  }
}
