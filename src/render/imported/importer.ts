// Draws the models of packs. The page fetches this only once a match or a menu has one to show.
import { importer } from '#importer';
import type { ImportedModel } from '../../content/imported-models.ts';
import type { Palettes } from '../../content/palettes.ts';
import { fromAngles, quat } from '../../sim/math/quat.ts';
import { PI } from '../../sim/math/trig.ts';
import type { FighterSpec, WeaponSpec } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { FighterMeshes, WeaponMesh } from '../models/rigging.ts';
import { AtlasStack } from './atlas-stack.ts';
import { ImportedFigures } from './imported-figures.ts';
import { retargetTo } from './retarget.ts';

const atlases = new AtlasStack();

/** Tells each textured vertex which layer its atlas is. */
function stack(atlas: Uint8ClampedArray | null, owner: ImportedModel, chains: readonly LodChain[]): void {
  const layer = atlas ? atlases.add(atlas, owner) : 0;
  for (const texels of chains.flatMap(({ imported }) => (imported ? [imported.texels] : []))) {
    for (let at = 2; at < texels.length; at += 3) texels[at] *= layer + 1;
  }
}

export async function fighterMeshes(model: ImportedModel, { build }: FighterSpec): Promise<FighterMeshes> {
  const { bind, body, ownArms, ownBody, ownHands, atlas } = await importer('bakeBody', model, build);
  stack(atlas, model, [body, ownArms, ownBody.arms, ownBody.body, ...ownHands]);
  const retarget = retargetTo(bind);
  for (const chain of [body, ownArms, ownBody.arms, ownBody.body]) Object.assign(chain, { retarget });
  return { body, ownArms, ownBody, ownHands, springBones: [] };
}

export async function weaponMesh(model: ImportedModel, { guards, offence, butt }: WeaponSpec): Promise<WeaponMesh> {
  const capsules = [...guards, ...(offence ? [offence.edge, offence.haft ?? butt] : [])];
  const shape = {
    capsules: capsules.length > 0 ? capsules : [butt],
    isShield: !offence,
    isTwoHanded: Boolean(offence?.secondHand),
  };
  const { mesh, atlas } = await importer('bakeWeapon', model, shape);
  stack(atlas, model, [mesh]);
  // A shield's handle stands upright.
  return { mesh, handle: fromAngles(quat(), 0, offence ? 0 : PI / 2) };
}

export const createFigures = (palettes: Palettes, figures: number): ImportedFigures =>
  new ImportedFigures(palettes, figures, atlases.uniform);
