import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import { type Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import { quat } from '../../../sim/math/quat.ts';
import { type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { GROUPS } from './groups.ts';
import { InterpolatedBody, type StepLead } from './lead.ts';

const BOUNCE = 0.45;
/** Metres a second at its rim, so that a chip whirls and a turret only rolls over. */
const RIM_SPEED = 3.5;
const MAX_RADIANS_PER_SECOND = 18;
const MIN_HALF_METRES = 0.02;

const ONE = new Vector3(1, 1, 1);
const _position = new Vector3();
const _size = new Vector3();
const _rotation = new Quaternion();
const shown = { position: vec3(), rotation: quat() };

/** A box that tumbles and bounces. */
export class LooseBody {
  readonly body: RigidBody;
  private readonly collider: Collider;
  private readonly interpolated: InterpolatedBody;

  constructor(world: World, lead: StepLead) {
    const kind = RigidBodyDesc.dynamic().setAngularDamping(0.8).setSoftCcdPrediction(0.3).setEnabled(false);
    const box = ColliderDesc.cuboid(1, 1, 1).setRestitution(BOUNCE).setFriction(0.8).setCollisionGroups(GROUPS.loose);
    this.body = world.createRigidBody(kind);
    this.collider = world.createCollider(box, this.body);
    this.interpolated = new InterpolatedBody(this.body, lead);
  }

  toss(frame: Matrix4, box: Box3, velocity: Vec3): void {
    const { body, collider } = this;
    frame.decompose(_position, _rotation, _size);
    body.setEnabled(true);
    this.interpolated.put(_position, _rotation);
    collider.setHalfExtents(
      box.getSize(_size).multiplyScalar(0.5).clampScalar(MIN_HALF_METRES, Number.POSITIVE_INFINITY),
    );
    collider.setTranslationWrtParent(box.getCenter(_position));
    body.setLinvel(velocity, true);
    body.setAngvel(
      _position.randomDirection().multiplyScalar(Math.min(RIM_SPEED / _size.length(), MAX_RADIANS_PER_SECOND)),
      true,
    );
  }

  place(frame: Matrix4): void {
    const { x, y, z, w } = this.interpolated.rotation(shown.rotation);
    frame.compose(_position.copy(this.interpolated.position(shown.position)), _rotation.set(x, y, z, w), ONE);
  }

  putAway(): void {
    this.body.setEnabled(false);
  }
}
