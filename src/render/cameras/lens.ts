import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { inverseLerp } from '../../sim/math/scalar.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';

const FIELD_DEGREES = { tall: 55, wide: 62, tallest: 82 };

/** Of an upright phone, whose top and bottom would otherwise be stretched out of shape. */
const TALLEST_EYE_DEGREES = 105;
/** A field of view is set for a screen of this shape. A wider one sees more to either side, and no less of the hands. */
const WIDEST_EYE_ASPECT = 16 / 9;

const heightDegrees = (widthDegrees: number, aspect: number): number =>
  MathUtils.radToDeg(2 * Math.atan(Math.tan(MathUtils.degToRad(widthDegrees / 2)) / aspect));

/** A fixed height of view, which opens up on a narrow screen until there is enough to see on either side. */
export const orbitFieldDegrees = (aspect: number): number =>
  MathUtils.clamp(heightDegrees(FIELD_DEGREES.wide, aspect), FIELD_DEGREES.tall, FIELD_DEGREES.tallest);

/** The height of a first-person view. */
export function eyeFieldDegrees(aspect: number, widthDegrees: number, magnification: number): number {
  const degrees = Math.min(TALLEST_EYE_DEGREES, heightDegrees(widthDegrees, Math.min(aspect, WIDEST_EYE_ASPECT)));
  return heightDegrees(degrees, magnification);
}

/** `shift` slides the picture's middle to the right of the way that the camera faces, as a tangent. */
export function setLens(camera: PerspectiveCamera, degrees: number, shift: number): void {
  const filmOffset = shift * camera.getFilmWidth();
  if (camera.fov === degrees && camera.filmOffset === filmOffset) return;
  camera.fov = degrees;
  camera.filmOffset = filmOffset;
  camera.updateProjectionMatrix();
}

/** 0 for a screen that is wider than it is tall, rising to 1 for an upright phone. */
export const narrowness = (aspect: number): number => inverseLerp(aspect, 1.3, 0.55);

const _seen = new Vector3();

/** The way to a point that is out of view, in radians clockwise from the top of the screen. Null if it is in view. */
export function bearingOffScreen(camera: PerspectiveCamera, point: Vec3): number | null {
  _seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
  _seen.x -= (Math.max(0, -_seen.z) * camera.filmOffset) / camera.getFilmWidth();
  const halfHeight = -_seen.z * Math.tan(MathUtils.degToRad(camera.fov / 2));
  if (Math.abs(_seen.y) <= halfHeight && Math.abs(_seen.x) <= halfHeight * camera.aspect) return null;
  // Players take the bottom of the screen to mean "behind me".
  return Math.atan2(_seen.x, _seen.z > 0 ? -_seen.z : _seen.y);
}
