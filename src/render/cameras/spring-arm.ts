import { mix, type Vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import type { Terrain } from '../../sim/specs.ts';
import { easeFraction } from '../easing.ts';

/** Wider than the near plane's corners, so that no wall is ever cut open. */
const PROBE_RADIUS_METRES = 0.2;
const EXTEND_PER_SECOND = 5;

/** Holds a camera away from a pivot. A wall shortens it at once, and it eases out again once the wall has passed. */
export class SpringArm {
  private extension = 1;

  reset(): void {
    this.extension = 1;
  }

  reach(out: Vec3, terrain: Terrain, pivot: Vec3, wanted: Vec3, elapsedSeconds: number): void {
    const free = castRay(terrain, pivot, wanted, PROBE_RADIUS_METRES);
    this.extension = Math.min(
      free,
      this.extension + (1 - this.extension) * easeFraction(EXTEND_PER_SECOND, elapsedSeconds),
    );
    mix(out, pivot, wanted, this.extension);
  }
}
