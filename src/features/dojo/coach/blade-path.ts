import type { Force } from '../../../replay/clips/force.ts';
import type { Side } from '../../../sim/intent.ts';
import { frontOf } from '../../../sim/math/quat.ts';
import { addScaled, copy, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { poseReader } from '../../../sim/pose/history.ts';
import { createPose } from '../../../sim/pose/pose.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { type World, weaponOf } from '../../../sim/state/world.ts';

const readWeapons = poseReader('arms', 'held');
const _pose = createPose();

/** As many as the longest stroke has, and the motion that led into it. */
export const MAX_PATH_POINTS = 64;

/** Where a weapon lay in the arena on one tick, and what it would have done there. */
export interface PathPoint {
  readonly fist: Vec3;
  readonly tip: Vec3;
  readonly force: Force;
}

export type BladePath = PathPoint[];

/** Adds where the weapon is on the latest tick, which is where its hits were tested. */
export function extendPath(path: BladePath, world: World, fighter: Fighter, side: Side): void {
  const { arms, held } = readWeapons(_pose, world.poses, fighter.id, world.tick);
  const { rotation, state, heavy } = held[side];
  const fist = copy(vec3(), arms[side].end);
  const tip = frontOf(vec3(), rotation);
  addScaled(tip, fist, tip, weaponOf(world, fighter, side).reachMetres);
  if (path.length === MAX_PATH_POINTS) path.shift();
  path.push({ fist, tip, force: state !== 'live' ? 'none' : heavy ? 'heavy' : 'light' });
}
