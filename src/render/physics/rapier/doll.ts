// Eleven jointed bodies, of one size for everyone. Only their rotations are read back, on to a fighter's own measures,
// so any doll can stand in for any fighter and no limb is ever seen to stretch.
import { ColliderDesc, JointData, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { LEFT, SIDES, type Side } from '../../../sim/intent.ts';
import { type Quat, quat } from '../../../sim/math/quat.ts';
import { type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import type { Actor } from '../../figures/actor.ts';
import { limbBone, trunkBone } from '../../figures/skeleton.ts';
import { GROUPS } from './groups.ts';
import { InterpolatedBody, type StepLead } from './lead.ts';

type Interval = readonly [min: number, max: number];

interface Segment {
  /** The bone that it turns with. */
  readonly bone: number;
  readonly parent: number;
  /** Its joint, in its parent's frame. */
  readonly at: Vec3;
  /** A capsule along its own Y. */
  readonly span: Interval;
  readonly radius: number;
  readonly kilograms: number;
  /** In radians about X, Y and Z. With only one, it is a hinge, and with none it turns freely. */
  readonly limits: readonly Interval[];
}

export const [PELVIS, CHEST, HEAD] = [0, 1, 2];
/** The forearm and the shin come next after these. */
export const upperArmOf = (side: Side): number => 3 + side * 4;
export const thighOf = (side: Side): number => 5 + side * 4;

const part = (
  bone: number,
  parent: number,
  at: Vec3,
  span: Interval,
  radius: number,
  kilograms: number,
  ...limits: Interval[]
): Segment => ({ bone, parent, at, span, radius, kilograms, limits });

function limbsOf(side: Side): Segment[] {
  const out = side === LEFT ? -1 : 1;
  const spread: Interval = side === LEFT ? [-0.8, 0.15] : [-0.15, 0.8];
  return [
    part(limbBone(side, 'Arm'), CHEST, vec3(out * 0.26, 0.5, 0), [-0.25, 0], 0.09, 4),
    part(limbBone(side, 'ForeArm'), upperArmOf(side), vec3(0, -0.3, 0), [-0.3, -0.08], 0.075, 3, [0.1, 2.3]),
    part(
      limbBone(side, 'UpLeg'),
      PELVIS,
      vec3(out * 0.12, 0, 0),
      [-0.36, -0.1],
      0.1,
      8,
      [-0.4, 1.5],
      [-0.5, 0.5],
      spread,
    ),
    part(limbBone(side, 'Leg'), thighOf(side), vec3(0, -0.41, 0), [-0.41, -0.06], 0.09, 5, [-2.1, -0.1]),
  ];
}

const SEGMENTS = [
  part(trunkBone('Hips'), -1, vec3(), [-0.02, 0.02], 0.17, 12),
  part(trunkBone('Spine2'), PELVIS, vec3(), [0.25, 0.38], 0.2, 18, [-0.8, 0.4], [-0.6, 0.6], [-0.4, 0.4]),
  part(trunkBone('Head'), CHEST, vec3(0, 0.57, 0), [0.19, 0.21], 0.17, 5, [-0.6, 0.6], [-0.9, 0.9], [-0.5, 0.5]),
  ...SIDES.flatMap(limbsOf),
];

const ORIGIN = vec3();
const HINGE = vec3(1, 0, 0);
/** Rapier counts a joint's three slides before its three turns. */
const FIRST_TURNING_AXIS = 3;
/** A living fighter's limbs are damped more, as if by muscle. */
const SPIN_DAMPING = { carried: 5, free: 1.2 };
const FRICTION = 0.9;
/** A falling part goes its own thickness in one step, so it looks this far ahead for the ground. */
const CCD_PREDICTION_METRES = 0.3;

const _positions = SEGMENTS.map(() => new Vector3());
const _rotations = SEGMENTS.map(() => new Quaternion());
const _unused = new Vector3();

function join(world: World, { at, limits }: Segment, parent: RigidBody, child: RigidBody): void {
  const data = limits.length === 1 ? JointData.revolute(at, ORIGIN, HINGE) : JointData.spherical(at, ORIGIN);
  const joint = world.createImpulseJoint(data, parent, child, false);
  joint.setContactsEnabled(false);
  // Rapier's public API limits only hinges and sliders. Without limits on its ball joints a body folds through itself.
  for (const [axis, [min, max]] of limits.entries())
    world.impulseJoints.raw.jointSetLimits(joint.handle, FIRST_TURNING_AXIS + axis, min, max);
}

export class Doll {
  readonly parts: RigidBody[] = [];
  readonly interpolated: InterpolatedBody[] = [];

  /** A doll that is `carried` has its pelvis and chest moved for it. */
  constructor(world: World, lead: StepLead, carried: boolean) {
    for (const [index, spec] of SEGMENTS.entries()) {
      const { span, radius, kilograms, parent } = spec;
      const isCarried = carried && index <= CHEST;
      const kind = isCarried ? RigidBodyDesc.kinematicPositionBased() : RigidBodyDesc.dynamic();
      if (!carried) kind.setSoftCcdPrediction(CCD_PREDICTION_METRES);
      const body = world.createRigidBody(
        kind.setAngularDamping(carried ? SPIN_DAMPING.carried : SPIN_DAMPING.free).setEnabled(false),
      );
      const capsule = ColliderDesc.capsule((span[1] - span[0]) / 2, radius)
        .setTranslation(0, (span[0] + span[1]) / 2, 0)
        .setMass(kilograms)
        .setFriction(FRICTION)
        .setCollisionGroups(index <= CHEST ? GROUPS.trunk : GROUPS.limb);
      world.createCollider(capsule, body);
      if (index !== PELVIS && !isCarried) join(world, spec, this.parts[parent], body);
      this.parts.push(body);
      this.interpolated.push(new InterpolatedBody(body, lead));
    }
  }

  /** Takes the shape in which the actor was last drawn, at rest, with its hips at `hips`. */
  copy({ bones }: Actor, hips: Vec3): void {
    for (let index = 0; index < SEGMENTS.length; index++) {
      const { bone, parent, at } = SEGMENTS[index];
      bones[bone].decompose(_unused, _rotations[index], _unused);
      if (index === PELVIS) _positions[index].copy(hips);
      else _positions[index].copy(at).applyQuaternion(_rotations[parent]).add(_positions[parent]);
      const body = this.parts[index];
      this.interpolated[index].put(_positions[index], _rotations[index].normalize());
      body.setLinvel(ORIGIN, true);
      body.setAngvel(ORIGIN, true);
    }
  }

  rotationOf(index: number): Quat {
    return this.interpolated[index].rotation(quat());
  }

  putAway(): void {
    for (const body of this.parts) body.setEnabled(false);
  }
}
