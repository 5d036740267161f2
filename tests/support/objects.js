import { objectPoseCodec } from '../../src/sim/objects/object-pose.ts';
import { spawnObject } from '../../src/sim/objects/pool.ts';
import { readPose } from '../../src/sim/pose/history.ts';

/** Spawns an object, by default the mode's, with these values in place of its first ones. */
export function spawn(world, type, spec, { position, ...values } = {}, owner = null) {
  const object = Object.assign(world.objects[spawnObject(world, type, spec, owner)], values);
  Object.assign(object.position, position);
  return object;
}

export const parkTank = (world, values) =>
  spawn(world, 'vehicle', 0, { health: world.content.vehicles[0].health, ...values });

/** By id, as on the latest tick. */
export const objectPosesOf = (world) =>
  world.objects.map((_, id) => readPose(objectPoseCodec.create(), world.objectPoses, id, world.tick));

export const effectPosesOf = (world) =>
  objectPosesOf(world).filter(({ present, type }) => present && type === 'effect');
