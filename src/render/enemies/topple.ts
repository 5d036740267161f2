// The fall that needs no physics engine: a body is thrown in one piece, turns on to its back, and lets its limbs drop.

import { Matrix4, Quaternion, Vector3 } from 'three';
import { LEFT, SIDES } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { yawOf } from '../../sim/math/trig.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import type { Terrain } from '../../sim/specs.ts';
import { easeFraction } from '../easing.ts';
import type { Actor } from '../figures/actor.ts';
import { limbBone, trunkBone } from '../figures/skeleton.ts';
import type { Fall } from '../physics/physics.ts';

/** In metres a second. */
const THROW = { min: 2.5, max: 8, up: 3.5, maxUp: 6 };
const GRAVITY = 16;
const SLIDE_PER_SECOND = 7;
const TOPPLE_PER_SECOND = 6;
const SLACKEN_PER_SECOND = 8;
/** How high the hips lie. */
const LYING_METRES = 0.2;

const UP = new Vector3(0, 1, 0);
const ONE = new Vector3(1, 1, 1);
const ON_ITS_BACK = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);

const _frame = new Matrix4();
const _turn = new Matrix4();
const _swing = new Quaternion();
const _partial = new Quaternion();
const _from = new Vector3();
const _to = new Vector3();

/** The velocity with which a body leaves: along its launch, or backwards if it has none. */
export function throwOf(out: Vector3, { bones }: Actor, launch: Vec3): Vector3 {
  const speed = out.copy(launch).setY(0).length();
  if (speed === 0) out.setFromMatrixColumn(bones[trunkBone('Hips')], 2).setY(0);
  return out.setLength(clamp(speed, THROW.min, THROW.max)).setY(clamp(launch.y, THROW.up, THROW.maxUp));
}

export class Topple implements Fall {
  readonly lifeSeconds = 2.4;
  private readonly actor: Actor;
  /** The bones and then the two weapons, in the frame of the hips. */
  private readonly parts: Matrix4[];
  private readonly position = new Vector3();
  private readonly velocity = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly lying = new Quaternion();

  constructor(actor: Actor, launch: Vec3) {
    const hips = actor.bones[trunkBone('Hips')];
    this.actor = actor;
    hips.decompose(this.position, this.rotation, _from);
    _frame.copy(hips).invert();
    this.parts = [...actor.bones, ...actor.weaponFrames].map((part) => part.clone().premultiply(_frame));
    const velocity = throwOf(this.velocity, actor, launch);
    this.lying.setFromAxisAngle(UP, yawOf(-velocity.x, -velocity.z)).multiply(ON_ITS_BACK);
  }

  move(terrain: Terrain, seconds: number): void {
    const { position, velocity } = this;
    velocity.y -= GRAVITY * seconds;
    _to.set(velocity.x, 0, velocity.z).multiplyScalar(seconds).add(position);
    if (castRay(terrain, position, _to, LYING_METRES / 2) === 1) position.copy(_to);
    const lyingMetres = LYING_METRES * this.actor.spec.size;
    const fall = lyingMetres - velocity.y * seconds;
    const free = fall > 0 ? castRay(terrain, position, _to.copy(position).setY(position.y - fall)) : 1;
    position.y += lyingMetres - fall * free;
    if (free < 1) velocity.setY(0).multiplyScalar(1 - easeFraction(SLIDE_PER_SECOND, seconds));
    this.rotation.slerp(this.lying, easeFraction(TOPPLE_PER_SECOND, seconds));
    this.slacken(easeFraction(SLACKEN_PER_SECOND, seconds));

    const { bones, weaponFrames } = this.actor;
    _frame.compose(position, this.rotation, ONE);
    for (let bone = 0; bone < bones.length; bone++) bones[bone].multiplyMatrices(_frame, this.parts[bone]);
    for (const side of SIDES) weaponFrames[side].multiplyMatrices(_frame, this.parts[bones.length + side]);
  }

  /** Arms and legs fall out to the sides. */
  private slacken(fraction: number): void {
    for (const side of SIDES) {
      const out = side === LEFT ? -1 : 1;
      const hand = limbBone(side, 'Hand');
      const foot = limbBone(side, 'Foot');
      const weapon = this.parts[this.actor.bones.length + side];
      this.bend(limbBone(side, 'Arm'), hand, _to.set(out, -0.3, 0.2), fraction, weapon);
      this.bend(limbBone(side, 'ForeArm'), hand, _to.set(out, 0.7, 0.1), fraction, weapon);
      this.bend(limbBone(side, 'UpLeg'), foot, _to.set(out * 0.35, -1, -0.1), fraction);
      this.bend(limbBone(side, 'Leg'), foot, _to.set(out * 0.1, -1, 0.25), fraction);
    }
  }

  /** Turns a limb, and anything that it holds, about one of its joints, part of the way to a direction. */
  private bend(first: number, last: number, direction: Vector3, fraction: number, held?: Matrix4): void {
    const { parts } = this;
    _swing.setFromUnitVectors(_from.setFromMatrixColumn(parts[first], 1).normalize().negate(), direction.normalize());
    _turn.makeRotationFromQuaternion(_partial.identity().slerp(_swing, fraction));
    _from.setFromMatrixPosition(parts[first]);
    _turn.setPosition(_from.sub(_to.copy(_from).applyMatrix4(_turn)));
    for (let bone = first; bone <= last; bone++) parts[bone].premultiply(_turn);
    held?.premultiply(_turn);
  }
}
