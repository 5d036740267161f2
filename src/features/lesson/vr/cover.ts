// Whether the player's own weapons hide a sign from them.
import { Vector3 } from 'three';
import { SIDES } from '../../../sim/intent.ts';
import type { Vec3 } from '../../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../../sim/pose/capsules.ts';
import type { Pose } from '../../../sim/pose/pose.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { type World, weaponOf } from '../../../sim/state/world.ts';
import type { SignFace } from '../../../ui/panels/sign.ts';

const SAMPLES_PER_CAPSULE = 6;

const _capsule = createCapsule();
const _eye = new Vector3();
const _point = new Vector3();

/** The sign, the eye and the pose must be in the same space. */
export function isCovered(sign: SignFace, eye: Vec3, world: World, fighter: Fighter, pose: Pose): boolean {
  sign.updateWorldMatrix(true, false);
  sign.worldToLocal(_eye.copy(eye));
  for (const side of SIDES) {
    for (const guard of weaponOf(world, fighter, side).guards) {
      const { a, b, radius } = heldCapsule(_capsule, pose, side, guard);
      for (let sample = 0; sample <= SAMPLES_PER_CAPSULE; sample++) {
        sign.worldToLocal(_point.copy(a).lerp(b, sample / SAMPLES_PER_CAPSULE));
        if (_point.z < 0 || _point.z >= _eye.z) continue;
        // Where the line of sight through this point meets the sign, and how large the weapon looks there.
        const scale = _eye.z / (_eye.z - _point.z);
        const { x, y } = _point.sub(_eye).multiplyScalar(scale).add(_eye);
        const margin = (radius * scale) / 2;
        if (Math.abs(x) < sign.widthMetres / 2 + margin && Math.abs(y) < sign.heightMetres / 2 + margin) return true;
      }
    }
  }
  return false;
}
