import { specOf, type World } from '../../sim/state/world.ts';
import type { LodChain } from '../modelling/levels.ts';
import { armourMesh, fighterMeshes, TANK, tankMeshes, weaponMesh } from '../models/registry.ts';

/** Every model that the match may come to show, so that none has to be made in the middle of it. */
export function wardrobeOf(world: World): LodChain[] {
  const { content, fighters } = world;
  const isCoop = world.mode.category === 'coop';
  const specs = isCoop ? content.fighters : fighters.map((fighter) => specOf(world, fighter));
  const bodies = specs.map((spec) => fighterMeshes(spec)).flatMap(({ body, ownHands }) => [body, ...ownHands]);
  const worn = [...bodies, ...content.weapons.map((weapon) => weaponMesh(weapon).mesh)];
  if (!isCoop) return worn;
  return [...worn, ...content.armours.map((armour) => armourMesh(armour)), ...Object.values(tankMeshes(TANK))];
}
