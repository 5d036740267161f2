import { importedModels } from '../../content/imported-models.ts';
import { specOf, type World } from '../../sim/state/world.ts';
import { armourMesh, fighterMeshes, itemMesh, propMeshes, tankMeshes, weaponMesh } from '../workshop/stock.ts';

/** Orders every model that the match may come to show, so that none is missed in the middle of it. */
export function orderWardrobe(world: World): (Promise<void> | null)[] {
  const { content, fighters } = world;
  const isCoop = world.mode.category === 'coop';
  // A pack may bring dozens of bodies for players to choose from, which are slow to fit.
  const mayCome = isCoop ? content.fighters.filter((spec) => spec.enemy || !importedModels.has(spec)) : [];
  const specs = [...fighters.map((fighter) => specOf(world, fighter)), ...mayCome];
  return [
    ...specs.map((spec) => fighterMeshes.order(spec)),
    ...content.weapons.map((weapon) => weaponMesh.order(weapon)),
    propMeshes.order(),
    ...(world.rules.items ? content.items.map((item) => itemMesh.order(item)) : []),
    ...(isCoop ? [tankMeshes.order(), ...content.armours.map((armour) => armourMesh.order(armour))] : []),
  ];
}
