// The bones that an imported body is skinned to: the game's own, and some that spread an arm's twist along it.
import type { Side } from '../../sim/intent.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { limbBone } from '../figures/skeleton.ts';
import { BONE_NAMES } from '../models/model.ts';

const TWIST_BONES_PER_ARM = 4;
export const SKIN_BONES = BONE_NAMES.length + 2 * TWIST_BONES_PER_ARM;

/** Three bones for each half of an arm, from its top to its bottom. The two at the elbow are the game's own. */
export function twistChainsOf(side: Side): Record<'Arm' | 'ForeArm', readonly [number, number, number]> {
  const first = BONE_NAMES.length + side * TWIST_BONES_PER_ARM;
  return {
    Arm: [first, first + 1, limbBone(side, 'Arm')],
    ForeArm: [limbBone(side, 'ForeArm'), first + 2, first + 3],
  };
}

/** The pose that a fitted body's vertices are in. It has the fighter's lengths, and the model's own angles. */
export interface BindPose {
  /** The rigid frame of each of the game's bones, as a matrix's elements. */
  readonly frames: readonly (readonly number[])[];
  /** By `Side`: the wrist in the frame of its fist. */
  readonly wrists: readonly Vec3[];
}
