// A navigation mesh for each stage of an arena and each size of hull.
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
  type QueryFilter,
} from 'navcat';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { BODY, type Hull } from '../../sim/movement/collision.ts';
import { VEHICLE_HULL } from '../../sim/objects/vehicles/vehicle.ts';
import type { Solid, Terrain } from '../../sim/specs.ts';
import type { GameMode, Rules } from '../../sim/state/world.ts';
import { advance, finish, type Job, type Work } from '../../sim/work.ts';
import { type BakeInput, floorsOf, type Ledge, ledgesOf } from './floors.ts';
import { ladderLinksOf, ledgeLinksOf, type OffMeshLink } from './links.ts';
import { type Patch, patchesOf } from './patches.ts';
import { tileOf } from './tile.ts';

export interface BakedMesh {
  readonly nav: NavMesh;
  readonly patches: readonly Patch[];
  /** By navcat's id of each connection. */
  readonly links: readonly OffMeshLink[];
}

type Triple = [number, number, number];

/** How far the end of a link may be from the mesh. */
const LINK_REACH_METRES = 0.35;

/** Enough for the largest arena to be ready by the end of a countdown. */
const STEPS_PER_TICK = 10;

const tripleOf = ({ x, y, z }: Vec3): Triple => [x, y, z];

/** The nearest place on the mesh that is within so many metres along each axis. */
export function locate(
  nav: NavMesh,
  spot: Vec3,
  metres: number,
  filter: QueryFilter = ANY_QUERY_FILTER,
): FindNearestPolyResult | null {
  const reach: Triple = [metres, metres, metres];
  const found = findNearestPoly(createFindNearestPolyResult(), nav, tripleOf(spot), reach, filter);
  const near = found.success && tripleOf(spot).every((value, axis) => Math.abs(value - found.position[axis]) <= metres);
  return near ? found : null;
}

/** Both ends of a link are on ground, but it is kept only if that ground is on the mesh. */
function attach(nav: NavMesh, links: OffMeshLink[], link: OffMeshLink): void {
  const start = locate(nav, link.from, LINK_REACH_METRES)?.position;
  const end = start && locate(nav, link.to, LINK_REACH_METRES)?.position;
  if (!start || !end) return;
  const direction = OffMeshConnectionDirection.START_TO_END;
  links[addOffMeshConnection(nav, { start, end, radius: LINK_REACH_METRES, direction, flags: 1, area: 0 })] = link;
}

function* bake(ground: BakeInput): Work<BakedMesh> {
  const { terrain, hull } = ground;
  const nav = createNavMesh();
  const links: OffMeshLink[] = [];
  const floors = floorsOf(ground);
  const ledges: Ledge[] = [];
  for (const floor of floors) {
    ledges.push(...ledgesOf(ground, floor));
    yield;
  }
  const patches = floors.length > 0 ? yield* patchesOf(ground, floors, ledges) : [];
  if (patches.length === 0) return { nav, patches, links };
  const tile = yield* tileOf(patches, hull);
  const [x, y, z, maxX, , maxZ] = tile.bounds;
  Object.assign(nav, { origin: [x, y, z], tileWidth: maxX - x + 1, tileHeight: maxZ - z + 1 });
  yield;
  addTile(nav, tile);
  if (hull !== BODY) return { nav, patches, links };
  for (const link of ladderLinksOf(terrain)) attach(nav, links, link);
  for (const ledge of ledges) {
    for (const link of ledgeLinksOf(terrain, ledge)) attach(nav, links, link);
    yield;
  }
  return { nav, patches, links };
}

/** A mesh depends only on its input, so it is a cache and not match state: when it is baked changes no result. */
const jobs = {
  afoot: new WeakMap<readonly Solid[], Job<BakedMesh>>(),
  riding: new WeakMap<readonly Solid[], Job<BakedMesh>>(),
};

const jobsFor = (hull: Hull): WeakMap<readonly Solid[], Job<BakedMesh>> => (hull === BODY ? jobs.afoot : jobs.riding);

function startJob(ground: BakeInput): Job<BakedMesh> {
  const job = { work: bake(ground), result: null };
  jobsFor(ground.hull).set(ground.terrain.solids, job);
  return job;
}

/** Finishes it at once, if it is needed before it is ready. */
export const meshOf = (ground: BakeInput): BakedMesh =>
  finish(jobsFor(ground.hull).get(ground.terrain.solids) ?? startJob(ground));

type BakeContext = Pick<BakeInput, 'content' | 'arena'> & { readonly rules: Rules; readonly mode: GameMode };

/** Returns whether there was anything left to do. */
function workOn(
  { content, arena }: Pick<BakeInput, 'content' | 'arena'>,
  terrain: Terrain,
  hull: Hull,
  steps = STEPS_PER_TICK,
): boolean {
  const job = jobsFor(hull).get(terrain.solids) ?? startJob({ content, arena, terrain, hull });
  if (job.result) return false;
  advance(job, steps);
  return true;
}

/**
 * Does a little of the meshes that a match will need, in the order that it will, so that no tick has to do it all.
 * Returns whether there was anything left to do.
 */
export function bakeAhead(setting: BakeContext, steps?: number): boolean {
  const { arena, rules, mode } = setting;
  if (workOn(setting, arena.whole, BODY, steps)) return true;
  if (mode.category === 'coop' && workOn(setting, arena.whole, VEHICLE_HULL, steps)) return true;
  if (rules.crumbleScale > 0)
    for (const { closed } of arena.crumbles) if (workOn(setting, closed, BODY, steps)) return true;
  return false;
}

/** The first meshes of every arena, for a server to make while it has no rooms to hold up. */
export function* bakeArenas(content: BakeInput['content']): Work<void> {
  for (const hull of [BODY, VEHICLE_HULL])
    for (const arena of content.arenas) while (workOn({ content, arena }, arena.whole, hull)) yield;
}
