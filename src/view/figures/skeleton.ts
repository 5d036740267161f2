// Turns the simulation's joints into bone matrices. Nothing here moves a joint: it only chooses how each bone is
// twisted about the line that the pose gives it.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { LEFT, SIDES, type Side } from '../../sim/intent.ts';
import { type Quat, rotate } from '../../sim/math/quat.ts';
import { type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Limb, Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import { BONE_NAMES, LIMB_BONES, type LimbBone, TRUNK_BONES, type TrunkBone } from '../models/model.ts';
import type { Sole } from './footing.ts';

/** How much of the upper arm's swing a pauldron follows. */
const PAULDRON_SWING = 0.35;

const ONE = new Vector3(1, 1, 1);
const BODY_HINGE = vec3(0.002, 0, 0);
const right = vec3();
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

/** These two are written out, since three's methods would be handed records of too many layouts to stay fast. */
export function placeAt(out: Matrix4, position: Vec3, { x, y, z, w }: Quat): Matrix4 {
  const twice = 2 / (x * x + y * y + z * z + w * w || 1);
  const m = out.elements;
  m[0] = 1 - twice * (y * y + z * z);
  m[1] = twice * (x * y + w * z);
  m[2] = twice * (x * z - w * y);
  m[4] = twice * (x * y - w * z);
  m[5] = 1 - twice * (x * x + z * z);
  m[6] = twice * (y * z + w * x);
  m[8] = twice * (x * z + w * y);
  m[9] = twice * (y * z - w * x);
  m[10] = 1 - twice * (x * x + y * y);
  m[12] = position.x;
  m[13] = position.y;
  m[14] = position.z;
  return out;
}

/** Points the bone's +Y from `low` to `high`, stretched to fit, with its +X as near to `hinge` as may be. */
function span({ elements: m }: Matrix4, origin: Vec3, low: Vec3, high: Vec3, restMetres: number): void {
  const upX = high.x - low.x;
  const upY = high.y - low.y;
  const upZ = high.z - low.z;
  const backX = hinge.y * upZ - hinge.z * upY;
  const backY = hinge.z * upX - hinge.x * upZ;
  const backZ = hinge.x * upY - hinge.y * upX;
  const backLength = Math.sqrt(backX * backX + backY * backY + backZ * backZ) || 1;
  const sideLength = backLength * Math.sqrt(upX * upX + upY * upY + upZ * upZ) || 1;
  m[0] = (upY * backZ - upZ * backY) / sideLength;
  m[1] = (upZ * backX - upX * backZ) / sideLength;
  m[2] = (upX * backY - upY * backX) / sideLength;
  m[4] = upX / restMetres;
  m[5] = upY / restMetres;
  m[6] = upZ / restMetres;
  m[8] = backX / backLength;
  m[9] = backY / backLength;
  m[10] = backZ / backLength;
  m[12] = origin.x;
  m[13] = origin.y;
  m[14] = origin.z;
}

/** Finds the axis that a limb bends about. A straight limb has none, and falls back on the body's own. */
function findHinge({ root, joint, end }: Limb, body: Quat, bendsForward: 1 | -1): void {
  x.set(joint.x - root.x, joint.y - root.y, joint.z - root.z);
  y.set(end.x - joint.x, end.y - joint.y, end.z - joint.z);
  hinge
    .crossVectors(x, y)
    .multiplyScalar(bendsForward)
    .add(bias.copy(rotate(right, BODY_HINGE, body)))
    .normalize();
}

function placeArm(bones: Matrix4[], pose: Pose, side: Side, build: Build, handle: Quat): void {
  const arm = pose.arms[side];
  findHinge(arm, pose.chestRotation, 1);
  span(bones[limbBone(side, 'Arm')], arm.root, arm.joint, arm.root, build.upperArm);
  span(bones[limbBone(side, 'ForeArm')], arm.joint, arm.end, arm.joint, build.forearm);

  placeShoulder(bones[limbBone(side, 'Shoulder')], arm, pose.chestRotation, side);
  placeFist(bones[limbBone(side, 'Hand')], arm, pose.held[side].rotation, handle);
}

function placeShoulder(out: Matrix4, arm: Limb, chest: Quat, side: Side): void {
  toQuaternion(turn, chest);
  x.set(side === LEFT ? -0.3 : 0.3, -1, 0)
    .normalize()
    .applyQuaternion(turn);
  swing.setFromUnitVectors(x, y.subVectors(arm.joint, arm.root).normalize());
  turn.premultiply(other.identity().slerp(swing, PAULDRON_SWING));
  out.compose(x.copy(arm.root), turn, ONE);
}

/** It stays closed around the handle, and rolls about it until the wrist faces the elbow. */
function placeFist(out: Matrix4, arm: Limb, held: Quat, handle: Quat): void {
  toQuaternion(turn, held).multiply(toQuaternion(other, handle));
  z.set(0, 0, 1).applyQuaternion(turn);
  y.subVectors(arm.joint, arm.end).add(bias.set(0, 0.08, 0).applyQuaternion(turn));
  x.crossVectors(y, z).normalize();
  out.makeBasis(x, y.crossVectors(z, x), z).setPosition(arm.end.x, arm.end.y, arm.end.z);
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
