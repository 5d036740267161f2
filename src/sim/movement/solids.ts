import { addToGrid, clearGrid, createGrid } from '../math/grid.ts';
import { cos, PI, sin, TURN } from '../math/trig.ts';
import { dot, heading, normalize, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Piece, Plane, Solid, Terrain } from '../specs.ts';
import { packPlanes } from './collision.ts';

const CELL_METRES = 2;

export function solidsAndGrid(solids: readonly Solid[]): Pick<Terrain, 'solids' | 'grid'> {
  const grid = createGrid(CELL_METRES);
  clearGrid(grid, solids.length);
  for (const [index, solid] of solids.entries()) addToGrid(grid, index, solid);
  return { solids, grid };
}

/** The planes that bound a piece, with a box round them for quick rejection. */
export function solidOf(piece: Omit<Piece, 'material'>, index: number): Solid {
  const { centre, size, yaw, taper } = piece;
  const plane = (facing: Vec3, fromCentre: number): Plane => {
    const normal = turn(vec3(), facing, yaw);
    return { normal, offset: dot(normal, centre) + fromCentre };
  };
  const sides = piece.shape === 'prism' ? piece.sides : 4;
  const planes = [plane(vec3(0, 1, 0), size.y / 2), plane(vec3(0, -1, 0), size.y / 2)];
  for (let side = 0; side < sides; side++) {
    const width = piece.shape !== 'prism' && side % 2 === 0 ? size.z : size.x;
    const outward = heading(vec3(), (side * TURN) / sides);
    planes.push(plane(outward, width / 2));
    if (taper === 0) continue;
    // The upright plane stays. Without it, a tall body would feel the slant far beyond the piece's top edge.
    const slant = normalize(vec3(), vec3(outward.x, (-taper * width) / 2 / size.y, outward.z));
    planes.push(plane(slant, (dot(slant, outward) * width * (1 - taper / 2)) / 2));
  }
  // A ramp keeps all six planes of its box. They stop a wide body from feeling the slope beyond the ramp's ends.
  if (piece.shape === 'ramp') planes.push(plane(normalize(vec3(), vec3(0, size.z, size.y)), 0));

  const half = halfExtents(piece);
  return {
    piece: index,
    planes,
    packed: packPlanes(planes),
    min: vec3(centre.x - half.x, centre.y - half.y, centre.z - half.z),
    max: vec3(centre.x + half.x, centre.y + half.y, centre.z + half.z),
  };
}

function halfExtents({ shape, size, yaw, sides }: Omit<Piece, 'material'>): Vec3 {
  if (shape === 'prism') {
    const toCorner = size.x / 2 / cos(PI / sides);
    return vec3(toCorner, size.y / 2, toCorner);
  }
  const s = Math.abs(sin(yaw));
  const c = Math.abs(cos(yaw));
  return vec3((size.x * c + size.z * s) / 2, size.y / 2, (size.x * s + size.z * c) / 2);
}
