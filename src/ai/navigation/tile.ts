// Joins patches where they meet, into the polygons that navcat searches.
import { buildTile, type NavMeshPoly, type NavMeshTile, polysToTileDetailMesh } from 'navcat';
import { hypot } from '../../sim/math/scalar.ts';
import type { Hull } from '../../sim/movement/collision.ts';
import { stepMetresOf } from '../../sim/movement/slide.ts';
import type { Work } from '../../sim/work.ts';
import { heightOn } from './floors.ts';
import { along, areNear, type Point, SLIVER_METRES } from './outline.ts';
import type { Patch } from './patches.ts';

/** A polygon's `area` is its cost, in steps of this. */
export const COST_STEP = 0.1;
const TOUCH_METRES = 3 * SLIVER_METRES;
const PATCHES_PER_STEP = 8;
const SWEPT_PER_STEP = 128;
const MIN_PORTAL_METRES = 0.02;
/** How finely navcat's tree of bounding boxes is rounded. */
const CELL_METRES = 0.1;

/** The stretch of a side, in fractions of its length, through which another patch is entered. */
interface Portal {
  readonly first: number;
  readonly last: number;
  readonly to: number;
}

function* neighboursOf(patches: readonly Patch[]): Work<number[][]> {
  const near = patches.map((): number[] => []);
  const order = patches.map((_, at) => at).sort((a, b) => patches[a].min.x - patches[b].min.x);
  for (let at = 0; at < order.length; at++) {
    if (at % SWEPT_PER_STEP === 0) yield;
    const patch = patches[order[at]];
    for (let next = at + 1; next < order.length && patches[order[next]].min.x <= patch.max.x + TOUCH_METRES; next++) {
      if (!areNear(patch, patches[order[next]], TOUCH_METRES)) continue;
      near[order[at]].push(order[next]);
      near[order[next]].push(order[at]);
    }
  }
  return near;
}

function portalTo(patches: readonly Patch[], from: Patch, a: Point, b: Point, to: number, step: number): Portal | null {
  const { outline, floor } = patches[to];
  const metres = hypot(b.x - a.x, b.z - a.z);
  const x = (b.x - a.x) / metres;
  const z = (b.z - a.z) / metres;
  for (let at = 0; at < outline.length; at++) {
    // A neighbour's side runs the other way.
    const c = outline[(at + 1) % outline.length];
    const d = outline[at];
    const start = (c.x - a.x) * x + (c.z - a.z) * z;
    const end = (d.x - a.x) * x + (d.z - a.z) * z;
    const first = Math.max(0, start);
    const last = Math.min(metres, end);
    if (last - first < MIN_PORTAL_METRES) continue;
    const meets = (reach: number): boolean => {
      const own = along(a, b, reach / metres);
      const other = along(c, d, (reach - start) / (end - start));
      return (
        hypot(own.x - other.x, own.z - other.z) <= TOUCH_METRES &&
        Math.abs(heightOn(floor, own) - heightOn(from.floor, own)) <= step + TOUCH_METRES
      );
    };
    if (meets(first) && meets(last)) return { first: first / metres, last: last / metres, to };
  }
  return null;
}

/** Each polygon has corners of its own, so that a step is two heights, and one more wherever a portal begins or ends. */
export function* tileOf(patches: readonly Patch[], hull: Hull): Work<NavMeshTile> {
  const step = stepMetresOf(hull);
  const near = yield* neighboursOf(patches);
  const vertices: number[] = [];
  const bounds: NavMeshTile['bounds'] = [0, 0, 0, 0, 0, 0];
  const polys: NavMeshPoly[] = [];
  for (const [index, patch] of patches.entries()) {
    if (index % PATCHES_PER_STEP === 0) yield;
    const poly: NavMeshPoly = { vertices: [], neis: [], flags: 1, area: Math.round(patch.cost / COST_STEP) };
    const addCorner = (point: Point, neighbour: number): void => {
      poly.vertices.push(vertices.length / 3);
      poly.neis.push(neighbour);
      vertices.push(point.x, heightOn(patch.floor, point), point.z);
    };
    for (const [at, a] of patch.outline.entries()) {
      const b = patch.outline[(at + 1) % patch.outline.length];
      const slack = MIN_PORTAL_METRES / hypot(b.x - a.x, b.z - a.z);
      const portals = near[index]
        .map((to) => portalTo(patches, patch, a, b, to, step))
        .filter((portal) => portal !== null);
      let reached = 0;
      for (const { first, last, to } of portals.sort((one, other) => one.first - other.first)) {
        const walled = first - reached > slack;
        if (walled) addCorner(along(a, b, reached), 0);
        addCorner(along(a, b, walled ? first : reached), to + 1);
        reached = last;
      }
      if (portals.length === 0 || 1 - reached > slack) addCorner(along(a, b, reached), 0);
    }
    polys.push(poly);
  }
  for (let at = 0; at < vertices.length; at++) {
    const value = vertices[at];
    bounds[at % 3] = Math.min(bounds[at % 3], value);
    bounds[3 + (at % 3)] = Math.max(bounds[3 + (at % 3)], value);
  }
  yield;
  return buildTile({
    ...polysToTileDetailMesh(polys),
    bounds,
    vertices,
    polys,
    tileX: 0,
    tileY: 0,
    tileLayer: 0,
    cellSize: CELL_METRES,
    cellHeight: CELL_METRES,
    walkableHeight: hull.height,
    walkableRadius: hull.radius,
    walkableClimb: step,
  });
}
