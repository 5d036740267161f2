import { addScaled, copy, mix, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import type { Projectile, Terrain } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';

export const ARC_POINTS = 20;

/** The rest of a projectile's flight, if no body is in its way. */
export class FlightPath {
  readonly points = Array.from({ length: ARC_POINTS }, () => vec3());
  /** The index of the point at which it ends. */
  last = 0;

  /** `course` is its velocity as a fraction of its first speed. Returns whether it meets anything. */
  trace(terrain: Terrain, { speed, gravity }: Projectile, from: Vec3, course: Vec3, ticks: number): boolean {
    const { points } = this;
    copy(points[0], from);
    for (let index = 1; index < ARC_POINTS; index++) {
      const seconds = (ticks * TICK_SECONDS * index) / (ARC_POINTS - 1);
      addScaled(points[index], from, course, speed * seconds).y -= (gravity * seconds * seconds) / 2;
      const fraction = castRay(terrain, points[index - 1], points[index]);
      this.last = index;
      if (fraction === 1) continue;
      mix(points[index], points[index - 1], points[index], fraction);
      return true;
    }
    return false;
  }
}
