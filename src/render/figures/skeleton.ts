// Turns the simulation's joints into bone matrices. Nothing here moves a joint: it only chooses how each bone is
// twisted about the line that the pose gives it.
import { Matrix4 } from 'three';
import { SIDES, type Side } from '../../sim/intent.ts';
import { mixQuat, multiply, normalizeQuat, type Quat, quat, rotate } from '../../sim/math/quat.ts';
import { add, cross, mix, normalize, set, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Limb, Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import { BONE_NAMES, LIMB_BONES, type LimbBone, TRUNK_BONES, type TrunkBone } from '../models/model.ts';
import type { Sole } from './footing.ts';
import { placeAt, placeAxes, turnBetween } from './frames.ts';

/** How much of the upper arm's swing a pauldron follows. */
const PAULDRON_SWING = 0.35;

/** By `Side`: the way that an arm hangs under a pauldron at rest. */
const HANGING = [-0.3, 0.3].map((out) => normalize(vec3(), vec3(out, -1, 0)));
const BODY_HINGE = vec3(0.002, 0, 0);
const WRIST_BIAS = vec3(0, 0.08, 0);
const RIGHTWARD = vec3(1, 0, 0);
const BACKWARD = vec3(0, 0, 1);
const UNTURNED = quat();
const _x = vec3();
const _y = vec3();
const _z = vec3();
const _hinge = vec3();
const _turn = quat();

export const trunkBone = (bone: TrunkBone): number => TRUNK_BONES.indexOf(bone);

export const limbBone = (side: Side, bone: LimbBone): number =>
  TRUNK_BONES.length + side * LIMB_BONES.length + LIMB_BONES.indexOf(bone);

export const createBones = (extra = 0): Matrix4[] =>
  Array.from({ length: BONE_NAMES.length + extra }, () => new Matrix4());

const indicesOf = <Bone extends string>(bones: readonly Bone[], indexOf: (bone: Bone) => number) =>
  Object.fromEntries(bones.map((bone) => [bone, indexOf(bone)])) as Readonly<Record<Bone, number>>;

const TRUNK = indicesOf(TRUNK_BONES, trunkBone);
const LIMBS = SIDES.map((side) => indicesOf(LIMB_BONES, (bone) => limbBone(side, bone)));

/** Points the bone's +Y from `low` to `high`, stretched to fit, with its +X as near to `hinge` as may be. */
function span({ elements: m }: Matrix4, origin: Vec3, low: Vec3, high: Vec3, restMetres: number): void {
  const upX = high.x - low.x;
  const upY = high.y - low.y;
  const upZ = high.z - low.z;
  const backX = _hinge.y * upZ - _hinge.z * upY;
  const backY = _hinge.z * upX - _hinge.x * upZ;
  const backZ = _hinge.x * upY - _hinge.y * upX;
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
function findHinge({ root, joint, end }: Limb, body: Quat, bends: 'forward' | 'back'): void {
  subtract(_x, joint, root);
  subtract(_y, end, joint);
  if (bends === 'forward') cross(_hinge, _x, _y);
  else cross(_hinge, _y, _x);
  normalize(_hinge, add(_hinge, _hinge, rotate(_x, BODY_HINGE, body)));
}

function placeArm(bones: Matrix4[], pose: Pose, side: Side, build: Build, handle: Quat): void {
  const arm = pose.arms[side];
  const { Shoulder, Arm, ForeArm, Hand } = LIMBS[side];
  findHinge(arm, pose.chestRotation, 'forward');
  span(bones[Arm], arm.root, arm.joint, arm.root, build.upperArm);
  span(bones[ForeArm], arm.joint, arm.end, arm.joint, build.forearm);

  placeShoulder(bones[Shoulder], arm, pose.chestRotation, side);
  placeFist(bones[Hand], arm, pose.held[side].rotation, handle);
}

function placeShoulder(out: Matrix4, arm: Limb, chest: Quat, side: Side): void {
  turnBetween(_turn, rotate(_x, HANGING[side], chest), normalize(_y, subtract(_y, arm.joint, arm.root)));
  placeAt(out, arm.root, multiply(_turn, mixQuat(_turn, UNTURNED, _turn, PAULDRON_SWING), chest));
}

/** It stays closed around the handle, and rolls about it until the wrist faces the elbow. */
function placeFist(out: Matrix4, arm: Limb, held: Quat, handle: Quat): void {
  normalizeQuat(_turn, multiply(_turn, held, handle));
  rotate(_z, BACKWARD, _turn);
  add(_y, subtract(_y, arm.joint, arm.end), rotate(_x, WRIST_BIAS, _turn));
  normalize(_x, cross(_x, _y, _z));
  placeAxes(out, arm.end, _x, cross(_y, _z, _x), _z);
}

function placeLeg(bones: Matrix4[], pose: Pose, side: Side, build: Build, sole: Sole): void {
  const leg = pose.legs[side];
  const { UpLeg, Leg, Foot } = LIMBS[side];
  findHinge(leg, pose.pelvisRotation, 'back');
  span(bones[UpLeg], leg.root, leg.joint, leg.root, build.thigh);
  span(bones[Leg], leg.joint, leg.end, leg.joint, build.shin);
  placeFoot(bones[Foot], leg, sole);
}

/** A planted sole lies flat, and a lifted one hangs from the shin. */
function placeFoot(out: Matrix4, leg: Limb, { normal, yaw, flatFraction }: Sole): void {
  normalize(_y, subtract(_y, leg.joint, leg.end));
  normalize(_y, mix(_y, _y, normal, flatFraction));
  mix(_hinge, _hinge, set(_x, Math.cos(yaw), 0, -Math.sin(yaw)), flatFraction);
  normalize(_z, cross(_z, _hinge, _y));
  placeAxes(out, leg.end, cross(_x, _y, _z), _y, _z);
}

/** `handles`, from the weapons' models, and `soles` are by `Side`. */
export function placeBones(
  bones: Matrix4[],
  pose: Pose,
  build: Build,
  handles: readonly Quat[],
  soles: readonly Sole[],
): void {
  placeAt(bones[TRUNK.Hips], pose.hips, pose.pelvisRotation);
  placeAt(bones[TRUNK.Spine2], pose.neck, pose.chestRotation);
  placeAt(bones[TRUNK.Head], pose.head, pose.headRotation);
  rotate(_hinge, RIGHTWARD, mixQuat(_turn, pose.pelvisRotation, pose.chestRotation, 0.5));
  span(bones[TRUNK.Spine], pose.hips, pose.hips, pose.neck, build.spine);
  for (const side of SIDES) {
    placeArm(bones, pose, side, build, handles[side]);
    placeLeg(bones, pose, side, build, soles[side]);
  }
}
