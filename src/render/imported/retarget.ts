// Turns the game's bones into the matrices that skin an imported body. It remembers nothing between frames, so it serves
// the living, ragdolls and after-images alike.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { SIDES, type Side } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { DEGREE, wrapAngle } from '../../sim/math/trig.ts';
import { limbBone, trunkBone } from '../figures/skeleton.ts';
import { BONE_NAMES } from '../models/model.ts';
import { frameAlong } from './frames.ts';
import { type BindPose, SKIN_BONES, twistChainsOf } from './skin-bones.ts';

/** A real hand lets a handle lie slantwise across its palm, which spares the wrist this much of a bend. */
const SLANT = { fraction: 0.6, most: 45 * DEGREE };
const CHEST = trunkBone('Spine2');

const _frame = new Matrix4();
const _turn = new Matrix4();
const _swing = new Quaternion();
const _elbow = new Vector3();
const _wrist = new Vector3();
const _a = new Vector3();
const _b = new Vector3();
const _c = new Vector3();

const axisOf = (out: Vector3, frame: Matrix4, axis: 0 | 1 | 2): Vector3 =>
  out.setFromMatrixColumn(frame, axis).normalize();

/** How far a bone must be turned about its length for its +X to face `hinge`. */
const twistTo = (bone: Matrix4, hinge: Vector3): number =>
  Math.atan2(-axisOf(_c, bone, 2).dot(hinge), axisOf(_c, bone, 0).dot(hinge));

class Arm {
  private readonly bones: Readonly<Record<'upper' | 'lower' | 'hand', number>>;
  private readonly chains: ReturnType<typeof twistChainsOf>;
  /** These four are of the bind pose, in which the chest is not turned. */
  private readonly upper: Matrix4;
  private readonly wrist: Vector3;
  private readonly forearmMetres: number;
  private readonly wristTwist: number;

  constructor(side: Side, frames: readonly Matrix4[], { wrists }: BindPose) {
    this.bones = { upper: limbBone(side, 'Arm'), lower: limbBone(side, 'ForeArm'), hand: limbBone(side, 'Hand') };
    const { upper, lower, hand } = this.bones;
    this.chains = twistChainsOf(side);
    this.upper = frames[upper];
    this.wrist = new Vector3().copy(wrists[side]);
    this.forearmMetres = _a
      .copy(this.wrist)
      .applyMatrix4(frames[hand])
      .distanceTo(_b.setFromMatrixPosition(frames[lower]));
    this.wristTwist = twistTo(frames[lower], axisOf(_a, frames[hand], 0));
  }

  /** `out` holds the game's bones, and takes the frames of the whole arm. */
  place(out: readonly Matrix4[]): void {
    const [upper, lower, hand] = [out[this.bones.upper], out[this.bones.lower], out[this.bones.hand]];
    // Where the upper arm's hinge would be had it only swung from the bind pose, and not turned about its length.
    _swing.setFromUnitVectors(axisOf(_a, this.upper, 1).transformDirection(out[CHEST]), axisOf(_b, upper, 1));
    const untwist = twistTo(upper, axisOf(_a, this.upper, 0).transformDirection(out[CHEST]).applyQuaternion(_swing));
    this.spread(out, this.chains.Arm, upper, untwist, 0);

    _a.subVectors(_elbow.setFromMatrixPosition(lower), _b.setFromMatrixPosition(hand));
    const bend = Math.atan2(_a.dot(axisOf(_b, hand, 2)), _a.dot(axisOf(_c, hand, 1)));
    hand.multiply(_turn.makeRotationX(clamp(bend * SLANT.fraction, -SLANT.most, SLANT.most)));
    // The simulation's forearm runs to the middle of the fist, and a real one to the wrist.
    _a.subVectors(_elbow, _wrist.copy(this.wrist).applyMatrix4(hand));
    const girth = _b.setFromMatrixColumn(lower, 0).length();
    frameAlong(_elbow, _a, axisOf(_b, lower, 0), lower).scale(_b.set(girth, _a.length() / this.forearmMetres, girth));
    this.spread(out, this.chains.ForeArm, lower, 0, wrapAngle(twistTo(lower, axisOf(_a, hand, 0)) - this.wristTwist));
  }

  private spread(out: readonly Matrix4[], chain: readonly number[], bone: Matrix4, top: number, bottom: number): void {
    _frame.copy(bone);
    for (let link = 0; link < chain.length; link++) {
      out[chain[link]].multiplyMatrices(
        _frame,
        _turn.makeRotationY(top + ((bottom - top) * link) / (chain.length - 1)),
      );
    }
  }
}

/** What it returns is good until it is called again. */
export function retargetTo(bind: BindPose): (bones: readonly Matrix4[]) => readonly Matrix4[] {
  const frames = bind.frames.map((elements) => new Matrix4().fromArray(elements));
  const arms = SIDES.map((side) => new Arm(side, frames, bind));
  const inverses = frames.map((frame) => frame.clone().invert());
  for (const side of SIDES) {
    for (const half of ['Arm', 'ForeArm'] as const) {
      for (const bone of twistChainsOf(side)[half]) inverses[bone] = inverses[limbBone(side, half)];
    }
  }
  const out = Array.from({ length: SKIN_BONES }, () => new Matrix4());
  return (bones) => {
    for (let bone = 0; bone < BONE_NAMES.length; bone++) out[bone].copy(bones[bone]);
    for (const arm of arms) arm.place(out);
    for (let bone = 0; bone < SKIN_BONES; bone++) out[bone].multiply(inverses[bone]);
    return out;
  };
}
