// A moving body is treated as a point, against solids whose planes are pushed out by the body's size. The time at
// which the point crosses a plane is exact, so no speed tunnels.
import { createBox, overlap } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { hypot } from '../math/scalar.ts';
import { addScaled, copy, dot, set, subtract, type Vec3, vec3 } from '../math/vec3.ts';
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
  /** The share of the motion that is free: 1 if nothing was touched. */
  share: number;
  readonly normal: Vec3;
  /** The piece that was touched. */
  piece: number;
}

export const createContact = (): Contact => ({ share: 1, normal: vec3(), piece: NONE });

/** Rounding can leave a body this far inside a surface that it rests on. */
const TOLERANCE_METRES = 0.001;
/** Motion this close to parallel with a plane is not motion into it. */
const PARALLEL_METRES = 1e-7;

/** How far the hull at `point` is in front of the plane. */
function clearance({ normal, offset }: Plane, point: Vec3, hull: Hull): number {
  const gap = dot(normal, point) - offset;
  if (hull.height === 0) return gap - hull.radius;
  // On a slope it is the middle of the feet that touches, or a fighter would hover over every ramp.
  if (isGround(normal)) return gap;
  return gap - hull.radius * hypot(normal.x, normal.z) + Math.min(0, normal.y) * hull.height;
}

const reach = createBox();
const found: number[] = [];

/** Sets `reach` to all that the hull could touch on its way, and lists in `found` the solids that may lie there. */
function gatherNear({ grid }: Terrain, from: Vec3, motion: Vec3, hull: Hull): number {
  const { min, max } = reach;
  // Pushed-out planes meet beyond the rounded corner that they stand for, hence twice the radius.
  const margin = 2 * hull.radius + TOLERANCE_METRES;
  min.x = from.x + Math.min(0, motion.x) - margin;
  min.y = from.y + Math.min(0, motion.y) - margin;
  min.z = from.z + Math.min(0, motion.z) - margin;
  max.x = from.x + Math.max(0, motion.x) + margin;
  max.y = from.y + Math.max(0, motion.y) + margin + hull.height;
  max.z = from.z + Math.max(0, motion.z) + margin;
  return gather(found, grid, reach);
}

function sweepSolid(out: Contact, solid: Solid, from: Vec3, motion: Vec3, hull: Hull): void {
  let entered: Plane | null = null;
  let enter = Number.NEGATIVE_INFINITY;
  let leave = Number.POSITIVE_INFINITY;
  for (const plane of solid.planes) {
    const gap = clearance(plane, from, hull);
    const closing = -dot(plane.normal, motion);
    if (gap >= -TOLERANCE_METRES) {
      if (closing <= PARALLEL_METRES || closing < gap) return;
      if (gap / closing > enter) {
        enter = gap / closing;
        entered = plane;
      }
    } else if (closing < 0) {
      leave = Math.min(leave, gap / closing);
    }
  }
  if (!entered || enter >= leave || enter >= out.share) return;
  out.share = Math.max(0, enter);
  out.piece = solid.piece;
  copy(out.normal, entered.normal);
}

/** Finds the first surface that a hull meets on its way. A solid that it starts inside is passed through. */
export function sweep(out: Contact, terrain: Terrain, from: Vec3, motion: Vec3, hull: Hull): Contact {
  out.share = 1;
  const count = gatherNear(terrain, from, motion, hull);
  for (let at = 0; at < count; at++) {
    const solid = terrain.solids[found[at]];
    if (overlap(reach, solid)) sweepSolid(out, solid, from, motion, hull);
  }
  return out;
}

const STILL = vec3();

/** The plane that a hull inside the solid is nearest to, or null if it is not inside. */
function nearestWayOut(solid: Solid, point: Vec3, hull: Hull): Plane | null {
  if (!overlap(reach, solid)) return null;
  let nearest: Plane | null = null;
  let best = Number.NEGATIVE_INFINITY;
  for (const plane of solid.planes) {
    const gap = clearance(plane, point, hull);
    if (gap >= 0) return null;
    if (gap > best) {
      best = gap;
      nearest = plane;
    }
  }
  return nearest;
}

/** Moves a hull out of whatever it is in. Without this, rounding would let a body creep into a wall that it rubs. */
export function pushOut(terrain: Terrain, point: Vec3, hull: Hull): void {
  const count = gatherNear(terrain, point, STILL, hull);
  for (let at = 0; at < count; at++) {
    const plane = nearestWayOut(terrain.solids[found[at]], point, hull);
    if (plane) addScaled(point, point, plane.normal, -clearance(plane, point, hull));
  }
}

/** How far a hull at `point` is inside the arena's solids: 0 if it is clear of them all. */
export function depthInside(terrain: Terrain, point: Vec3, hull: Hull): number {
  let depth = 0;
  const count = gatherNear(terrain, point, STILL, hull);
  for (let at = 0; at < count; at++) {
    const plane = nearestWayOut(terrain.solids[found[at]], point, hull);
    if (plane) depth = Math.max(depth, -clearance(plane, point, hull));
  }
  return depth;
}

const ball: Hull = { radius: 0, height: 0 };
const ray = vec3();
const contact = createContact();

/** The share of the straight way between two points that a ball can travel. */
export function castRay(terrain: Terrain, from: Vec3, to: Vec3, radius = 0): number {
  ball.radius = radius;
  return sweep(contact, terrain, from, subtract(ray, to, from), ball).share;
}

/** How far a body at `feet` would drop before it stood on ground: infinity if there is none within `maxMetres`. */
export function dropToGround(
  terrain: Terrain,
  feet: Vec3,
  maxMetres: number,
  hull = CROUCHED_BODY,
  out = contact,
): number {
  sweep(out, terrain, feet, set(ray, 0, -maxMetres, 0), hull);
  return out.share < 1 && isGround(out.normal) ? out.share * maxMetres : Number.POSITIVE_INFINITY;
}

const PROBE_LIFT_METRES = 0.5;

const probe = vec3();

/** Whether a body that was let go here would come down on ground, and not in the void. */
export function hasGroundBelow(terrain: Terrain, at: Vec3): boolean {
  set(probe, at.x, at.y + PROBE_LIFT_METRES, at.z);
  return probe.y > terrain.killHeight && Number.isFinite(dropToGround(terrain, probe, probe.y - terrain.killHeight));
}
