// Turns the parts of a pose about their joints. Only an actor's own copy of the pose is ever passed here.
import { SIDES, type Side } from '../../sim/intent.ts';
import { multiply, type Quat, rotate } from '../../sim/math/quat.ts';
import { add, addScaled, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { bendLimb } from '../../sim/pose/ik.ts';
import type { Limb, Pose } from '../../sim/pose/pose.ts';

/** Enough to decide which way a straight limb bends, and too little to turn a bent one. */
const HINT_METRES = 0.04;

const _arm = vec3();
const _pole = vec3();

export function swingPoint(point: Vec3, pivot: Vec3, turn: Quat): void {
  add(point, pivot, rotate(_arm, subtract(_arm, point, pivot), turn));
}

export function swingLimb({ root, joint, end }: Limb, turn: Quat): void {
  swingPoint(joint, root, turn);
  swingPoint(end, root, turn);
}

/** About the shoulder or the elbow, with whatever the hand holds. */
export function swingArm({ arms, held }: Pose, side: Side, about: 'root' | 'joint', turn: Quat): void {
  if (about === 'root') swingLimb(arms[side], turn);
  else swingPoint(arms[side].end, arms[side].joint, turn);
  multiply(held[side].rotation, turn, held[side].rotation);
}

export function swingHead({ head, neck, headRotation }: Pose, turn: Quat): void {
  swingPoint(head, neck, turn);
  multiply(headRotation, turn, headRotation);
}

/** Everything above the hips. */
export function swingTrunk(pose: Pose, turn: Quat): void {
  swingPoint(pose.neck, pose.hips, turn);
  swingPoint(pose.head, pose.hips, turn);
  multiply(pose.chestRotation, turn, pose.chestRotation);
  multiply(pose.headRotation, turn, pose.headRotation);
  for (const side of SIDES) {
    const { root, joint, end } = pose.arms[side];
    swingPoint(root, pose.hips, turn);
    swingPoint(joint, pose.hips, turn);
    swingPoint(end, pose.hips, turn);
    multiply(pose.held[side].rotation, turn, pose.held[side].rotation);
  }
}

/** Once a limb's ends have moved, puts its joint back between them on the side that it was on, or else towards `hint`. */
export function rebend(limb: Limb, upperMetres: number, lowerMetres: number, hint: Vec3): void {
  bendLimb(limb, upperMetres, lowerMetres, addScaled(_pole, subtract(_pole, limb.joint, limb.root), hint, HINT_METRES));
}
