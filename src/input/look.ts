import type { Settings } from '../settings/settings.ts';
import { clamp } from '../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../sim/math/trig.ts';

/** The setting that holds the speed of a mouse, a gamepad or a thumb. */
export type LookSpeed = 'sensitivity' | 'padSensitivity' | 'touchSensitivity';
export type LookSettings = Pick<Settings, LookSpeed | 'invertLook' | 'invertTurn'>;

/** An orbit camera hits the floor, or flips over, sooner than a first-person one. */
export const THIRD_PERSON_PITCH = { min: -42 * DEGREE, max: 58 * DEGREE };
const FIRST_PERSON_PITCH = { min: -80 * DEGREE, max: 80 * DEGREE };

const ZOOM = { min: 0.6, max: 2.2 };
const MAX_MAGNIFICATION = 2.5;

/** Where a flat player is looking. Both views share it, so switching between them turns nothing. */
export class Look {
  yaw = 0;
  /** Of the aim, which is level at 0. A third-person camera looks down on it from above. */
  pitch = 0;
  firstPerson = false;
  /** Scales the camera's distance in third person. */
  zoom = 1;
  /** Narrows the view in first person. */
  magnification = 1;

  face(yaw: number): void {
    this.yaw = wrapAngle(yaw);
    this.pitch = 0;
    this.magnification = 1;
  }

  turn(rightRadians: number, upRadians: number, settings: LookSettings, speed: LookSpeed = 'sensitivity'): void {
    const gain = settings[speed] / (this.firstPerson ? this.magnification : 1);
    const { min, max } = this.firstPerson ? FIRST_PERSON_PITCH : THIRD_PERSON_PITCH;
    const pitch = this.pitch + upRadians * gain * (settings.invertLook ? -1 : 1);
    this.yaw = wrapAngle(this.yaw - rightRadians * gain * (settings.invertTurn ? -1 : 1));
    // A pitch that came from the other view may lie outside these limits, and must not leap into them.
    this.pitch = clamp(pitch, Math.min(min, this.pitch), Math.max(max, this.pitch));
  }

  /** More than 1 zooms out. */
  zoomBy(factor: number): void {
    if (this.firstPerson) this.magnification = clamp(this.magnification / factor, 1, MAX_MAGNIFICATION);
    else this.zoom = clamp(this.zoom * factor, ZOOM.min, ZOOM.max);
  }
}
