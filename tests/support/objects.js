import { take } from '../../src/sim/hands/holdings.ts';
import { otherSide } from '../../src/sim/intent.ts';
import { isLoose } from '../../src/sim/objects/loose.ts';
import { objectPoseCodec } from '../../src/sim/objects/object-pose.ts';
import { objectsOf, spawnObject } from '../../src/sim/objects/pool.ts';
import { readPose } from '../../src/sim/pose/history.ts';
import { mainSideOf } from '../../src/sim/state/world.ts';

/** Spawns an object, by default the mode's, with these values in place of its first ones. */
export function spawn(world, type, spec, { position, ...values } = {}, owner = null) {
  const object = Object.assign(world.objects[spawnObject(world, type, spec, owner)], values);
  Object.assign(object.position, position);
  return object;
}

export const parkTank = (world, values) =>
  spawn(world, 'vehicle', 0, { health: world.content.vehicles[0].health, ...values });

/** Lets an item fall from a place. Returns its id. */
export function dropItem(world, id, position) {
  const spec = world.content.items.findIndex((item) => item.id === id);
  return world.objects.indexOf(spawn(world, 'item', spec, { position, motion: 'flying' }));
}

export function giveItem(world, fighter, id) {
  const item = dropItem(world, id, fighter.position);
  take(world, fighter, otherSide(mainSideOf(world, fighter)), item);
  return world.objects[item];
}

/** By id, as on the latest tick. */
export const objectPosesOf = (world) =>
  world.objects.map((_, id) => readPose(objectPoseCodec.create(), world.objectPoses, id, world.tick));

export const effectPosesOf = (world) =>
  objectPosesOf(world).filter(({ present, type }) => present && type === 'effect');

/** Drops items of every kind from above the fighters until so many are loose. The mode's own range would not hold them. */
export function litter(world, count) {
  const { fighters, objects, content } = world;
  for (let loose = objects.filter(isLoose).length; loose < count; loose++) {
    const hasRoom = ({ id }) => objectsOf(world, id, 'vacant').length > 2;
    const owner = fighters.slice(loose % fighters.length).find(hasRoom) ?? fighters.find(hasRoom);
    const position = { ...owner.position, y: owner.position.y + 3 + (loose >> 4) };
    spawn(world, 'item', loose % content.items.length, { position, motion: 'flying' }, owner);
  }
}
