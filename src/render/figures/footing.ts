// Plants the feet. The simulation's legs know a level floor under a body that turns freely, so the picture holds each
// foot where it came down, lays it on the real ground, and steps when the body has left it too far behind.

import { LEFT, SIDES } from '../../sim/intent.ts';
import { facingOf } from '../../sim/math/quat.ts';
import { approach, clamp, hypot, inverseLerp, smoothstep } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, copy, dot, heading, length, mix, set, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { type Contact, createContact, dropToGround, type Hull } from '../../sim/movement/collision.ts';
import type { Limb, Pose } from '../../sim/pose/pose.ts';
import type { Build, Terrain } from '../../sim/specs.ts';
import type { Fighter, Status } from '../../sim/state/fighter.ts';
import { easeFraction } from '../easing.ts';
import { rebend } from './joints.ts';

/** An ankle is never drawn farther than this outside the capsule in which its leg can be hurt. */
export const MAX_STRAY_METRES = 0.05;
/** A foot steps when it is this far from its place, or a third as far once it has waited. */
const STEP = { metres: 0.1, radians: 0.5, waitSeconds: 0.35, seconds: 0.13, liftMetres: 0.06 };
/** Beyond this it does not wait for the other foot to come down. */
const URGENT_METRES = 0.14;
const MAX_TWIST_RADIANS = 0.9;
const TOES_OUT_RADIANS = 0.2;
/** Lower than this, a keyed foot is on the ground, and at the second it hangs from its shin. */
const LIFT_METRES = [0.012, 0.2] as const;
const CATCH_UP_PER_SECOND = 28;
const GRIP_PER_SECOND = 14;
/** Ground is looked for this far above and below the fighter's own. */
const PROBE_METRES = 0.45;
const TOES_METRES = 0.17;
const LEVEL_NORMAL = 0.99;
const CLIMB_METRES_PER_SECOND = 7;
/** The pelvis sinks towards a foot that is downhill. The chest stays, for it carries the weapons. */
const MAX_SINK_METRES = 0.06;
/** In these the feet skid, or bear no weight. */
const UNPLANTED: readonly Status[] = ['dash', 'hitstun', 'roll', 'down', 'ride'];

const POINT: Hull = { radius: 0, height: 0 };
const UP = vec3(0, 1, 0);
const _contact = createContact();
const _probe = vec3();
const _bone = vec3();
const _stray = vec3();

/** How a foot lies. */
export interface Sole {
  readonly normal: Vec3;
  yaw: number;
  /** From 0, hanging from its shin, to 1, flat on the ground. */
  flatFraction: number;
}

/** Returns whether it had to move the ankle. */
function keepNear(ankle: Vec3, { root, end }: Limb, metres: number): boolean {
  subtract(_stray, ankle, root);
  subtract(_bone, end, root);
  addScaled(_stray, _stray, _bone, -clamp(dot(_stray, _bone) / (dot(_bone, _bone) || 1), 0, 1));
  const beyond = length(_stray) - metres;
  if (beyond > 0) addScaled(ankle, ankle, _stray, -beyond / (beyond + metres));
  return beyond > 0;
}

/** It overwrites the point's height. */
function heightUnder(contact: Contact, terrain: Terrain, point: Vec3, floorY: number): number | null {
  point.y = floorY + PROBE_METRES;
  const drop = dropToGround(terrain, point, 2 * PROBE_METRES, POINT, contact);
  return Number.isFinite(drop) ? point.y - drop : null;
}

class Foot implements Sole {
  readonly normal = vec3(0, 1, 0);
  yaw = 0;
  flatFraction = 1;
  /** From 0 to 1 through a step of the picture's own. It is 1 between steps. */
  stepFraction = 1;
  /** The ankle as last drawn, and its offset from where the pose has it. */
  readonly at = vec3();
  readonly offset = vec3();
  private twist = 0;
  private waitedSeconds = 0;
  private wasDown = false;
  private groundY = 0;
  private readonly probed = vec3(Number.POSITIVE_INFINITY);
  private readonly slope = vec3(0, 1, 0);
  private foundY = 0;

  forget(): void {
    set(this.offset, 0, 0, 0);
    this.twist = 0;
    this.stepFraction = 1;
    this.wasDown = false;
    this.leaveGround();
  }

  leaveGround(): void {
    this.probed.x = Number.POSITIVE_INFINITY;
    copy(this.normal, UP);
  }

  /** It steps rather than be dragged, if a step would bring it any nearer. */
  giveWay(): void {
    if (this.stepFraction === 1 && this.wasDown && length(this.offset) > STEP.metres / 3) this.stepFraction = 0;
  }

  /** Returns how high a step lifts it. */
  tread(goal: Vec3, goalYaw: number, isDown: boolean, mayStep: boolean, seconds: number): number {
    const { offset } = this;
    let kept = 1;
    if (this.stepFraction < 1) {
      const left = 1 - smoothstep(this.stepFraction);
      this.stepFraction = Math.min(1, this.stepFraction + seconds / STEP.seconds);
      kept = left > 0 ? (1 - smoothstep(this.stepFraction)) / left : 0;
    } else if (isDown && this.wasDown) {
      set(offset, this.at.x - goal.x, 0, this.at.z - goal.z);
      this.twist = clamp(wrapAngle(this.yaw - goalYaw), -MAX_TWIST_RADIANS, MAX_TWIST_RADIANS);
      const strain = Math.max(length(offset) / STEP.metres, Math.abs(this.twist) / STEP.radians);
      this.waitedSeconds = strain > 1 / 3 ? this.waitedSeconds + seconds : 0;
      const isDue = strain > 1 || this.waitedSeconds > STEP.waitSeconds;
      if ((isDue && mayStep) || length(offset) > URGENT_METRES) this.stepFraction = 0;
    } else {
      kept = 1 - easeFraction(CATCH_UP_PER_SECOND, seconds);
      this.waitedSeconds = 0;
    }
    this.wasDown = isDown;
    this.twist *= kept;
    this.yaw = goalYaw + this.twist;
    goal.x += offset.x *= kept;
    goal.z += offset.z *= kept;
    return Math.sin(this.stepFraction * Math.PI) * STEP.liftMetres;
  }

  /** How far the ground under `ankle` is above the fighter's own. A foot that stays put does not look again. */
  riseOf(terrain: Terrain, ankle: Vec3, floorY: number, seconds: number): number {
    const { probed } = this;
    const isNew = !Number.isFinite(probed.x);
    if (hypot(ankle.x - probed.x, ankle.z - probed.z) + Math.abs(floorY - probed.y) > 0.01) {
      set(probed, ankle.x, floorY, ankle.z);
      this.findGround(terrain, ankle, floorY);
    }
    this.groundY = isNew ? this.foundY : approach(this.groundY, this.foundY, CLIMB_METRES_PER_SECOND * seconds);
    mix(this.normal, this.normal, this.slope, isNew ? 1 : easeFraction(CATCH_UP_PER_SECOND, seconds));
    return clamp(this.groundY - floorY, -PROBE_METRES, PROBE_METRES);
  }

  /** A foot whose toes are over a higher tread stands on that, and not inside its riser. */
  private findGround(terrain: Terrain, ankle: Vec3, floorY: number): void {
    const toesY = heightUnder(
      _contact,
      terrain,
      addScaled(_probe, ankle, heading(_probe, this.yaw), TOES_METRES),
      floorY,
    );
    const isTread = toesY !== null && _contact.normal.y > LEVEL_NORMAL;
    const ankleY = heightUnder(_contact, terrain, copy(_probe, ankle), floorY);
    copy(this.slope, ankleY === null ? UP : _contact.normal);
    this.foundY = ankleY ?? floorY;
    if (isTread && this.slope.y > LEVEL_NORMAL) this.foundY = Math.max(this.foundY, toesY);
  }
}

export class Footing {
  /** By `Side`. */
  readonly soles = [new Foot(), new Foot()];
  private groundedFraction = 1;

  forget(): void {
    for (const foot of this.soles) foot.forget();
  }

  /** Moves the legs of `shown`, within reach of those of `truth`. Without `terrain` it only tilts the soles. */
  plant(shown: Pose, truth: Pose, fighter: Fighter, build: Build, terrain: Terrain | null, seconds: number): void {
    this.groundedFraction = approach(this.groundedFraction, Number(fighter.grounded), seconds * GRIP_PER_SECOND);
    const ground = fighter.grounded && fighter.motor.mode === 'foot' ? terrain : null;
    const grips = ground !== null && !UNPLANTED.includes(fighter.status);
    const facing = facingOf(shown.pelvisRotation);
    let sink = 0;
    for (const side of SIDES) {
      const foot = this.soles[side];
      const { end } = shown.legs[side];
      const lift = end.y - shown.feet.y - build.ankleHeight;
      const isDown = grips && lift < LIFT_METRES[0];
      const mayStep = this.soles[1 - side].stepFraction > 0.75;
      end.y += foot.tread(
        end,
        facing + (side === LEFT ? TOES_OUT_RADIANS : -TOES_OUT_RADIANS),
        isDown,
        mayStep,
        seconds,
      );
      foot.flatFraction = (1 - inverseLerp(lift, LIFT_METRES[0], LIFT_METRES[1])) * this.groundedFraction;
      if (fighter.status === 'down' || fighter.status === 'roll') foot.flatFraction = 0;
      const rise = ground ? foot.riseOf(ground, end, shown.feet.y, seconds) : 0;
      if (!ground) foot.leaveGround();
      end.y += rise;
      sink = Math.max(sink, -rise);
      if (ground && keepNear(end, truth.legs[side], build.limbRadius + MAX_STRAY_METRES)) foot.giveWay();
      copy(foot.at, end);
    }
    sink = Math.min(sink / 2, MAX_SINK_METRES);
    shown.hips.y -= sink;
    for (const side of SIDES) {
      const { yaw } = this.soles[side];
      shown.legs[side].root.y -= sink;
      if (ground) rebend(shown.legs[side], build.thigh, build.shin, heading(_bone, yaw));
    }
  }
}
