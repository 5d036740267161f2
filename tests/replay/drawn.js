import { assetOf } from '../../src/sim/objects/kinds.ts';
import { vehicleOf } from '../../src/sim/objects/vehicles/vehicle.ts';
import { weaponsOf } from '../../src/sim/objects/weapons.ts';

const at = (name, { x, y, z }) => [name, ...[x, y, z].map((metres) => Math.round(metres * 100))].join(' ');

/** Each object that a scene shows, and where, in centimetres. Weapons are listed by the pair, at the right fist. */
export function objectsDrawnIn({ world, poses, objectPoses }) {
  const { content } = world;
  const loose = objectPoses
    .filter(({ present }) => present)
    .map((pose) => at(assetOf(content, pose).id, pose.position));
  const held = world.fighters.flatMap((fighter) => {
    const pose = poses[fighter.id];
    if (!pose.present) return [];
    const weapons = weaponsOf(world, fighter).map((index) => content.weapons[index].id);
    const tank = vehicleOf(world, fighter);
    const driven = tank ? [at(`driven ${assetOf(content, tank).id} ${Math.round(tank.health)}`, fighter.position)] : [];
    return [at(weapons.join(' and '), pose.arms[1].end), ...driven];
  });
  return [...loose, ...held].sort();
}
