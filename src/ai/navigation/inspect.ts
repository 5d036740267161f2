// A bot's path, for the debug view. Nothing here changes the bot.
import { type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Situation } from '../situation.ts';
import { heightOn } from './floors.ts';
import type { OffMeshLink } from './links.ts';
import { meshOf } from './mesh.ts';
import { groundOf } from './planning.ts';
import type { Leg } from './route.ts';

export interface Corner {
  readonly position: Readonly<Vec3>;
  /** How it is reached from the corner before. */
  readonly leg: Leg;
}

/** The corners that a bot has still to pass, and last its goal. Empty unless it is going somewhere. */
export function routeOf({ mind: { route }, tick }: Situation): Corner[] {
  if (route.kind === 'none' || route.followedTick < tick) return [];
  return [...route.corners.slice(route.next, route.count), { position: route.goal, leg: 'walk' }];
}

export interface MeshOutline {
  /** The corners of each convex patch, in order. */
  readonly patches: readonly (readonly Vec3[])[];
  readonly links: readonly OffMeshLink[];
}

const outlines = new WeakMap<object, MeshOutline>();

/** The mesh that a bot plans on. It is the same object for as long as the mesh is the same. */
export function meshOutlineOf(situation: Situation): MeshOutline {
  const mesh = meshOf(groundOf(situation));
  const outline = outlines.get(mesh) ?? {
    patches: mesh.patches.map(({ floor, outline }) =>
      outline.map((each) => vec3(each.x, heightOn(floor, each), each.z)),
    ),
    links: mesh.links,
  };
  outlines.set(mesh, outline);
  return outline;
}
