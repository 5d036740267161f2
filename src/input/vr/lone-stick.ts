import { hypot } from '../../sim/math/scalar.ts';

const PUSHED_TILT = 0.3;
const RELEASED_TILT = 0.2;
/** A push within about 35° of straight sideways is a turn. */
const SIDEWAYS_RATIO = 1.4;

const HOLD_SECONDS = 0.5;

/**
 * One stick that does the work of two, and of a menu button. It needs no trigger or grip held, since people clench those
 * as they swing. A push keeps the job that it began with, so a walk can be rolled round into a sidestep.
 */
export class LoneStick {
  job: 'none' | 'move' | 'turn' = 'none';
  /** The result of a click of the stick on this frame. */
  click: 'none' | 'tap' | 'hold' = 'none';
  /** How long it has been held in, or null if it is up or has done its work. */
  private heldSeconds: number | null = null;
  private wasIn = false;

  /** Someone who is off the stage must be able to go any way at once, and so gets no turn: `mayTurn` is false. */
  tilt(right: number, up: number, mayTurn: boolean): void {
    const tilt = hypot(right, up);
    if (tilt < RELEASED_TILT) this.job = 'none';
    if (this.job !== 'none' || tilt < PUSHED_TILT) return;
    this.job = mayTurn && Math.abs(right) > SIDEWAYS_RATIO * Math.abs(up) ? 'turn' : 'move';
  }

  /** Only a stick at rest clicks: one that is pushed hard does so by accident. */
  press(isIn: boolean, elapsedSeconds: number): void {
    this.click = 'none';
    if (isIn && !this.wasIn && this.job === 'none') this.heldSeconds = 0;
    this.wasIn = isIn;
    if (this.heldSeconds === null) return;
    this.heldSeconds += elapsedSeconds;
    if (isIn && this.heldSeconds < HOLD_SECONDS) return;
    this.click = isIn ? 'hold' : 'tap';
    this.heldSeconds = null;
  }
}
