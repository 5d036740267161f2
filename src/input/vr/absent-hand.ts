import { LEFT, type Side, type Tracker } from '../../sim/intent.ts';
import { facingOf, fromAngles, quat } from '../../sim/math/quat.ts';
import { DEGREE, wrapAngle } from '../../sim/math/trig.ts';
import { add, set, turn, vec3 } from '../../sim/math/vec3.ts';

/** From the eyes: by the hip, and clear of the view. */
const ASIDE_METRES = 0.33;
const BELOW_METRES = 0.7;
const BEHIND_METRES = 0.05;
/** The grip that carries a shield upright, with its face outward. */
const OUTWARD = 80 * DEGREE;
const UPWARD = 40 * DEGREE;
/** The shoulders follow the head slowly, so that a glance does not swing the arm. */
const FOLLOW_RATE = 3;

const _offset = vec3();

/** The hand that a one-handed player does not use. It hangs at their side, as an idle arm does. */
export class AbsentHand implements Tracker {
  readonly tracked = true;
  readonly position = vec3();
  readonly rotation = quat();
  private yaw = 0;

  hang(head: Tracker, side: Side, elapsedSeconds: number): void {
    const leftward = side === LEFT ? 1 : -1;
    this.yaw += wrapAngle(facingOf(head.rotation) - this.yaw) * Math.min(1, FOLLOW_RATE * elapsedSeconds);
    set(_offset, -leftward * ASIDE_METRES, -BELOW_METRES, BEHIND_METRES);
    add(this.position, head.position, turn(_offset, _offset, this.yaw));
    fromAngles(this.rotation, this.yaw + leftward * OUTWARD, UPWARD);
  }
}
