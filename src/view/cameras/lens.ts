import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { shareBetween } from '../../sim/math/scalar.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';

const FIELD_DEGREES = { tall: 55, wide: 62, tallest: 82 };

/** A fixed height of view, which opens up on a narrow screen until there is enough to see on either side. */
export function fitLens(camera: PerspectiveCamera): void {
  const halfWidth = Math.tan(MathUtils.degToRad(FIELD_DEGREES.wide / 2));
  const needed = MathUtils.radToDeg(2 * Math.atan(halfWidth / camera.aspect));
  const fov = MathUtils.clamp(needed, FIELD_DEGREES.tall, FIELD_DEGREES.tallest);
  if (camera.fov === fov) return;
  camera.fov = fov;
  camera.updateProjectionMatrix();
}

/** 0 for a screen that is wider than it is tall, rising to 1 for an upright phone. */
export const narrowness = (aspect: number): number => shareBetween(aspect, 1.3, 0.55);

const seen = new Vector3();

/** The way to a point that is out of view, in radians clockwise from the top of the screen. Null if it is in view. */
export function bearingOffScreen(camera: PerspectiveCamera, point: Vec3): number | null {
  seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
  const halfHeight = -seen.z * Math.tan(MathUtils.degToRad(camera.fov / 2));
  if (Math.abs(seen.y) <= halfHeight && Math.abs(seen.x) <= halfHeight * camera.aspect) return null;
  // Players take the bottom of the screen to mean "behind me".
  return Math.atan2(seen.x, seen.z > 0 ? -seen.z : seen.y);
}
