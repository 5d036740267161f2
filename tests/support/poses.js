import { readPose } from '../../src/sim/pose/history.ts';
import { createPose } from '../../src/sim/pose/pose.ts';

/** A fighter's pose on the present tick, or on one of the last few, as a record of its own. */
export const poseAt = (world, id, tick) => readPose(createPose(), world.poses, id, tick);
