import type { Quat } from '../../sim/math/quat.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { WeaponSpec } from '../../sim/specs.ts';
import type { MeshShape } from '../modelling/shape.ts';

export const TRUNK_BONES = ['Hips', 'Spine', 'Spine2', 'Head'] as const;
export const LIMB_BONES = ['Shoulder', 'Arm', 'ForeArm', 'Hand', 'UpLeg', 'Leg', 'Foot'] as const;
export type TrunkBone = (typeof TRUNK_BONES)[number];
export type LimbBone = (typeof LIMB_BONES)[number];

/** Mixamo's names, in the order of a figure's matrices. The links of its spring bones follow. */
export const BONE_NAMES = [
  ...TRUNK_BONES,
  ...LIMB_BONES.map((bone) => `Left${bone}` as const),
  ...LIMB_BONES.map((bone) => `Right${bone}` as const),
];

/** The links of something that swings behind the body, such as a cape, at rest in their parent's frame. */
export interface SpringChain {
  readonly parent: TrunkBone;
  /** From where it is fixed to its tip. */
  readonly joints: readonly Vec3[];
  /** From 0, which hangs by gravity, to 1, which keeps its shape however the parent tilts. */
  readonly stiffness: number;
  /** How far it streams for each metre a second. */
  readonly drag: number;
  /** The side of the body that it stays on: 1 behind, -1 in front. */
  readonly side: 1 | -1;
}

export interface SpringBone extends SpringChain {
  readonly shapes: readonly MeshShape[];
}

/**
 * Each part is modelled in its bone's frame, facing -Z. `Hips` and `Spine` start at the hips, `Spine2` at the base of
 * the neck and `Head` between the eyes. A limb's bone hangs down -Y from its joint. `Hand` has the frame of a WebXR grip.
 */
export interface FighterModel {
  readonly trunk: Readonly<Record<TrunkBone, readonly MeshShape[]>>;
  /** The right side. The left is its mirror image. */
  readonly limbs: Readonly<Record<LimbBone, readonly MeshShape[]>>;
  readonly springBones: readonly SpringBone[];
  /** The right hand as its owner sees it in VR. */
  readonly ownHand: readonly MeshShape[];
}

export type WeaponSize = Pick<WeaponSpec, 'reachMetres'>;

export interface WeaponModel {
  readonly shapes: readonly MeshShape[];
  /** How the fist that holds it is turned, in the weapon's frame. */
  readonly handle: Quat;
}
