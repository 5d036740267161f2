// A moving body is treated as a point, against solids whose planes are pushed out by the body's size. The time at
// which the point crosses a plane is exact, so no speed tunnels.
import { createBox } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { hypot } from '../math/scalar.ts';
import { addScaled, copy, set, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import { NONE, type Plane, type Solid, type Terrain } from '../specs.ts';

/** An upright cylinder that stands on its position or, with no height, a ball round it. */
export interface Hull {
  radius: number;
  height: number;
}

export const BODY: Readonly<Hull> = { radius: 0.32, height: 1.8 };
export const CROUCHED_BODY: Readonly<Hull> = { radius: BODY.radius, height: 1.25 };

/** Ground may slope by up to about 45°. */
export const isGround = (normal: Vec3): boolean => normal.y >= 0.7;

export interface Contact {
  /** The fraction of the motion that is free: 1 if nothing was touched. */
  fraction: number;
  readonly normal: Vec3;
  /** The piece that was touched. */
  piece: number;
}

export const createContact = (): Contact => ({ fraction: 1, normal: vec3(), piece: NONE });

/** Rounding can leave a body this far inside a surface that it rests on. */
const TOLERANCE_METRES = 0.001;
/** Motion this close to parallel with a plane is not motion into it. */
const PARALLEL_METRES = 1e-7;

/** Each plane is its normal, its offset, and the fractions of a cylinder's radius and height that lie towards it. */
const STRIDE = 6;

export const packPlanes = (planes: readonly Plane[]): Float64Array =>
  Float64Array.from(
    planes.flatMap(({ normal, offset }) => {
      const { x, y, z } = normal;
      // On a slope it is the middle of the feet that touches, or a fighter would hover over every ramp.
      return [x, y, z, offset, isGround(normal) ? 0 : hypot(x, z), Math.min(0, y)];
    }),
  );

/** How far the hull at `point` is in front of the plane that starts at `at`. */
function clearance(packed: Float64Array, at: number, { x, y, z }: Vec3, { radius, height }: Hull): number {
  const gap = packed[at] * x + packed[at + 1] * y + packed[at + 2] * z - packed[at + 3];
  return height === 0 ? gap - radius : gap - radius * packed[at + 4] + packed[at + 5] * height;
}

const _reach = createBox();
const _found: number[] = [];

/** Lists in `out` the solids that the hull could touch on its way, and returns how many. */
function gatherNear(out: number[], { grid }: Terrain, from: Vec3, motion: Vec3, hull: Hull): number {
  const { min, max } = _reach;
  // Pushed-out planes meet beyond the rounded corner that they stand for, hence twice the radius.
  const margin = 2 * hull.radius + TOLERANCE_METRES;
  min.x = from.x + Math.min(0, motion.x) - margin;
  min.y = from.y + Math.min(0, motion.y) - margin;
  min.z = from.z + Math.min(0, motion.z) - margin;
  max.x = from.x + Math.max(0, motion.x) + margin;
  max.y = from.y + Math.max(0, motion.y) + margin + hull.height;
  max.z = from.z + Math.max(0, motion.z) + margin;
  return gather(out, grid, _reach);
}

function sweepSolid(out: Contact, solid: Solid, from: Vec3, motion: Vec3, hull: Hull): void {
  const { packed } = solid;
  const { x, y, z } = motion;
  let entered = NONE;
  let enter = Number.NEGATIVE_INFINITY;
  let leave = Number.POSITIVE_INFINITY;
  for (let at = 0; at < packed.length; at += STRIDE) {
    const gap = clearance(packed, at, from, hull);
    const closing = -(packed[at] * x + packed[at + 1] * y + packed[at + 2] * z);
    if (gap >= -TOLERANCE_METRES) {
      if (closing <= PARALLEL_METRES || closing < gap) return;
      if (gap / closing > enter) {
        enter = gap / closing;
        entered = at;
        // An earlier solid is met first.
        if (enter >= out.fraction) return;
      }
    } else if (closing < 0 && gap / closing < leave) {
      leave = gap / closing;
    }
  }
  if (entered === NONE || enter >= leave) return;
  out.fraction = Math.max(0, enter);
  out.piece = solid.piece;
  copy(out.normal, solid.planes[entered / STRIDE].normal);
}

/** Finds the first surface that a hull meets on its way. A solid that it starts inside is passed through. */
export function sweep(out: Contact, terrain: Terrain, from: Vec3, motion: Vec3, hull: Hull): Contact {
  out.fraction = 1;
  const count = gatherNear(_found, terrain, from, motion, hull);
  for (let at = 0; at < count; at++) sweepSolid(out, terrain.solids[_found[at]], from, motion, hull);
  return out;
}

const STILL = vec3();

/** Where the plane starts that a hull inside the solid is nearest to, or `NONE` if it is not inside. */
function nearestWayOut({ packed }: Solid, point: Vec3, hull: Hull): number {
  let nearest = NONE;
  let best = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < packed.length; at += STRIDE) {
    const gap = clearance(packed, at, point, hull);
    if (gap >= 0) return NONE;
    if (gap > best) {
      best = gap;
      nearest = at;
    }
  }
  return nearest;
}

/** Moves a hull out of whatever it is in. Without this, rounding would let a body creep into a wall that it rubs. */
export function pushOut(terrain: Terrain, point: Vec3, hull: Hull): void {
  const count = gatherNear(_found, terrain, point, STILL, hull);
  for (let at = 0; at < count; at++) {
    const solid = terrain.solids[_found[at]];
    const way = nearestWayOut(solid, point, hull);
    if (way === NONE) continue;
    addScaled(point, point, solid.planes[way / STRIDE].normal, -clearance(solid.packed, way, point, hull));
  }
}

/** How far a hull at `point` is inside the arena's solids: 0 if it is clear of them all. */
export function depthInside(terrain: Terrain, point: Vec3, hull: Hull): number {
  let depth = 0;
  const count = gatherNear(_found, terrain, point, STILL, hull);
  for (let at = 0; at < count; at++) {
    const solid = terrain.solids[_found[at]];
    const way = nearestWayOut(solid, point, hull);
    if (way !== NONE) depth = Math.max(depth, -clearance(solid.packed, way, point, hull));
  }
  return depth;
}

const _ball: Hull = { radius: 0, height: 0 };
const _ray = vec3();
const _contact = createContact();

/** The fraction of the straight way between two points that a ball can travel. */
export function castRay(terrain: Terrain, from: Vec3, to: Vec3, radius = 0): number {
  _ball.radius = radius;
  return sweep(_contact, terrain, from, subtract(_ray, to, from), _ball).fraction;
}

/** Whether a body at `feet` would come down on ground within `maxMetres`. */
export function isGroundWithin(
  terrain: Terrain,
  feet: Vec3,
  maxMetres: number,
  hull = CROUCHED_BODY,
  out = _contact,
): boolean {
  sweep(out, terrain, feet, set(_ray, 0, -maxMetres, 0), hull);
  return out.fraction < 1 && isGround(out.normal);
}

/** How far it would drop: infinity if it would not. */
export const dropToGround = (
  terrain: Terrain,
  feet: Vec3,
  maxMetres: number,
  hull = CROUCHED_BODY,
  out = _contact,
): number =>
  isGroundWithin(terrain, feet, maxMetres, hull, out) ? out.fraction * maxMetres : Number.POSITIVE_INFINITY;

/** Lowers `feet` to that ground, and returns whether there was any. */
export function putOnGround(terrain: Terrain, feet: Vec3, maxMetres: number): boolean {
  const drop = dropToGround(terrain, feet, maxMetres);
  if (!Number.isFinite(drop)) return false;
  feet.y -= drop;
  return true;
}

const PROBE_LIFT_METRES = 0.5;

const _probe = vec3();

/** Whether a body that was let go here would come down on ground, and not in the void. */
export function hasGroundBelow(terrain: Terrain, at: Vec3): boolean {
  set(_probe, at.x, at.y + PROBE_LIFT_METRES, at.z);
  return _probe.y > terrain.killHeight && isGroundWithin(terrain, _probe, _probe.y - terrain.killHeight);
}
