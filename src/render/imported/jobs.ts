// The slow work on a pack's models. The page has it done in a worker; Node and the gallery do it in place.
import { Matrix4 } from 'three';
import type { ImportedModel } from '../../content/imported-models.ts';
import { readBodyModel, readModel, readWeaponModel } from '../../content/models/read-model.ts';
import { faultsOf } from '../../content/packs/faults.ts';
import type { Build } from '../../sim/specs.ts';
import { trunkBone } from '../figures/skeleton.ts';
import { decode, layOutAtlas, paintAtlas } from './atlas.ts';
import { fitBody } from './fit-body.ts';
import { fitWeapon, type WeaponShape } from './fit-weapon.ts';
import { ownPartsOf } from './own-parts.ts';
import { packSoup } from './pack-soup.ts';
import { Reducer } from './reduce.ts';
import { reskin } from './reskin.ts';
import { SKIN_BONES } from './skin-bones.ts';
import { soupOf, weightOn } from './soup.ts';

/** At each level of detail. Sixteen bodies at the third still leave a headset's frame room for the arena. */
const TRIANGLES = { body: [8000, 3000, 1200, 500, 250], weapon: [1500, 600, 250, 120] };
/** A face is looked at this much more closely than the rest. */
const HEAD_WORTH = 4;
const TRUNK = [trunkBone('Spine'), trunkBone('Spine2')];

export async function bakeBody(imported: ImportedModel, build: Build) {
  const model = await readBodyModel(imported);
  const soup = soupOf(model);
  const { bind, bones } = fitBody(model, soup, build);
  reskin(soup, bones, bind);
  // Every fighter must show its team. Unless its artist has said where, it is on the trunk, like a tabard.
  if (!model.teamParts)
    soup.dyes.set(soup.dyes.map((_, vertex) => weightOn(soup, vertex, (bone) => TRUNK.includes(bone))));
  const tiles = layOutAtlas(soup, (vertex) => (soup.joints[4 * vertex] === trunkBone('Head') ? HEAD_WORTH : 1));
  const reducer = await Reducer.of(soup);
  return {
    bind,
    body: packSoup(soup, soup.indices, reducer, { paint: 'ivory', bones: SKIN_BONES, triangles: TRIANGLES.body }),
    ...ownPartsOf(soup, reducer, bind),
    atlas: await paintAtlas(tiles),
  };
}

export async function bakeWeapon(imported: ImportedModel, shape: WeaponShape) {
  const model = await readWeaponModel(imported);
  const soup = soupOf(model);
  const grip = model.grip < 0 ? new Matrix4() : new Matrix4().fromArray(model.nodes[model.grip].world);
  fitWeapon(soup, grip, shape, imported.options.turn);
  const tiles = layOutAtlas(soup);
  // Only what shines can glow, and the glow of a weapon is its warning.
  const packing = { triangles: TRIANGLES.weapon, paint: shape.isShield ? 'ivory' : 'blade', bones: 1 } as const;
  return { mesh: packSoup(soup, soup.indices, await Reducer.of(soup), packing), atlas: await paintAtlas(tiles) };
}

/** What is wrong with it, as text, since an error would lose its class on the way from a worker. */
export async function faultIn(imported: ImportedModel): Promise<string | null> {
  try {
    const { surfaces } = await readModel(imported);
    for (const picture of new Set(surfaces.flatMap(({ picture }) => picture ?? []))) {
      const image = await decode(picture).catch(() => null);
      if (!image) return `${imported.asset}: model cannot be ${imported.file}: one of its textures is damaged`;
      image.close();
    }
    return null;
  } catch (error) {
    return faultsOf(error)[0];
  }
}
