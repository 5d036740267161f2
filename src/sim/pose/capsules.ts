// The shapes that hurt, can be hurt and get in the way, as they follow a pose.
import type { Bone } from '../events.ts';
import { LEFT, RIGHT, type Side } from '../intent.ts';
import { rotate } from '../math/quat.ts';
import type { MovingCapsule, Placement } from '../math/sweep.ts';
import { add, addScaled, copy, heading, mix, set, subtract, vec3 } from '../math/vec3.ts';
import { type Build, type Capsule, NONE } from '../specs.ts';
import type { Pose } from './pose.ts';

export const DAMAGE_BY_BONE: Readonly<Record<Bone, number>> = {
  head: 2,
  torso: 1,
  leftArm: 0.7,
  rightArm: 0.7,
  leftLeg: 0.7,
  rightLeg: 0.7,
};

/** An arm's capsule stops halfway down the forearm. A blow to the fist belongs to what the fist holds. */
const FOREARM_FRACTION = 0.5;
/** The torso's capsule stops short of the neck, so that its round end reaches no higher than the chin. */
const SPINE_FRACTION = 0.65;

/** A vehicle's hull takes the place of its crew's torso. */
const HULL = { halfLength: 0.35, height: 0.7, radius: 0.9 } as const;

export const createCapsule = (): Capsule => ({ a: vec3(), b: vec3(), radius: 0 });

export function hurtCapsule(out: Capsule, pose: Pose, build: Build, bone: Bone): Capsule {
  const side = bone === 'leftArm' || bone === 'leftLeg' ? LEFT : RIGHT;
  if (bone === 'head') {
    copy(out.a, pose.head);
    copy(out.b, pose.head);
    out.radius = build.headRadius;
  } else if (bone === 'torso' && pose.vehicle.spec !== NONE) {
    addScaled(out.a, pose.feet, heading(out.a, pose.vehicle.hullYaw), HULL.halfLength).y += HULL.height;
    addScaled(out.b, pose.feet, heading(out.b, pose.vehicle.hullYaw), -HULL.halfLength).y += HULL.height;
    out.radius = HULL.radius;
  } else if (bone === 'torso') {
    copy(out.a, pose.hips);
    mix(out.b, pose.hips, pose.neck, SPINE_FRACTION);
    out.radius = build.torsoRadius;
  } else if (bone === 'leftArm' || bone === 'rightArm') {
    const arm = pose.arms[side];
    copy(out.a, arm.root);
    mix(out.b, arm.joint, arm.end, FOREARM_FRACTION);
    out.radius = build.limbRadius;
  } else {
    copy(out.a, pose.legs[side].root);
    copy(out.b, pose.legs[side].end);
    out.radius = build.limbRadius;
  }
  return out;
}

/** Places `part`, a weapon's edge or one of its guards, in the arena. */
export function heldCapsule(out: Capsule, pose: Pose, side: Side, part: Capsule): Capsule {
  const { rotation } = pose.held[side];
  add(out.a, pose.arms[side].end, rotate(out.a, part.a, rotation));
  add(out.b, pose.arms[side].end, rotate(out.b, part.b, rotation));
  out.radius = part.radius;
  return out;
}

const _placed = createCapsule();

/** Returns the bone's radius. */
function placeBone(out: Placement, pose: Pose, build: Build, bone: Bone): number {
  hurtCapsule(_placed, pose, build, bone);
  copy(out.pivot, _placed.a);
  set(out.a, 0, 0, 0);
  subtract(out.b, _placed.b, _placed.a);
  return _placed.radius;
}

export function sweepBone(out: MovingCapsule, from: Pose, to: Pose, build: Build, bone: Bone): MovingCapsule {
  placeBone(out.from, from, build, bone);
  out.radius = placeBone(out.to, to, build, bone);
  return out;
}

function placeHeld(out: Placement, pose: Pose, side: Side, part: Capsule): void {
  copy(out.pivot, pose.arms[side].end);
  rotate(out.a, part.a, pose.held[side].rotation);
  rotate(out.b, part.b, pose.held[side].rotation);
}

export function sweepHeld(out: MovingCapsule, from: Pose, to: Pose, side: Side, part: Capsule): MovingCapsule {
  placeHeld(out.from, from, side, part);
  placeHeld(out.to, to, side, part);
  out.radius = part.radius;
  return out;
}
