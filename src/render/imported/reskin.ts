// Moves a fitted body's weights from the model's own nodes to the bones that the game poses.
import { Matrix4, Vector3 } from 'three';
import { SIDES } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { limbBone } from '../figures/skeleton.ts';
import { type BindPose, SKIN_BONES, twistChainsOf } from './skin-bones.ts';
import type { Soup } from './soup.ts';

const _point = new Vector3();

/** By the game's bone: the three that share its weights, and how far along it a point lies, from 0 to 2. */
function twistsOf({ frames, wrists }: BindPose) {
  const frameOf = (bone: number): Matrix4 => new Matrix4().fromArray(frames[bone]);
  const twists = SIDES.flatMap((side) => {
    const ends = {
      Arm: new Vector3().applyMatrix4(frameOf(limbBone(side, 'ForeArm'))),
      ForeArm: new Vector3().copy(wrists[side]).applyMatrix4(frameOf(limbBone(side, 'Hand'))),
    };
    return (['Arm', 'ForeArm'] as const).map((half) => {
      const toBone = frameOf(limbBone(side, half)).invert();
      const { y } = ends[half].applyMatrix4(toBone);
      const along = (point: Vector3): number => 2 * clamp(point.applyMatrix4(toBone).y / y, 0, 1);
      return [limbBone(side, half), { chain: twistChainsOf(side)[half], along }] as const;
    });
  });
  return new Map(twists);
}

/** `bones` says which of the game's each node follows. A vertex keeps the four that it follows most. */
export function reskin({ positions, joints, weights }: Soup, bones: readonly number[], bind: BindPose): void {
  const twists = twistsOf(bind);
  const shares = new Float32Array(SKIN_BONES);
  for (let first = 0; first < joints.length; first += 4) {
    shares.fill(0);
    for (let at = first; at < first + 4; at++) {
      const bone = bones[joints[at]];
      const twist = weights[at] > 0 && twists.get(bone);
      if (twist) {
        const along = twist.along(_point.fromArray(positions, 0.75 * first));
        for (const [link, each] of twist.chain.entries())
          shares[each] += weights[at] * Math.max(0, 1 - Math.abs(along - link));
      } else shares[bone] += weights[at];
    }
    let sum = 0;
    for (let at = first; at < first + 4; at++) {
      let most = 0;
      for (let bone = 1; bone < SKIN_BONES; bone++) if (shares[bone] > shares[most]) most = bone;
      joints[at] = most;
      weights[at] = shares[most];
      sum += shares[most];
      shares[most] = 0;
    }
    for (let at = first; at < first + 4; at++) weights[at] /= sum;
  }
}
