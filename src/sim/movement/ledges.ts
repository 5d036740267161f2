// Where a fighter who is off the stage can land.
import { addScaled, copy, dot, levelDistance, set, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import type { Solid, Terrain } from '../specs.ts';
import { BODY, depthInside, isGround } from './collision.ts';

const SEAM_METRES = 0.01;
/** Far enough in from the edge to be worth aiming for. */
const INSET_METRES = 0.7;
/** Each pass steps inside one more side. A few reach any corner. */
const PASSES = 4;
/** A metre up is as hard as this many across. Without it the way back could lead to the top of a tower. */
const CLIMB_COST = 3;

/** Whether one solid lies on another and hides all of its top. */
const covers = (upper: Solid, { min, max }: Solid): boolean =>
  upper.max.y > max.y &&
  upper.min.y <= max.y + SEAM_METRES &&
  Math.max(upper.min.x - min.x, upper.min.z - min.z, max.x - upper.max.x, max.z - upper.max.z) <= SEAM_METRES;

const floors = new WeakMap<Terrain, readonly Solid[]>();

/** Lowest first. The rock under a stage has a top too, but nobody can land on it. */
export function floorsOf(terrain: Terrain): readonly Solid[] {
  const { solids } = terrain;
  const known =
    floors.get(terrain) ??
    solids.filter((solid) => !solids.some((upper) => covers(upper, solid))).sort((a, b) => a.max.y - b.max.y);
  floors.set(terrain, known);
  return known;
}

/** The spot on a floor that is nearest to `from`, and at least `insetMetres` inside its edges. */
function spotOn(out: Vec3, { planes, max }: Solid, from: Vec3, insetMetres: number): Vec3 {
  set(out, from.x, max.y, from.z);
  for (let pass = 0; pass < PASSES; pass++) {
    let outward: Vec3 | null = null;
    let outsideMetres = 0;
    for (const { normal, offset } of planes) {
      const metres = dot(normal, out) - offset + insetMetres;
      if (isGround(normal) || metres <= outsideMetres) continue;
      outward = normal;
      outsideMetres = metres;
    }
    if (!outward) break;
    addScaled(out, out, outward, -outsideMetres).y = max.y;
  }
  return out;
}

const _spot = vec3();

/** Finds the nearest ledge, and returns the way to steer for it. From under an overhang, that is outward. */
export function findWayBack(ledge: Vec3, terrain: Terrain, from: Vec3): number {
  let nearestMetres = Number.POSITIVE_INFINITY;
  let yaw = 0;
  for (const floor of floorsOf(terrain)) {
    spotOn(_spot, floor, from, INSET_METRES);
    const metres = levelDistance(from, _spot) + CLIMB_COST * Math.max(0, _spot.y - from.y);
    if (metres >= nearestMetres || depthInside(terrain, _spot, BODY) > SEAM_METRES) continue;
    nearestMetres = metres;
    copy(ledge, _spot);
    const { min, max } = floor;
    const underneath = from.y < min.y && levelDistance(from, spotOn(_spot, floor, from, 0)) === 0;
    yaw = underneath
      ? yawTowards(set(_spot, (min.x + max.x) / 2, 0, (min.z + max.z) / 2), from)
      : yawTowards(from, ledge);
  }
  return yaw;
}
