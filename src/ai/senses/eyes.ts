import type { Vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { poseReader } from '../../sim/pose/history.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';

const eyesAt = poseReader('head');

/** Whether nothing of the arena stands between a fighter's eyes and a point. */
export const hasSightOf = (world: World, { id }: Fighter, point: Vec3): boolean =>
  castRay(terrainOf(world), eyesAt(world.poses, id, world.tick).head, point) === 1;
