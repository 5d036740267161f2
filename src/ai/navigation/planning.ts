// Fills in a bot's route: a straight line if the ground is open, and otherwise a search of the mesh.

import { ANY_QUERY_FILTER, findNodePath, findStraightPath, getNodeByRef, type NodeRef, type QueryFilter } from 'navcat';
import { hypot } from '../../sim/math/scalar.ts';
import { addScaled, copy, distance, levelDistance, set, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { BODY, createContact, dropToGround, sweep } from '../../sim/movement/collision.ts';
import { stepMetresOf } from '../../sim/movement/slide.ts';
import { surfaceOfPiece } from '../../sim/movement/surfaces.ts';
import { isInZone } from '../../sim/movement/zones.ts';
import { isRiding, VEHICLE_HULL } from '../../sim/objects/vehicles/vehicle.ts';
import { specOf } from '../../sim/state/world.ts';
import { terrainFor } from '../footing.ts';
import type { Situation } from '../situation.ts';
import { type BakeInput, heightOn } from './floors.ts';
import type { OffMeshLink } from './links.ts';
import { type BakedMesh, locate, meshOf } from './mesh.ts';
import { DANGER_COST, surfaceCostOf, zoneCostOf } from './patches.ts';
import { type Leg, MAX_CORNERS, type Route } from './route.ts';
import { COST_STEP } from './tile.ts';

/** A goal this near is looked for along a straight line first, in strides. */
const OPEN_METRES = 15;
const STRIDE_METRES = 1;
/** Slow ground is not worth going round for less than this. */
const WADING_METRES = 4;
/** It looks for the mesh close by first, which is quicker and keeps to its own storey. */
const LOCATING_METRES = [0.5, 2, 6, 16] as const;
const NOOK_METRES = 3;
/** Each link costs this many metres of walking, on top of its length. */
const LEG_COST: Readonly<Record<Leg, number>> = { walk: 0, drop: 1.5, jump: 5, ladder: 2 };
/** Of the height of one jump, two are trusted to reach this much. */
const TWO_JUMPS = 1.6;

const _contact = createContact();
const _probe = vec3();
const _stride = vec3();
const _target = vec3();

export function groundOf(situation: Situation): BakeInput {
  const { content, arena, self } = situation;
  return { content, arena, terrain: terrainFor(situation), hull: isRiding(self) ? VEHICLE_HULL : BODY };
}

/** Whether a plain walk leads from one spot to the other, with nothing on the way that is worth going round. */
function isOpen(ground: BakeInput, from: Vec3, to: Vec3): boolean {
  const { content, terrain, hull } = ground;
  const metres = levelDistance(from, to);
  if (metres > OPEN_METRES) return false;
  const step = stepMetresOf(hull);
  const strides = Math.ceil(metres / STRIDE_METRES);
  const bearable = metres < WADING_METRES ? Number.MAX_VALUE : 1;
  set(_stride, (to.x - from.x) / strides, 0, (to.z - from.z) / strides);
  copy(_probe, from);
  for (let taken = 0; taken < strides; taken++) {
    _probe.y += step;
    if (sweep(_contact, terrain, _probe, _stride, hull).fraction < 1) return false;
    addScaled(_probe, _probe, _stride, 1).y -= dropToGround(terrain, _probe, 2 * step, BODY, _contact);
    if (!Number.isFinite(_probe.y)) return false;
    const surface = surfaceOfPiece(ground, _contact.piece);
    if (surface.shed > 0 || surfaceCostOf(surface, true) > bearable) return false;
    for (const zone of terrain.zones) {
      if (isInZone(zone, _probe) && zoneCostOf(content, zone, true) > bearable) return false;
    }
  }
  return Math.abs(_probe.y - to.y) <= step;
}

const linkAt = ({ nav, links }: BakedMesh, ref: NodeRef): OffMeshLink | undefined =>
  links[getNodeByRef(nav, ref).offMeshConnectionId];

const filterFor = (mesh: BakedMesh, jumpMetres: number): QueryFilter => ({
  passFilter(ref) {
    const link = linkAt(mesh, ref);
    return link?.leg !== 'jump' || link.to.y - link.from.y <= jumpMetres;
  },
  getCost(a, b, nav, _before, ref) {
    const link = linkAt(mesh, ref);
    const metres = hypot(hypot(a[0] - b[0], a[2] - b[2]), a[1] - b[1]);
    return link ? metres + LEG_COST[link.leg] : metres * getNodeByRef(nav, ref).area * COST_STEP;
  },
});

export const OUT_OF_DANGER: QueryFilter = {
  ...ANY_QUERY_FILTER,
  passFilter: (ref, nav) => getNodeByRef(nav, ref).area < Math.round(DANGER_COST / COST_STEP),
};

function locateNear({ nav }: BakedMesh, spot: Vec3, filter?: QueryFilter): ReturnType<typeof locate> {
  for (const metres of LOCATING_METRES) {
    const found = locate(nav, spot, metres, filter);
    if (found) return found;
  }
  return null;
}

function addCorner(route: Route, [x, y, z]: readonly number[], leg: Leg): void {
  if (route.count === MAX_CORNERS) {
    route.kind = 'cut';
    return;
  }
  const corner = route.corners[route.count++];
  set(corner.position, x, y, z);
  corner.leg = leg;
}

function search(situation: Situation, mesh: BakedMesh, start: ReturnType<typeof locate>, mayRetry: boolean): void {
  const { self, mind } = situation;
  const { route } = mind;
  const end = locateNear(mesh, _target, OUT_OF_DANGER);
  route.kind = 'short';
  if (!start || !end) return;
  const { jumpSpeed, gravity } = specOf(situation, self);
  const filter = filterFor(mesh, (TWO_JUMPS * jumpSpeed * jumpSpeed) / (2 * gravity));
  const { path, nodes } = findNodePath(mesh.nav, start.nodeRef, end.nodeRef, start.position, end.position, filter);
  if (path.at(-1) === end.nodeRef) route.kind = 'whole';
  else if (mayRetry) {
    // Margins can cut a nook off from the mesh, though there is room to walk out of it.
    const isLevel = (ref: NodeRef): boolean => {
      const { floor } = mesh.patches[getNodeByRef(mesh.nav, ref).polyIndex];
      return Math.abs(heightOn(floor, self.position) - self.position.y) <= stepMetresOf(BODY);
    };
    const elsewhere = { ...ANY_QUERY_FILTER, passFilter: (ref: NodeRef) => !(ref in nodes) && isLevel(ref) };
    const beside = locate(mesh.nav, self.position, NOOK_METRES, elsewhere);
    if (beside) {
      search(situation, mesh, beside, false);
      return;
    }
  }
  while (path.length > 0 && linkAt(mesh, path[path.length - 1])) path.pop();

  // Each walk between two links is string-pulled separately.
  let from = start.position;
  let first = 0;
  if (distance(self.position, set(_probe, ...from)) > LOCATING_METRES[0]) addCorner(route, from, 'walk');
  for (let at = 0; at <= path.length; at++) {
    const link = at < path.length ? linkAt(mesh, path[at]) : undefined;
    if (at < path.length && !link) continue;
    const ends = link && mesh.nav.offMeshConnections[getNodeByRef(mesh.nav, path[at]).offMeshConnectionId];
    const walk = findStraightPath(mesh.nav, from, ends?.start ?? end.position, path.slice(first, at)).path;
    for (const { position } of walk.slice(walk.length > 1 ? 1 : 0)) addCorner(route, position, 'walk');
    if (!link || !ends) break;
    addCorner(route, ends.end, link.leg);
    from = ends.end;
    first = at + 1;
  }
}

export function plan(situation: Situation, goal: Vec3): void {
  const { self, mind, tick } = situation;
  const { route } = mind;
  const ground = groundOf(situation);
  const { terrain } = ground;
  copy(route.goal, goal);
  route.plannedTick = tick;
  route.solids = terrain.solids.length;
  route.riding = isRiding(self);
  route.count = 0;
  route.next = 0;
  // It may have come down from a link into a vehicle.
  route.crossingTicks = 0;
  route.aloft = false;
  route.kind = 'open';
  // An airborne target is pathed to where it will land.
  copy(_target, goal).y += stepMetresOf(BODY);
  const drop = dropToGround(terrain, _target, _target.y - terrain.killHeight);
  _target.y = Number.isFinite(drop) ? _target.y - drop : goal.y;
  // A straight line keeps no margin, which a vehicle needs to turn in.
  if (!isRiding(self) && isOpen(ground, self.position, _target)) return;
  const mesh = meshOf(ground);
  search(situation, mesh, locateNear(mesh, self.position), !isRiding(self));
}
