import { clamp } from '../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../sim/math/trig.ts';

export interface LookSettings {
  readonly sensitivity: number;
  readonly invertLook: boolean;
}

/** From above, an opponent at arm's length shows over the player's shoulder. */
export const RESTING_PITCH = -23 * DEGREE;
const LOWEST_PITCH = -65 * DEGREE;
const HIGHEST_PITCH = 35 * DEGREE;

const NEAREST_ZOOM = 0.6;
const FARTHEST_ZOOM = 2.2;

/** Where a flat player is looking. */
export class Look {
  yaw = 0;
  pitch = RESTING_PITCH;
  /** Scales the camera's distance. */
  zoom = 1;

  face(yaw: number): void {
    this.yaw = wrapAngle(yaw);
    this.pitch = RESTING_PITCH;
  }

  turn(rightRadians: number, upRadians: number, { sensitivity, invertLook }: LookSettings): void {
    this.yaw = wrapAngle(this.yaw - rightRadians * sensitivity);
    this.pitch = clamp(this.pitch + upRadians * sensitivity * (invertLook ? -1 : 1), LOWEST_PITCH, HIGHEST_PITCH);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, NEAREST_ZOOM, FARTHEST_ZOOM);
  }
}
