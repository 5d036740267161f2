import { Vector3 } from 'three';
import { FIGHTER_MODELS, type FighterModelName, WEAPON_MODELS, type WeaponModelName } from '../../content/art.ts';
import { oneOf } from '../../content/input-error.ts';
import { type Quat, quat } from '../../sim/math/quat.ts';
import { type Build, type Content, DAMAGE_TYPES, type FighterSpec, type WeaponSpec } from '../../sim/specs.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { MeshPart } from '../modelling/merge.ts';
import { jointedMesh, onBone, packFigure } from '../modelling/pack.ts';
import { mirrored } from '../modelling/shape.ts';
import { ARMOURS } from './armours.ts';
import { axe } from './axe.ts';
import { dagger } from './dagger.ts';
import { fletch } from './fletch.ts';
import { fuse } from './fuse.ts';
import { hammer } from './hammer.ts';
import { brute, champion, shieldBearer } from './heavy-troops.ts';
import { javelineer, levy, reaver, sapper, skirmisher } from './light-troops.ts';
import {
  BONE_NAMES,
  type FighterModel,
  LIMB_BONES,
  type SpringBone,
  type SpringChain,
  TRUNK_BONES,
  type WeaponModel,
  type WeaponSize,
} from './model.ts';
import { PROPS, type PropName } from './props.ts';
import { shield } from './shield.ts';
import { spear } from './spear.ts';
import { sword } from './sword.ts';
import { axle, gun, hull, key, turret } from './tank.ts';
import { AXLES } from './tank-joints.ts';
import { warden } from './warden.ts';
import { wisp } from './wisp.ts';

const FIGHTERS: Record<FighterModelName, (build: Build) => FighterModel> = {
  warden,
  fuse,
  wisp,
  fletch,
  levy,
  skirmisher,
  javelineer,
  sapper,
  reaver,
  shieldBearer,
  brute,
  champion,
};
const WEAPONS: Record<WeaponModelName, (size: WeaponSize) => WeaponModel> = {
  sword,
  hammer,
  spear,
  axe,
  dagger,
  shield,
  nothing: () => ({ shapes: [], handle: quat() }),
};

export interface FighterMeshes {
  readonly body: LodChain;
  readonly springBones: readonly SpringChain[];
  /** By `Side`: each hand as its owner sees it in VR. */
  readonly ownHands: readonly LodChain[];
}

export interface WeaponMesh {
  readonly mesh: LodChain;
  readonly handle: Quat;
}

/** Each point follows the link beside it, and those before the first joint stay with the parent. */
function onLinks({ parent, joints, shapes }: SpringBone, firstLink: number): MeshPart[] {
  const isPast = (point: Vector3, joint: number): boolean =>
    new Vector3().subVectors(point, joints[joint]).dot(new Vector3().subVectors(joints[joint + 1], joints[joint])) > 0;
  const boneAt = (point: Vector3): number => {
    let passed = 0;
    while (passed < joints.length - 1 && isPast(point, passed)) passed++;
    return passed > 0 ? firstLink + passed - 1 : BONE_NAMES.indexOf(parent);
  };
  return shapes.map((shape) => ({ shape, boneAt }));
}

export function fighterMeshes(spec: Pick<FighterSpec, 'id' | 'model' | 'build'>): FighterMeshes {
  const name = oneOf(`assets/fighters/${spec.id}.json: model`, spec.model, FIGHTER_MODELS);
  const { trunk, limbs, springBones, ownHand } = FIGHTERS[name](spec.build);
  const parts = [
    ...TRUNK_BONES.flatMap((bone) => onBone(trunk[bone], BONE_NAMES.indexOf(bone))),
    ...LIMB_BONES.flatMap((bone) => onBone(limbs[bone].map(mirrored), BONE_NAMES.indexOf(`Left${bone}`))),
    ...LIMB_BONES.flatMap((bone) => onBone(limbs[bone], BONE_NAMES.indexOf(`Right${bone}`))),
  ];
  let firstLink = BONE_NAMES.length;
  for (const springBone of springBones) {
    parts.push(...onLinks(springBone, firstLink));
    firstLink += springBone.joints.length - 1;
  }
  return {
    body: packFigure(parts),
    springBones: springBones.map(({ shapes: _, ...chain }) => chain),
    ownHands: [packFigure(onBone(ownHand.map(mirrored), 0)), packFigure(onBone(ownHand, 0))],
  };
}

export function weaponMesh(spec: WeaponSize & Pick<WeaponSpec, 'id' | 'model'>): WeaponMesh {
  const name = oneOf(`assets/weapons/${spec.id}.json: model`, spec.model, WEAPON_MODELS);
  const { shapes, handle } = WEAPONS[name](spec);
  return { mesh: packFigure(onBone(shapes, 0)), handle };
}

export function armourMesh({ absorbs }: Content['armours'][number]): LodChain {
  const best = DAMAGE_TYPES.reduce((most, type) => (absorbs[type] > absorbs[most] ? type : most));
  return packFigure(onBone(ARMOURS[best](), 0));
}

/** The body's parts are in the order of its bones. */
export const tankMeshes = () => ({
  body: jointedMesh([hull, turret, key, ...AXLES.backMetres.map(() => axle)]),
  gun: jointedMesh([gun]),
});

export const propMeshes = () =>
  Object.fromEntries(Object.entries(PROPS).map(([name, make]) => [name, jointedMesh([make])])) as Readonly<
    Record<PropName, LodChain>
  >;
