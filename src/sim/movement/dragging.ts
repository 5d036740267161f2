// A body that is held goes with the hand that holds it, as far as an arm could drag it.
import { lastSeenTickOf } from '../crowd.ts';
import { addScaled, heading, scale, subtract, vec3, yawTowards } from '../math/vec3.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { capSpeed } from './steering.ts';

/** From the fist to the middle of the body that it holds. */
const BEYOND_FIST_METRES = 0.3;
const FOLLOW_RATE = 12;
const TOP_SPEED = 3;

const readHolder = poseReader('present', 'feet', 'arms');
const _pose = createPose();
const _spot = vec3();

/** Sets the level speed. A headset that is held is never moved. */
export function drag(world: World, fighter: Fighter): void {
  const { clinch, position, velocity, intent } = fighter;
  velocity.x = 0;
  velocity.z = 0;
  if (intent.vr || clinch.partner === NONE) return;
  const { present, feet, arms } = readHolder(_pose, world.poses, clinch.partner, lastSeenTickOf(world, fighter));
  if (!present) return;
  const fist = arms[clinch.side].end;
  addScaled(_spot, fist, heading(_spot, yawTowards(feet, fist)), BEYOND_FIST_METRES);
  scale(_spot, subtract(_spot, _spot, position), FOLLOW_RATE);
  velocity.x = _spot.x;
  velocity.z = _spot.z;
  capSpeed(velocity, TOP_SPEED);
  fighter.yaw = yawTowards(position, feet);
}
