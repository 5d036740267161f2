// The slow work on a pack's models. The page has it done in a worker; Node and the gallery do it in place.
import { Matrix4, Vector3 } from 'three';
import type { ImportedModel } from '../../content/imported-models.ts';
import { readBodyModel, readModel, readWeaponModel } from '../../content/models/read-model.ts';
import { faultsOf } from '../../content/packs/faults.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import type { Build } from '../../sim/specs.ts';
import { limbBone, trunkBone } from '../figures/skeleton.ts';
import type { LodChain } from '../modelling/levels.ts';
import { decode, layOutAtlas, paintAtlas } from './atlas.ts';
import { fitBody } from './fit-body.ts';
import { fitWeapon, type WeaponShape } from './fit-weapon.ts';
import { packSoup } from './pack-soup.ts';
import { Reducer } from './reduce.ts';
import { reskin } from './reskin.ts';
import { type BindPose, SKIN_BONES, twistChainsOf } from './skin-bones.ts';
import { type Soup, soupOf, weightOn } from './soup.ts';

/** At each level of detail. Sixteen bodies at the third still leave a headset's frame room for the arena. */
const TRIANGLES = { body: [8000, 3000, 1200, 500, 250], arms: [3000], hand: [1500], weapon: [1500, 600, 250, 120] };
/** A face is looked at this much more closely than the rest. */
const HEAD_WORTH = 4;
/** A VR player's own hand is the size of a real one, whose wrist is this far from the middle of the fist. */
const OWN_WRIST_METRES = 0.09;
const TRUNK = [trunkBone('Spine'), trunkBone('Spine2')];

/** For each vertex: whether it mostly follows these bones. */
const verticesOn = (soup: Soup, bones: readonly number[]): boolean[] =>
  Array.from(soup.dyes, (_, vertex) => weightOn(soup, vertex, (bone) => bones.includes(bone)) > 0.5);

/** The triangles that have at least so many of their corners among these vertices. */
function trianglesAmong({ indices }: Soup, vertices: readonly boolean[], corners: 1 | 3): Uint32Array {
  const kept: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
    if (Number(vertices[a]) + Number(vertices[b]) + Number(vertices[c]) >= corners) kept.push(a, b, c);
  }
  return Uint32Array.from(kept);
}

/** Its owner looks straight into the wrist, so the triangles that would join the forearm are drawn together to close it. */
function ownHandOf(soup: Soup, reducer: Reducer, { frames, wrists }: BindPose, side: Side): LodChain {
  const hand = limbBone(side, 'Hand');
  const frame = new Matrix4().fromArray(frames[hand]);
  const wrist = new Vector3().copy(wrists[side]);
  const size = Math.min(1, OWN_WRIST_METRES / wrist.length());
  const [stump, outward] = [wrist.clone().multiplyScalar(1.15).applyMatrix4(frame), wrist.transformDirection(frame)];
  const isOfHand = verticesOn(soup, [hand]);
  const indices = trianglesAmong(soup, isOfHand, 1);
  const closed = { ...soup, positions: soup.positions.slice(), normals: soup.normals.slice() };
  for (const vertex of indices.filter((each) => !isOfHand[each])) {
    stump.toArray(closed.positions, 3 * vertex);
    outward.toArray(closed.normals, 3 * vertex);
  }
  const matrix = new Matrix4().makeScale(size, size, size).multiply(frame.invert());
  return packSoup(closed, indices, reducer, {
    triangles: TRIANGLES.hand,
    paint: 'ivory',
    bones: 1,
    matrix,
    jointFor: () => 0,
  });
}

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
  const skinned = { paint: 'ivory', bones: SKIN_BONES } as const;
  const arms = SIDES.flatMap((side) => [...twistChainsOf(side).ForeArm, limbBone(side, 'Hand')]);
  return {
    bind,
    body: packSoup(soup, soup.indices, reducer, { ...skinned, triangles: TRIANGLES.body }),
    ownArms: packSoup(soup, trianglesAmong(soup, verticesOn(soup, arms), 3), reducer, {
      ...skinned,
      triangles: TRIANGLES.arms,
    }),
    ownHands: SIDES.map((side) => ownHandOf(soup, reducer, bind, side)),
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
