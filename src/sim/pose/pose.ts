// A pose is where a fighter's body and weapons are in the arena on one tick. Hits are tested against it, and the
// picture draws it, so that what is seen to hit is what hits.

import type { Side } from '../intent.ts';
import { mixQuat } from '../math/quat.ts';
import { mixAngles } from '../math/trig.ts';
import { add, mix, type Vec3 } from '../math/vec3.ts';
import { ARCS, FLAWS, LINES, NONE } from '../specs.ts';
import { codec } from '../state/codec.ts';
import {
  angle,
  choice,
  fixed,
  flag,
  integer,
  list,
  metres,
  record,
  rotation,
  type ValueOf,
  vector,
} from '../state/shape.ts';
import type { Placing } from '../steel/steel.ts';

const point = vector(metres);
const turned = rotation(16384);

/** Shoulder, elbow and fist, or hip, knee and ankle. A tracked arm may be stretched beyond its length. */
const limbShape = record({ root: point, joint: point, end: point });

const heldShape = record({
  /** The weapon's own frame, whose origin is the fist. */
  rotation: turned,
  /** The part of that which is the weapon's turn in a tracked fist, so that a view can add it to a newer grip. */
  trail: turned,
  state: choice([
    'rest',
    /** Neither hurts nor blocks: its owner is stunned, staggered or dashing, or the hand is not tracked. */
    'ghost',
    /** Has landed, and cannot hurt until it is drawn back. It still blocks. */
    'spent',
    /** Drawn back for an attack, which opponents can see coming. */
    'windUp',
    /** About to hurt, and already open to a parry. */
    'incoming',
    'live',
  ]),
  /** A firm weapon stops a blow. A loose one, which keys hold at rest, is knocked aside by it. */
  solidity: choice(['none', 'loose', 'firm']),
  flaw: choice(FLAWS),
  /** Whether the attack that is wound up or under way is a heavy. */
  heavy: flag(),
  /** Names the attack under way, or a stroke that is none, or is 0. */
  attack: integer(),
  move: integer(NONE),
  arc: choice(ARCS),
  /** That of the attack under way or, for a tracked weapon between strokes, where it is held. */
  line: choice(LINES),
  /** Scales the move's damage and knockback: charge on a flat screen, speed in VR. */
  power: fixed(64, 1),
  /** How long ago this attack or stroke set off. */
  ageTicks: integer(),
  /** Whether a tracked hand is moving as a parry must, or a guard by button is new enough. */
  parrying: flag(),
});

export const poseCodec = codec(
  record({
    /** False while the fighter is out of the arena. The rest is then meaningless. */
    present: flag(),
    feet: point,
    yaw: angle(16),
    hips: point,
    neck: point,
    head: point,
    pelvisRotation: turned,
    chestRotation: turned,
    headRotation: turned,
    /** These three are by `Side`. */
    arms: list(2, limbShape),
    legs: list(2, limbShape),
    held: list(2, heldShape),
    /** A guard by button. */
    guard: choice(['none', 'standing', 'crouching']),
    /** What it rides in, as an index into `Content.vehicles`. `feet` is then on the ground under the hatch. */
    vehicle: record({ spec: integer(NONE), hullYaw: angle(16), turretYaw: angle(16) }),
  }),
);

export type Pose = ValueOf<typeof poseCodec>;
export type Limb = ValueOf<typeof limbShape>;
export type Held = ValueOf<typeof heldShape>;

export const createPose = (): Pose => poseCodec.create();

/** The pose's own fist and rotation, and not a copy of them. */
export const placingOf = ({ arms, held }: Pose, side: Side): Placing => ({
  position: arms[side].end,
  rotation: held[side].rotation,
});

function mixLimb(to: Limb, from: Limb, t: number): void {
  mix(to.root, from.root, to.root, t);
  mix(to.joint, from.joint, to.joint, t);
  mix(to.end, from.end, to.end, t);
}

function shiftLimb({ root, joint, end }: Limb, by: Vec3): void {
  add(root, root, by);
  add(joint, joint, by);
  add(end, end, by);
}

export function shiftPose({ feet, hips, neck, head, arms, legs }: Pose, by: Vec3): void {
  add(feet, feet, by);
  add(hips, hips, by);
  add(neck, neck, by);
  add(head, head, by);
  for (const arm of arms) shiftLimb(arm, by);
  for (const leg of legs) shiftLimb(leg, by);
}

/** Takes `to` back until it is only `t` of the way from `from`. Whatever cannot be blended stays as it is. */
export function mixPoses(to: Pose, from: Pose, t: number): void {
  if (!from.present || !to.present) return;
  to.yaw = mixAngles(from.yaw, to.yaw, t);
  if (from.vehicle.spec === to.vehicle.spec) {
    to.vehicle.hullYaw = mixAngles(from.vehicle.hullYaw, to.vehicle.hullYaw, t);
    to.vehicle.turretYaw = mixAngles(from.vehicle.turretYaw, to.vehicle.turretYaw, t);
  }
  mix(to.feet, from.feet, to.feet, t);
  mix(to.hips, from.hips, to.hips, t);
  mix(to.neck, from.neck, to.neck, t);
  mix(to.head, from.head, to.head, t);
  mixQuat(to.pelvisRotation, from.pelvisRotation, to.pelvisRotation, t);
  mixQuat(to.chestRotation, from.chestRotation, to.chestRotation, t);
  mixQuat(to.headRotation, from.headRotation, to.headRotation, t);
  for (let side = 0; side < 2; side++) {
    mixLimb(to.arms[side], from.arms[side], t);
    mixLimb(to.legs[side], from.legs[side], t);
    mixQuat(to.held[side].rotation, from.held[side].rotation, to.held[side].rotation, t);
    mixQuat(to.held[side].trail, from.held[side].trail, to.held[side].trail, t);
  }
}
