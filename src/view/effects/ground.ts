import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Plane, Solid } from '../../sim/specs.ts';

/** A surface that a mark can lie on. */
export interface Ground {
  height: number;
  surface: Plane;
  /** The nearest side of the same solid, past which a mark would hang in the air. */
  edge: Plane;
}

/** Feet on a slope or an edge may be a little under or beside the surface that carries them. */
const TOLERANCE_METRES = 0.35;

const beyond = ({ normal, offset }: Plane, { x, z }: Vec3): number => normal.x * x + normal.z * z - offset;

/** Finds the highest surface under `point`, and says whether there is one. */
export function findGround(out: Ground, solids: readonly Solid[], point: Vec3): boolean {
  out.height = Number.NEGATIVE_INFINITY;
  for (const { planes } of solids) {
    let height = Number.POSITIVE_INFINITY;
    let surface: Plane | null = null;
    let edge: Plane | null = null;
    for (const plane of planes) {
      if (plane.normal.y > 0.01 && -beyond(plane, point) / plane.normal.y < height) {
        height = -beyond(plane, point) / plane.normal.y;
        surface = plane;
      }
      if (Math.abs(plane.normal.y) <= 0.01 && (!edge || beyond(plane, point) > beyond(edge, point))) edge = plane;
    }
    if (!surface || !edge || beyond(edge, point) > TOLERANCE_METRES) continue;
    if (height > point.y + TOLERANCE_METRES || height <= out.height) continue;
    out.height = height;
    out.surface = surface;
    out.edge = edge;
  }
  return Number.isFinite(out.height);
}
