// Puts a model's shapes on its bones.
import { Vector3 } from 'three';
import type { Quat } from '../../sim/math/quat.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { MeshPart } from '../modelling/merge.ts';
import { onBone, packFigure } from '../modelling/pack.ts';
import { mirrored } from '../modelling/shape.ts';
import {
  BONE_NAMES,
  type FighterModel,
  LIMB_BONES,
  type SpringBone,
  type SpringChain,
  TRUNK_BONES,
  type WeaponModel,
} from './model.ts';

export interface FighterMeshes {
  readonly body: LodChain;
  /** What its owner sees of a skinned body in first person, since no bone of that can be hidden by itself. */
  readonly ownArms?: LodChain;
  /** The same in VR, by the setting. */
  readonly ownBody?: { readonly arms: LodChain; readonly body: LodChain; readonly armRadius: number };
  readonly springBones: readonly SpringChain[];
  /** By `Side`: each hand as its owner sees it in VR. */
  readonly ownHands: readonly LodChain[];
}

export interface WeaponMesh {
  readonly mesh: LodChain;
  readonly handle: Quat;
}

export const rigWeapon = ({ shapes, handle }: WeaponModel): WeaponMesh => ({
  mesh: packFigure(onBone(shapes, 0)),
  handle,
});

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

export function rig({ trunk, limbs, springBones, ownHand }: FighterModel): FighterMeshes {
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
