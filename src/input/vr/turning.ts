import type { Settings } from '../../settings/settings.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { DEGREE } from '../../sim/math/trig.ts';

/** The gap between these keeps a thumb that trembles at the threshold from snapping twice. */
const PUSHED_TILT = 0.7;
const RELEASED_TILT = 0.35;

/** Wider than for walking, since a view that creeps round is far worse than a body that creeps along. */
const DEAD_TILT = 0.25;
const FULL_TILT = 0.95;

type Style = Pick<Settings, 'turning' | 'snapDegrees' | 'turnSpeed'>;

/** Turns by a stick: smoothly, or once for each push, which gives the inner ear no motion to disagree with. */
export class Turning {
  /** How fast the view is sweeping round, as a fraction of the chosen speed. A snap is no sweep. */
  sweep = 0;
  private armed = true;

  /** The change of yaw on this frame. While not `enabled` it only tracks the stick. */
  update(tiltRight: number, style: Style, enabled: boolean, elapsedSeconds: number): number {
    const tilt = Math.abs(tiltRight);
    const snaps = this.armed && tilt >= PUSHED_TILT;
    this.armed = tilt < RELEASED_TILT || (this.armed && !snaps);
    const smooth = style.turning === 'smooth';
    this.sweep = enabled && smooth ? inverseLerp(tilt, DEAD_TILT, FULL_TILT) : 0;
    const snapDegrees = enabled && snaps ? style.snapDegrees : 0;
    return -Math.sign(tiltRight) * DEGREE * (smooth ? this.sweep * style.turnSpeed * elapsedSeconds : snapDegrees);
  }
}
