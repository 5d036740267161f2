// Cuts the floors into convex patches on which a hull has room. Pieces are convex, so this is exact and needs no voxels.

import { hypot } from '../../sim/math/scalar.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import { BODY, type Hull } from '../../sim/movement/collision.ts';
import { stepMetresOf } from '../../sim/movement/slide.ts';
import { solidOf } from '../../sim/movement/solids.ts';
import { surfaceOfPiece } from '../../sim/movement/surfaces.ts';
import { type Content, NONE, type Plane, type SurfaceSpec, type Zone } from '../../sim/specs.ts';
import type { Work } from '../../sim/work.ts';
import { type BakeInput, type Floor, heightOn, LEVEL_METRES, type Ledge, POINT, regionInside } from './floors.ts';
import {
  areNear,
  type Extent,
  extentOf,
  type Outline,
  outlineOf,
  partsWithout,
  partWithin,
  type Region,
} from './outline.ts';

export interface Patch extends Extent {
  readonly floor: Floor;
  readonly outline: Outline;
  /** The path cost of a metre of it, where plain ground costs 1. */
  readonly cost: number;
}

/** Beyond the hull's own radius, paths keep this far from each of these. */
export const MARGIN_METRES = { drop: 0.1, slow: 0.2, void: 0.7 } as const;
/** And this far from a wall, which is more for a hull that turns slowly and cuts its corners. */
const wallMarginOf = ({ radius }: Hull): number => Math.max(0.2, 0.45 * radius);
/** Those who keep off dangerous ground still plan across it, so that they can get out when they are knocked in. */
export const DANGER_COST = 20;
const COST = { water: 2.5, slippery: 1.3, carrying: 1.4 } as const;
/** A search goes by the middles of patches' sides, so a wide floor is cut into squares: about this many across. */
const SQUARES = 12;
const MIN_SQUARE_METRES = 6;

/** A part of a floor that costs more or, at an infinite cost, is left out. */
interface Cut extends Extent {
  readonly region: Region;
  readonly cost: number;
}

const BARRED = Number.POSITIVE_INFINITY;

/** A conveyor carries a vehicle off while it turns. */
export const surfaceCostOf = ({ topSpeed, grip, carry }: SurfaceSpec, afoot: boolean): number =>
  Math.max(1, 1 / topSpeed, grip < 1 ? COST.slippery : 1, carry === 0 ? 1 : afoot ? COST.carrying : DANGER_COST);

/** Launchers are barred, and water is a danger to a vehicle. */
export function zoneCostOf({ modifiers }: Content, { kind, modifier }: Zone, afoot: boolean): number {
  if (kind === 'water') return afoot ? COST.water : DANGER_COST;
  if (modifier === NONE) return 1;
  const { push, topSpeed } = modifiers[modifier];
  return push.up !== 0 || push.forward !== 0 ? BARRED : Math.max(1, 1 / topSpeed);
}

/** The space about a ledge that is too near to it. */
function planesAbout({ floor, a, b, outward, overVoid }: Ledge, { hull }: BakeInput): Plane[] {
  const margin = hull.radius + (overVoid ? MARGIN_METRES.void : MARGIN_METRES.drop);
  const side = (x: number, z: number, metres: number): Plane => ({
    normal: vec3(x, 0, z),
    offset: Math.max(x * a.x + z * a.z, x * b.x + z * b.z) + metres,
  });
  const face = (y: number): Plane => ({
    normal: vec3(-y * floor.slope.x, y, -y * floor.slope.z),
    offset: y * floor.height + stepMetresOf(hull),
  });
  const { x, z } = outward;
  return [side(-x, -z, margin), side(x, z, margin), side(z, -x, margin), side(-z, x, margin), face(1), face(-1)];
}

function cutsOf(ground: BakeInput, floor: Floor, ledges: readonly Ledge[], reach: number): Cut[] {
  const { content, terrain, hull } = ground;
  const step = stepMetresOf(hull);
  const wide = { radius: hull.radius + wallMarginOf(hull), height: hull.height - step };
  // The margin must not make a wall of the landing at the top of a ramp.
  const climb = step + wallMarginOf(hull) * hypot(floor.slope.x, floor.slope.z);
  const cuts: Cut[] = [];
  const add = ({ min, max }: Extent, region: Region | null, cost = BARRED): void => {
    if (region && cost > 1) cuts.push({ min, max, region, cost });
  };
  const others = terrain.solids.filter((solid) => solid !== floor.solid && areNear(solid, floor.solid, reach));
  for (const solid of others) add(solid, regionInside(solid.planes, floor, climb, wide));
  for (const solid of others) {
    // Of two level tops, the feet take the first.
    const lift = solid.piece < floor.solid.piece ? -LEVEL_METRES : LEVEL_METRES;
    add(solid, regionInside(solid.planes, floor, lift, { radius: 0, height: step }));
  }
  for (const solid of others) {
    // Slow or moving ground drags at whoever is only half on it.
    const surface = surfaceOfPiece(ground, solid.piece);
    const cost = surfaceCostOf(surface, hull === BODY);
    if (surface.topSpeed >= 1 && cost < DANGER_COST) continue;
    add(
      solid,
      regionInside(solid.planes, floor, -LEVEL_METRES, { radius: hull.radius + MARGIN_METRES.slow, height: step }),
      cost,
    );
  }
  for (const ledge of ledges) {
    if (areNear(ledge, floor.solid, reach)) add(ledge, regionInside(planesAbout(ledge, ground), floor, 0, POINT));
  }
  for (const zone of terrain.zones) {
    if (hypot(zone.size.x, zone.size.z) / 2 + reach < metresTo(floor.solid, zone)) continue;
    const cost = zoneCostOf(content, zone, hull === BODY);
    const box = solidOf({ ...zone, shape: 'box', sides: 4, taper: 0, surface: NONE }, NONE);
    const berth = { radius: cost >= DANGER_COST ? wide.radius : 0, height: 0 };
    add(box, regionInside(box.planes, floor, step / 4, berth), cost);
  }
  return cuts;
}

const metresTo = ({ min, max }: Extent, { centre: { x, z } }: Zone): number =>
  Math.max(min.x - x, x - max.x, min.z - z, z - max.z);

type Fragment = Pick<Patch, 'outline' | 'cost'>;

function applyCut(parts: readonly Fragment[], region: Region, cost: number): Fragment[] {
  const left: Fragment[] = [];
  for (const part of parts) {
    const inner = partWithin(part.outline, region);
    if (!inner) left.push(part);
    else for (const outline of partsWithout(part.outline, region)) left.push({ outline, cost: part.cost });
    if (inner && cost !== BARRED) left.push({ outline: inner, cost: Math.max(cost, part.cost) });
  }
  return left;
}

export function* patchesOf(ground: BakeInput, floors: readonly Floor[], ledges: readonly Ledge[]): Work<Patch[]> {
  const { min, max } = extentOf(floors.flatMap(({ outline }) => outline));
  const size = Math.max(MIN_SQUARE_METRES, Math.max(max.x - min.x, max.z - min.z) / SQUARES);
  const reach = 2 * (ground.hull.radius + MARGIN_METRES.void);
  const patches: Patch[] = [];
  for (const floor of floors) {
    const cuts = cutsOf(ground, floor, ledges, reach);
    const rim = regionInside(floor.solid.planes, floor, -LEVEL_METRES, POINT) ?? [];
    const { solid } = floor;
    for (let x = Math.floor(solid.min.x / size); x * size < solid.max.x; x++) {
      for (let z = Math.floor(solid.min.z / size); z * size < solid.max.z; z++) {
        const square = { min: { x: x * size, z: z * size }, max: { x: (x + 1) * size, z: (z + 1) * size } };
        const outline = partWithin(outlineOf(square), rim);
        let parts = outline ? [{ outline, cost: surfaceCostOf(floor.surface, ground.hull === BODY) }] : [];
        for (const cut of cuts) {
          if (parts.length > 0 && areNear(cut, square, reach)) parts = applyCut(parts, cut.region, cut.cost);
        }
        for (const part of parts) {
          if (heightOn(floor, part.outline[0]) <= ground.terrain.killHeight) continue;
          const extent = extentOf(part.outline);
          patches.push({ min: extent.min, max: extent.max, floor, outline: part.outline, cost: part.cost });
        }
        if (parts.length > 0) yield;
      }
    }
    yield;
  }
  return patches;
}
