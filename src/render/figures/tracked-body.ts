// Makes a body that hangs from three tracked points move as a person's does. The head and the hands are never moved.
import { LEFT, SIDES, type Side } from '../../sim/intent.ts';
import { fromAngles, invert, multiply, quat, rotate } from '../../sim/math/quat.ts';
import { clamp, hypot, inverseLerp } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, length, normalize, set, subtract, vec3 } from '../../sim/math/vec3.ts';
import { bendLimb } from '../../sim/pose/ik.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { easeFraction } from '../easing.ts';
import { swingPoint } from './joints.ts';

/** A head turns this far before it takes the body with it. Any farther, and the shoulders would leave their capsules. */
const MAX_GLANCE_RADIANS = 0.52;
/** Feet stand wider than shoulders, so they may lag by only this much of that. */
const STANCE_FRACTION = 0.5;
const FOLLOW_PER_SECOND = { standing: 1.2, forEachMetreASecond: 4 };
/** How far a shoulder goes after a hand that is at full stretch. */
const SHRUG_METRES = 0.07;
const ELBOW_PER_SECOND = 22;

const _twist = quat();
const _stance = quat();
const _unturn = quat();
const _reach = vec3();
const _hand = vec3();
const _pole = vec3();

export class TrackedBody {
  private yaw: number | null = null;
  /** By `Side`: where each elbow points, in the chest's frame. */
  private readonly elbows = SIDES.map(() => vec3());

  forget(): void {
    this.yaw = null;
  }

  shape(pose: Pose, { velocity }: Fighter, build: Build, elapsedSeconds: number): void {
    const elbowFraction = this.yaw === null ? 1 : easeFraction(ELBOW_PER_SECOND, elapsedSeconds);
    const rate = FOLLOW_PER_SECOND.standing + FOLLOW_PER_SECOND.forEachMetreASecond * hypot(velocity.x, velocity.z);
    const behind = wrapAngle((this.yaw ?? pose.yaw) - pose.yaw) * (1 - easeFraction(rate, elapsedSeconds));
    const lag = clamp(behind, -MAX_GLANCE_RADIANS, MAX_GLANCE_RADIANS);
    this.yaw = pose.yaw + lag;

    // The chest turns about its own spine, so that the neck stays under the head however the body leans.
    fromAngles(_twist, lag);
    multiply(pose.chestRotation, pose.chestRotation, _twist);
    multiply(pose.pelvisRotation, _twist, pose.pelvisRotation);
    fromAngles(_stance, lag * STANCE_FRACTION);
    for (const side of SIDES) {
      const { root, joint, end } = pose.legs[side];
      swingPoint(root, pose.hips, _twist);
      swingPoint(joint, pose.hips, _twist);
      swingPoint(end, pose.feet, _stance);
      this.shapeArm(pose, side, build, elbowFraction);
    }
  }

  private shapeArm({ arms, neck, chestRotation }: Pose, side: Side, build: Build, elbowFraction: number): void {
    const arm = arms[side];
    const out = side === LEFT ? -1 : 1;
    const armMetres = build.upperArm + build.forearm;
    rotate(_reach, set(_reach, out * build.shoulderHalfWidth, -build.shoulderDrop, 0), chestRotation);
    subtract(_reach, arm.end, addScaled(arm.root, neck, _reach, 1));
    rotate(_hand, _reach, invert(_unturn, chestRotation));
    const stretched = inverseLerp(length(_reach) / armMetres, 0.8, 1.1);
    addScaled(arm.root, arm.root, normalize(_reach, _reach), SHRUG_METRES * stretched);

    // An elbow hangs down and back. It comes forward under a raised hand, and goes round the chest after one that
    // crosses it or reaches behind.
    const raised = inverseLerp(_hand.y, -0.1, 0.3);
    const crossed = inverseLerp(-out * _hand.x, 0.1, 0.4);
    const behind = inverseLerp(_hand.z, 0, 0.2) * (1 - raised);
    const forward = Math.max(raised, crossed * (1 - behind));
    set(_pole, out * (0.45 + 0.5 * raised + 0.5 * behind), -1 + 0.8 * Math.max(raised, behind), 0.5 - 1.5 * forward);
    const elbow = this.elbows[side];
    addScaled(elbow, elbow, subtract(_pole, _pole, elbow), elbowFraction);
    bendLimb(arm, build.upperArm, build.forearm, rotate(_pole, elbow, chestRotation));
  }
}
