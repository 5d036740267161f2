import { boxAround, createBox } from '../../sim/math/box.ts';
import { gather } from '../../sim/math/grid.ts';
import { addScaled, areWithin, copy, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Plane, Terrain } from '../../sim/specs.ts';

/** A surface that a mark can lie on. */
export interface Ground {
  height: number;
  surface: Plane;
  /** The nearest side of the same solid, if past it a mark would hang in the air. */
  edge: Plane;
}

/** Feet on a slope or an edge may be a little under or beside the surface that carries them. */
const TOLERANCE_METRES = 0.35;
/** A plane whose normal rises less than this is a side. */
const UPRIGHT = 0.01;

const beyond = ({ normal, offset }: Plane, { x, z }: Vec3): number => normal.x * x + normal.z * z - offset;

const _area = createBox();
const _found: number[] = [];

function findHighest(out: Ground, { solids, grid }: Terrain, point: Vec3, sideMetres: number): boolean {
  out.height = Number.NEGATIVE_INFINITY;
  for (let at = 0, count = gather(_found, grid, boxAround(_area, point, sideMetres)); at < count; at++) {
    const { planes } = solids[_found[at]];
    let height = Number.POSITIVE_INFINITY;
    let surface: Plane | null = null;
    let edge: Plane | null = null;
    let pastEdge = Number.NEGATIVE_INFINITY;
    for (let side = 0; side < planes.length && pastEdge <= sideMetres; side++) {
      const plane = planes[side];
      const past = beyond(plane, point);
      const rise = plane.normal.y;
      if (rise > UPRIGHT && -past / rise < height) {
        height = -past / rise;
        surface = plane;
      } else if (Math.abs(rise) <= UPRIGHT && past > pastEdge) {
        pastEdge = past;
        edge = plane;
      }
    }
    if (!surface || !edge || pastEdge > sideMetres) continue;
    if (height > point.y + TOLERANCE_METRES || height <= out.height) continue;
    out.height = height;
    out.surface = surface;
    out.edge = edge;
  }
  return Number.isFinite(out.height);
}

/** Beyond this nothing is clipped. */
const NO_EDGE: Plane = { normal: vec3(), offset: 1 };
const SEAM_METRES = 0.05;

const across: Ground = { height: 0, surface: NO_EDGE, edge: NO_EDGE };
const _probe = vec3();

/** Finds the highest surface under `point`, and says whether there is one. */
export function findGround(out: Ground, terrain: Terrain, point: Vec3): boolean {
  if (!findHighest(out, terrain, point, TOLERANCE_METRES)) return false;
  // A floor that is made of several pieces has no edge at their seams.
  addScaled(_probe, point, out.edge.normal, SEAM_METRES - beyond(out.edge, point)).y = out.height;
  if (findHighest(across, terrain, _probe, 0) && across.height > out.height - SEAM_METRES) out.edge = NO_EDGE;
  return true;
}

/** Feet that keep their level find the same ground for this far. */
const LOOK_AGAIN_METRES = 0.15;

/** What lies under one fighter. */
export class Underfoot implements Ground {
  height = 0;
  surface = NO_EDGE;
  edge = NO_EDGE;
  private isFound = false;
  private terrain: Terrain | null = null;
  private readonly lookedFrom = vec3();

  /** Returns whether there is any ground. */
  follow(terrain: Terrain, feet: Vec3): boolean {
    const { lookedFrom } = this;
    if (terrain === this.terrain && feet.y === lookedFrom.y && areWithin(feet, lookedFrom, LOOK_AGAIN_METRES))
      return this.isFound;
    this.terrain = terrain;
    this.isFound = findGround(this, terrain, copy(lookedFrom, feet));
    return this.isFound;
  }
}
