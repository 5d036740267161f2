// Fits any body to a fighter's. The floor moves and the gates scale; the hands stay exactly where they really are.

import { eyeSettingOf, SETTINGS, type Settings } from '../../settings/settings.ts';
import type { Side, Tracker } from '../../sim/intent.ts';
import { frontOf } from '../../sim/math/quat.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { copy, distance, vec3 } from '../../sim/math/vec3.ts';
import { AVERAGE_ARM_METRES, EYE_LEVEL_METRES, shoulderOf } from '../../sim/swing/reach.ts';
import type { Measurement, MeasuringFault } from './measuring.ts';

/** How far to raise the play space, so that the player's eyes are level with a fighter's. */
export const liftOf = (settings: Readonly<Settings>): number => EYE_LEVEL_METRES - settings[eyeSettingOf(settings)];

/** Nobody sits bolt upright. A dip of less than this is no duck. */
const SLOUCH_METRES = 0.08;

/**
 * The height of a seated player's head as the rules see it. With no knees to bend they can duck only half as far as
 * someone standing, so it counts double. The view itself goes exactly where the head does.
 */
export const seatedHeadMetres = (liftedMetres: number): number =>
  liftedMetres - Math.max(0, EYE_LEVEL_METRES - SLOUCH_METRES - liftedMetres);

const MIN_ARM_METRES = 0.3;
const MAX_ARM_METRES = 0.95;

/** Someone seated has about this fraction of their standing height. */
const SEATED_FRACTION = 0.73;

/** An arm is held out when it is within 30° of level, and a head looks ahead within 25°. */
const MAX_ARM_SLOPE = 0.5;
const MAX_GAZE_SLOPE = 0.42;

/** Time to take up the pose, so that a hand still resting on the button is not measured. */
const SETTLE_SECONDS = 2;
const STILL_SECONDS = 1.5;
/** Loose enough for a tremor. */
const STILL_METRES = 0.06;

export interface Subject {
  readonly head: Tracker;
  readonly grip: Tracker;
  readonly side: Side;
  readonly seated: boolean;
  /** How far the poses have been raised above the real ones. */
  readonly liftMetres: number;
}

const _shoulder = vec3();
const _gaze = vec3();

/** Measures a player who holds one arm out, and rejects implausible results. */
export class TapeMeasure {
  /** Why measuring cannot proceed at present. */
  fault: MeasuringFault | null = null;
  private readonly headFrom = vec3();
  private readonly gripFrom = vec3();
  private eyeMetres = 0;
  private armMetres = 0;
  private seconds = 0;
  private stillSeconds = 0;

  /** Returns the measurement once a good pose has been held for long enough. */
  update(subject: Subject, elapsedSeconds: number): Measurement | null {
    const { head, grip } = subject;
    this.seconds += elapsedSeconds;
    if (this.seconds < SETTLE_SECONDS) return null;
    this.fault = this.read(subject);
    const strayMetres = Math.max(distance(head.position, this.headFrom), distance(grip.position, this.gripFrom));
    this.stillSeconds += elapsedSeconds;
    if (this.fault || strayMetres > STILL_METRES) {
      copy(this.headFrom, head.position);
      copy(this.gripFrom, grip.position);
      this.stillSeconds = 0;
    }
    if (this.stillSeconds < STILL_SECONDS) return null;
    const { min, max } = SETTINGS.reach;
    const reach = clamp(Math.round((50 * this.armMetres) / AVERAGE_ARM_METRES) / 50, min, max);
    return { eyeMetres: Math.round(100 * this.eyeMetres) / 100, reach };
  }

  private read({ head, grip, side, seated, liftMetres }: Subject): MeasuringFault | null {
    if (!head.tracked || !grip.tracked) return 'untracked';
    const { min, max } = SETTINGS[eyeSettingOf({ seated })];
    this.eyeMetres = head.position.y - liftMetres;
    if (this.eyeMetres < min) return 'tooLow';
    if (this.eyeMetres > max) return 'tooHigh';
    if (Math.abs(frontOf(_gaze, head.rotation).y) > MAX_GAZE_SLOPE) return 'lookingAway';

    const size = this.eyeMetres / (seated ? SEATED_FRACTION : 1);
    this.armMetres = distance(shoulderOf(_shoulder, head, side, size), grip.position);
    if (this.armMetres > MAX_ARM_METRES) return 'notHeld';
    const slopes = Math.abs(grip.position.y - _shoulder.y) > MAX_ARM_SLOPE * this.armMetres;
    return slopes || this.armMetres < MIN_ARM_METRES ? 'armNotOut' : null;
  }
}
