// Turns a finished body as a whole, so that a spin or a somersault is keyed as one pose and an angle.

import { SIDES } from '../intent.ts';
import { fromAngles, multiply, quat, rotate } from '../math/quat.ts';
import { add, mix, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Limb, Pose } from './pose.ts';

const _turn = quat();
const _unfacing = quat();
const _pivot = vec3();

function carry(point: Vec3): void {
  add(point, _pivot, rotate(point, subtract(point, point, _pivot), _turn));
}

function carryLimb({ root, joint, end }: Limb): void {
  carry(root);
  carry(joint);
  carry(end);
}

/** The angles are from the way that the pose faces, about the middle of its spine. */
export function tumble(pose: Pose, yaw: number, pitch = 0, roll = 0): void {
  if (yaw === 0 && pitch === 0 && roll === 0) return;
  multiply(_turn, fromAngles(_turn, pose.yaw + yaw, pitch, roll), fromAngles(_unfacing, -pose.yaw));
  mix(_pivot, pose.hips, pose.neck, 0.5);
  carry(pose.hips);
  carry(pose.neck);
  carry(pose.head);
  multiply(pose.pelvisRotation, _turn, pose.pelvisRotation);
  multiply(pose.chestRotation, _turn, pose.chestRotation);
  multiply(pose.headRotation, _turn, pose.headRotation);
  for (const side of SIDES) {
    carryLimb(pose.arms[side]);
    carryLimb(pose.legs[side]);
    multiply(pose.held[side].rotation, _turn, pose.held[side].rotation);
  }
}
