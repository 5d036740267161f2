// The tops of an arena's pieces, and the ledges where they end in a fall.

import { hypot } from '../../sim/math/scalar.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import { type Hull, hasGroundBelow, isGround } from '../../sim/movement/collision.ts';
import { stepMetresOf } from '../../sim/movement/slide.ts';
import { surfaceOfPiece } from '../../sim/movement/surfaces.ts';
import type { ArenaSpec, Content, Plane, Solid, SurfaceSpec, Terrain } from '../../sim/specs.ts';
import {
  along,
  areNear,
  type Bound,
  type Extent,
  extentOf,
  type Outline,
  outlineOf,
  type Point,
  partWithin,
  type Region,
  stretchWithin,
} from './outline.ts';

/** What a mesh is made from, and for whom. */
export interface BakeInput {
  readonly content: Content;
  readonly arena: ArenaSpec;
  readonly terrain: Terrain;
  readonly hull: Readonly<Hull>;
}

export interface Floor {
  readonly solid: Solid;
  readonly surface: SurfaceSpec;
  /** Its height at the arena's axis, and how it rises along each level axis. */
  readonly height: number;
  readonly slope: Point;
  readonly outline: Outline;
}

export interface Ledge extends Extent {
  readonly floor: Floor;
  readonly a: Point;
  readonly b: Point;
  readonly outward: Point;
  readonly overVoid: boolean;
}

type Level = Pick<Floor, 'height' | 'slope'>;

/** Two tops that are nearer in height than this are level with each other. */
export const LEVEL_METRES = 1e-4;
/** A crack this narrow between two pieces is no ledge. */
const SEAM_METRES = 0.05;
const OVERHANG_METRES = 1;

export const heightOn = ({ height, slope }: Level, { x, z }: Point): number => height + slope.x * x + slope.z * z;

/** Where an upright cylinder, held `lift` above a floor, would be inside some planes. Null if that is nowhere. */
export function regionInside(planes: readonly Plane[], floor: Level, lift: number, hull: Hull): Region | null {
  const region: Bound[] = [];
  for (const { normal, offset } of planes) {
    const girth = isGround(normal) ? 0 : hull.radius * hypot(normal.x, normal.z) - Math.min(0, normal.y) * hull.height;
    const x = normal.x + normal.y * floor.slope.x;
    const z = normal.z + normal.y * floor.slope.z;
    const reach = offset + girth - normal.y * (floor.height + lift);
    const size = hypot(x, z);
    if (size > LEVEL_METRES) region.push({ x: x / size, z: z / size, offset: reach / size });
    else if (reach < 0) return null;
  }
  return region;
}

export const POINT: Readonly<Hull> = { radius: 0, height: 0 };

export function floorsOf(ground: BakeInput): Floor[] {
  return ground.terrain.solids.flatMap((solid) => {
    const surface = surfaceOfPiece(ground, solid.piece);
    const top = solid.planes.filter(({ normal }) => isGround(normal)).at(-1);
    if (!top || surface.shed > 0) return [];
    const { x, y, z } = top.normal;
    const level = { height: top.offset / y, slope: { x: -x / y, z: -z / y } };
    const region = regionInside(solid.planes, level, -LEVEL_METRES, POINT);
    const outline = region && partWithin(outlineOf(solid), region);
    return outline ? [{ ...level, solid, surface, outline }] : [];
  });
}

export const shifted = (point: Point, way: Point, metres: number): Point => ({
  x: point.x + way.x * metres,
  z: point.z + way.z * metres,
});

function ledgeOf({ terrain }: BakeInput, floor: Floor, a: Point, b: Point, outward: Point): Ledge {
  const overVoid = [0.1, 0.5, 0.9].some((fraction) => {
    const rim = along(a, b, fraction);
    const { x, z } = shifted(rim, outward, OVERHANG_METRES);
    return !hasGroundBelow(terrain, vec3(x, heightOn(floor, rim), z));
  });
  return { ...extentOf([a, b]), floor, a, b, outward, overVoid };
}

/** The stretches of a floor's rim that neither lead on to more ground nor meet a wall. */
export function ledgesOf(ground: BakeInput, floor: Floor): Ledge[] {
  const { terrain, hull } = ground;
  const step = stepMetresOf(hull);
  const others = terrain.solids
    .filter((solid) => solid !== floor.solid && areNear(solid, floor.solid, SEAM_METRES))
    .map(({ planes }) => regionInside(planes, floor, -step, { radius: 0, height: hull.height }))
    .filter((region) => region !== null);
  return floor.outline.flatMap((a, at) => {
    const b = floor.outline[(at + 1) % floor.outline.length];
    const metres = hypot(b.x - a.x, b.z - a.z);
    const outward = { x: (a.z - b.z) / metres, z: (b.x - a.x) / metres };
    const met = others
      .map((region) => stretchWithin(shifted(a, outward, SEAM_METRES), shifted(b, outward, SEAM_METRES), region))
      .filter((stretch) => stretch !== null)
      .sort(([one], [other]) => one - other);
    const ledges: Ledge[] = [];
    let from = 0;
    for (const [first, last] of [...met, [1, 1]]) {
      const open = (first - from) * metres > 2 * SEAM_METRES;
      if (open) ledges.push(ledgeOf(ground, floor, along(a, b, from), along(a, b, first), outward));
      from = Math.max(from, last);
    }
    return ledges;
  });
}
