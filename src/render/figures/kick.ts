// The bone kick. A blow turns the struck bone about its joint as a push at that point would, and springs bring it back.
import type { Bone } from '../../sim/events.ts';
import { LEFT, RIGHT, SIDES, type Side } from '../../sim/intent.ts';
import { frontOf, type Quat, quat, setQuat } from '../../sim/math/quat.ts';
import { add, addScaled, copy, cross, length, scale, set, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import { rebend, swingArm, swingHead, swingLimb, swingTrunk } from './joints.ts';

/** By then every spring is too near its rest to see. */
export const KICK_SECONDS = 0.7;
/** Under 1, so that a bone swings once past its rest. */
const DAMPING = 0.42;
const MAX_STEP_SECONDS = 1 / 90;
/** The struck bone is this far out on the very frame of the blow, which hitstop then holds. */
const SNAP_FRACTION = 0.7;
/** A push nearer to a joint than this turns it less. */
const FULL_LEVER_METRES = 0.2;

/** For a blow of force 1, in radians but for the hips' metres. Whatever was not struck trails behind by `whip`. */
const KICK = { head: 0.75, trunk: 0.34, arm: 0.7, leg: 0.55, passedOn: 0.25, lean: 0.16, whip: 0.4, hips: 0.11 };

export interface BoneKick {
  bone: Bone;
  readonly point: Vec3;
  /** Of length 1. */
  readonly way: Vec3;
  /** About 0.5 for a light, and 1 for a heavy. */
  force: number;
}

export const createBlow = (): BoneKick => ({ bone: 'torso', point: vec3(), way: vec3(), force: 0 });

export const sideOfBone = (bone: Bone): Side => (bone === 'leftArm' || bone === 'leftLeg' ? LEFT : RIGHT);

const _axis = vec3();
const _turn = quat();
const _shift = vec3();

/** A turn, as its axis times its angle, or a shift. */
class Spring {
  readonly offset = vec3();
  private readonly rate = vec3();
  private readonly radiansPerSecond: number;
  private readonly limit: number;

  constructor(radiansPerSecond: number, limit: number) {
    this.radiansPerSecond = radiansPerSecond;
    this.limit = limit;
  }

  push(along: Vec3, amount: number, snapFraction: number): void {
    addScaled(this.offset, this.offset, along, amount * snapFraction);
    addScaled(this.rate, this.rate, along, amount * this.radiansPerSecond * (1.6 - snapFraction));
    this.step(0);
  }

  /** Pushes `point` along `way`, about `pivot`. */
  twist(pivot: Vec3, point: Vec3, way: Vec3, radians: number, snapFraction = 0): void {
    cross(_axis, subtract(_axis, point, pivot), way);
    this.push(_axis, radians / Math.max(FULL_LEVER_METRES, length(_axis)), snapFraction);
  }

  step(seconds: number): void {
    const { offset, rate, radiansPerSecond, limit } = this;
    scale(rate, rate, 1 - 2 * DAMPING * radiansPerSecond * seconds);
    addScaled(rate, rate, offset, -radiansPerSecond * radiansPerSecond * seconds);
    const size = length(addScaled(offset, offset, rate, seconds));
    if (size > limit) scale(offset, offset, limit / size);
  }

  rest(): void {
    set(this.offset, 0, 0, 0);
    set(this.rate, 0, 0, 0);
  }

  turn(out: Quat, fraction: number): Quat {
    const { offset } = this;
    const radians = length(offset);
    const sine = radians > 0 ? Math.sin((radians * fraction) / 2) / radians : 0;
    return setQuat(out, offset.x * sine, offset.y * sine, offset.z * sine, Math.cos((radians * fraction) / 2));
  }
}

export class Kick {
  /** The latest. */
  readonly blow = createBlow();
  private readonly hips = new Spring(19, 0.15);
  private readonly trunk = new Spring(17, 0.55);
  private readonly head = new Spring(21, 0.8);
  /** These are by `Side`. */
  private readonly arms = SIDES.map(() => new Spring(17, 0.9));
  private readonly forearms = SIDES.map(() => new Spring(15, 0.6));
  private readonly legs = SIDES.map(() => new Spring(18, 0.7));
  private readonly springs = [this.hips, this.trunk, this.head, ...this.arms, ...this.forearms, ...this.legs];
  private seconds = KICK_SECONDS;

  get isMoving(): boolean {
    return this.seconds < KICK_SECONDS;
  }

  strike({ hips, neck, head, arms, legs }: Pose, { bone, point, way, force }: BoneKick): void {
    if (!this.isMoving) for (const spring of this.springs) spring.rest();
    this.seconds = 0;
    this.blow.bone = bone;
    this.blow.force = force;
    copy(this.blow.point, point);
    copy(this.blow.way, way);

    this.hips.push(way, KICK.hips * force * (bone === 'torso' ? 1 : 0.7), SNAP_FRACTION);
    this.trunk.twist(hips, point, way, force * (bone === 'torso' ? KICK.trunk : KICK.passedOn), SNAP_FRACTION);
    const isLow = bone === 'leftLeg' || bone === 'rightLeg';
    // A push on a shoulder only spins the trunk, which hardly changes its outline.
    if (!isLow && bone !== 'head') this.trunk.twist(hips, neck, way, KICK.lean * force, SNAP_FRACTION);
    if (bone === 'head') this.head.twist(neck, point, way, KICK.head * force, SNAP_FRACTION);
    else this.head.twist(neck, head, way, -KICK.whip * force, SNAP_FRACTION / 2);
    for (const side of SIDES) {
      const { root, joint, end } = arms[side];
      const isStruck = bone === (side === LEFT ? 'leftArm' : 'rightArm');
      if (isStruck) this.arms[side].twist(root, point, way, KICK.arm * force, SNAP_FRACTION);
      else this.arms[side].twist(root, joint, way, -KICK.whip * force);
      this.forearms[side].twist(joint, end, way, KICK.whip * (isStruck ? force : -force));
    }
    if (!isLow) return;
    const side = sideOfBone(bone);
    this.legs[side].twist(legs[side].root, point, way, KICK.leg * force, SNAP_FRACTION);
  }

  rest(): void {
    this.seconds = KICK_SECONDS;
    this.blow.force = 0;
  }

  advance(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    if (!this.isMoving) return;
    const steps = Math.ceil(elapsedSeconds / MAX_STEP_SECONDS);
    for (const spring of this.springs) for (let step = 0; step < steps; step++) spring.step(elapsedSeconds / steps);
  }

  /** The feet stay where they are, unless a leg was struck. The shake is along the blow. */
  bend(pose: Pose, build: Build, fraction: number, shakeMetres: number): void {
    addScaled(_shift, scale(_shift, this.hips.offset, fraction), this.blow.way, shakeMetres);
    add(pose.hips, pose.hips, _shift);
    add(pose.neck, pose.neck, _shift);
    add(pose.head, pose.head, _shift);
    for (const side of SIDES) {
      const { root, joint, end } = pose.arms[side];
      add(root, root, _shift);
      add(joint, joint, _shift);
      add(end, end, _shift);
      swingArm(pose, side, 'joint', this.forearms[side].turn(_turn, fraction));
      swingArm(pose, side, 'root', this.arms[side].turn(_turn, fraction));

      const leg = pose.legs[side];
      const lowest = leg.end.y;
      swingLimb(leg, this.legs[side].turn(_turn, fraction));
      leg.end.y = Math.max(leg.end.y, lowest);
      add(leg.root, leg.root, _shift);
      rebend(leg, build.thigh, build.shin, frontOf(_axis, pose.pelvisRotation));
    }
    swingHead(pose, this.head.turn(_turn, fraction));
    swingTrunk(pose, this.trunk.turn(_turn, fraction));
  }
}
