// Turns the simulation's joints into bone matrices. Nothing here moves a joint: it only chooses how each bone is
// twisted about the line that the pose gives it.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { LEFT, SIDES, type Side } from '../../sim/intent.ts';
import type { Quat } from '../../sim/math/quat.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { Limb, Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import { BONE_NAMES, LIMB_BONES, type LimbBone, TRUNK_BONES, type TrunkBone } from '../models/model.ts';
import type { Sole } from './footing.ts';

/** How much of the upper arm's swing a pauldron follows. */
const PAULDRON_SWING = 0.35;

const ONE = new Vector3(1, 1, 1);
const x = new Vector3();
const y = new Vector3();
const z = new Vector3();
const hinge = new Vector3();
const bias = new Vector3();
const turn = new Quaternion();
const swing = new Quaternion();
const other = new Quaternion();

export const trunkBone = (bone: TrunkBone): number => TRUNK_BONES.indexOf(bone);

export const limbBone = (side: Side, bone: LimbBone): number =>
  TRUNK_BONES.length + side * LIMB_BONES.length + LIMB_BONES.indexOf(bone);

export const createBones = (extra = 0): Matrix4[] =>
  Array.from({ length: BONE_NAMES.length + extra }, () => new Matrix4());

const toQuaternion = (out: Quaternion, q: Quat): Quaternion => out.set(q.x, q.y, q.z, q.w).normalize();

export const placeAt = (out: Matrix4, position: Vec3, rotation: Quat): Matrix4 =>
  out.compose(x.copy(position), toQuaternion(turn, rotation), ONE);

/** Points the bone's +Y from `low` to `high`, stretched to fit, with its +X as near to `hinge` as may be. */
function span(out: Matrix4, origin: Vec3, low: Vec3, high: Vec3, restMetres: number): void {
  const stretch = y.subVectors(high, low).length() / restMetres;
  z.crossVectors(hinge, y.normalize()).normalize();
  x.crossVectors(y, z);
  out.makeBasis(x, y.multiplyScalar(stretch), z).setPosition(origin.x, origin.y, origin.z);
}

/** Finds the axis that a limb bends about. A straight limb has none, and falls back on the body's own. */
function findHinge({ root, joint, end }: Limb, body: Quat, bendsForward: 1 | -1): void {
  hinge.crossVectors(x.subVectors(joint, root), y.subVectors(end, joint)).multiplyScalar(bendsForward);
  hinge.add(bias.set(0.002, 0, 0).applyQuaternion(toQuaternion(turn, body))).normalize();
}

function placeArm(bones: Matrix4[], pose: Pose, side: Side, build: Build, handle: Quat): void {
  const arm = pose.arms[side];
  findHinge(arm, pose.chestRotation, 1);
  span(bones[limbBone(side, 'Arm')], arm.root, arm.joint, arm.root, build.upperArm);
  span(bones[limbBone(side, 'ForeArm')], arm.joint, arm.end, arm.joint, build.forearm);

  toQuaternion(turn, pose.chestRotation);
  x.set(side === LEFT ? -0.3 : 0.3, -1, 0)
    .normalize()
    .applyQuaternion(turn);
  swing.setFromUnitVectors(x, y.subVectors(arm.joint, arm.root).normalize());
  turn.premultiply(other.identity().slerp(swing, PAULDRON_SWING));
  bones[limbBone(side, 'Shoulder')].compose(x.copy(arm.root), turn, ONE);

  // The fist stays closed around the handle, and rolls about it until the wrist faces the elbow.
  toQuaternion(turn, pose.held[side].rotation).multiply(toQuaternion(other, handle));
  z.set(0, 0, 1).applyQuaternion(turn);
  y.subVectors(arm.joint, arm.end).add(bias.set(0, 0.08, 0).applyQuaternion(turn));
  x.crossVectors(y, z).normalize();
  bones[limbBone(side, 'Hand')].makeBasis(x, y.crossVectors(z, x), z).setPosition(arm.end.x, arm.end.y, arm.end.z);
}

function placeLeg(bones: Matrix4[], pose: Pose, side: Side, build: Build, { normal, yaw, flatShare }: Sole): void {
  const leg = pose.legs[side];
  findHinge(leg, pose.pelvisRotation, -1);
  span(bones[limbBone(side, 'UpLeg')], leg.root, leg.joint, leg.root, build.thigh);
  span(bones[limbBone(side, 'Leg')], leg.joint, leg.end, leg.joint, build.shin);

  // A planted sole lies flat, and a lifted one hangs from the shin.
  bias.subVectors(leg.joint, leg.end).normalize();
  y.copy(bias).lerp(normal, flatShare).normalize();
  hinge.lerp(bias.set(Math.cos(yaw), 0, -Math.sin(yaw)), flatShare);
  z.crossVectors(hinge, y).normalize();
  bones[limbBone(side, 'Foot')].makeBasis(x.crossVectors(y, z), y, z).setPosition(leg.end.x, leg.end.y, leg.end.z);
}

/** `handles`, from the weapons' models, and `soles` are by `Side`. */
export function placeBones(
  bones: Matrix4[],
  pose: Pose,
  build: Build,
  handles: readonly Quat[],
  soles: readonly Sole[],
): void {
  placeAt(bones[trunkBone('Hips')], pose.hips, pose.pelvisRotation);
  placeAt(bones[trunkBone('Spine2')], pose.neck, pose.chestRotation);
  placeAt(bones[trunkBone('Head')], pose.head, pose.headRotation);
  toQuaternion(turn, pose.pelvisRotation).slerp(toQuaternion(other, pose.chestRotation), 0.5);
  hinge.set(1, 0, 0).applyQuaternion(turn);
  span(bones[trunkBone('Spine')], pose.hips, pose.hips, pose.neck, build.spine);
  for (const side of SIDES) {
    placeArm(bones, pose, side, build, handles[side]);
    placeLeg(bones, pose, side, build, soles[side]);
  }
}
