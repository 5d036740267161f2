// A navigation mesh for each stage of an arena and each size of hull, made when it is first asked for.
import {
  ANY_QUERY_FILTER,
  addOffMeshConnection,
  addTile,
  createFindNearestPolyResult,
  createNavMesh,
  type FindNearestPolyResult,
  findNearestPoly,
  type NavMesh,
  OffMeshConnectionDirection,
} from 'navcat';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { BODY, type Hull } from '../../sim/movement/collision.ts';
import type { Solid } from '../../sim/specs.ts';
import { brinksOf, floorsOf, type Ground } from './floors.ts';
import { type Link, linksOf } from './links.ts';
import { type Patch, patchesOf } from './patches.ts';
import { tileOf } from './tile.ts';

export interface Mesh {
  readonly nav: NavMesh;
  readonly patches: readonly Patch[];
  /** By navcat's id of each connection. */
  readonly links: readonly Link[];
}

type Triple = [number, number, number];

/** How far the end of a link may be from the mesh. */
const LINK_REACH_METRES = 0.35;

export const tripleOf = ({ x, y, z }: Vec3): Triple => [x, y, z];

/** The nearest place on the mesh that is within so many metres along each axis. */
export function locate(nav: NavMesh, spot: Vec3, metres: number): FindNearestPolyResult | null {
  const reach: Triple = [metres, metres, metres];
  const found = findNearestPoly(createFindNearestPolyResult(), nav, tripleOf(spot), reach, ANY_QUERY_FILTER);
  const near = found.success && tripleOf(spot).every((value, axis) => Math.abs(value - found.position[axis]) <= metres);
  return near ? found : null;
}

export function bake(ground: Ground): Mesh {
  const floors = floorsOf(ground);
  const brinks = floors.flatMap((floor) => brinksOf(ground, floor));
  const patches = floors.length > 0 ? patchesOf(ground, floors, brinks) : [];
  const nav = createNavMesh();
  const links: Link[] = [];
  if (patches.length === 0) return { nav, patches, links };
  const tile = tileOf(patches, ground.hull);
  const [x, y, z, maxX, , maxZ] = tile.bounds;
  Object.assign(nav, { origin: [x, y, z], tileWidth: maxX - x + 1, tileHeight: maxZ - z + 1 });
  addTile(nav, tile);
  for (const link of ground.hull === BODY ? linksOf(ground.terrain, brinks) : []) {
    const start = locate(nav, link.from, LINK_REACH_METRES)?.position;
    const end = start && locate(nav, link.to, LINK_REACH_METRES)?.position;
    if (!start || !end) continue;
    const direction = OffMeshConnectionDirection.START_TO_END;
    links[addOffMeshConnection(nav, { start, end, radius: LINK_REACH_METRES, direction, flags: 1, area: 0 })] = link;
  }
  return { nav, patches, links };
}

/** A mesh follows from its ground alone, so it is no part of any match's state. */
const meshes = new WeakMap<readonly Solid[], Map<Readonly<Hull>, Mesh>>();

export function meshOf(ground: Ground): Mesh {
  const { terrain, hull } = ground;
  const byHull = meshes.get(terrain.solids) ?? new Map<Readonly<Hull>, Mesh>();
  const mesh = byHull.get(hull) ?? bake(ground);
  meshes.set(terrain.solids, byHull.set(hull, mesh));
  return mesh;
}
