import { cos, DEGREE } from '../../sim/math/trig.ts';
import { heading, liesAhead, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { poseReader } from '../../sim/pose/history.ts';
import { createPose } from '../../sim/pose/pose.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';

export const FIELD_OF_VIEW = 220 * DEGREE;
export const IN_VIEW_COSINE = cos(FIELD_OF_VIEW / 2);

const readEyes = poseReader('head');
const _front = vec3();
const _pose = createPose();

export const faces = ({ yaw, position }: Fighter, point: Vec3, cosine: number): boolean =>
  liesAhead(position, heading(_front, yaw), point, cosine);

/** Whether nothing of the arena stands between a fighter's eyes and a point. */
export const hasSightOf = (world: World, { id }: Fighter, point: Vec3): boolean =>
  castRay(terrainOf(world), readEyes(_pose, world.poses, id, world.tick).head, point) === 1;
