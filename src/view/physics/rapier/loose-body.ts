import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import { type Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '../../../sim/math/vec3.ts';
import { GROUPS } from './groups.ts';

const BOUNCE = 0.45;
/** Metres a second at its rim, so that a chip whirls and a turret only rolls over. */
const RIM_SPEED = 3.5;
const MAX_RADIANS_PER_SECOND = 18;
const MIN_HALF_METRES = 0.02;

const ONE = new Vector3(1, 1, 1);
const place = new Vector3();
const size = new Vector3();
const turn = new Quaternion();

/** A box that tumbles and bounces. */
export class LooseBody {
  readonly body: RigidBody;
  private readonly collider: Collider;

  constructor(world: World) {
    const kind = RigidBodyDesc.dynamic().setAngularDamping(0.8).setSoftCcdPrediction(0.3).setEnabled(false);
    const box = ColliderDesc.cuboid(1, 1, 1).setRestitution(BOUNCE).setFriction(0.8).setCollisionGroups(GROUPS.loose);
    this.body = world.createRigidBody(kind);
    this.collider = world.createCollider(box, this.body);
  }

  toss(frame: Matrix4, box: Box3, velocity: Vec3): void {
    const { body, collider } = this;
    frame.decompose(place, turn, size);
    body.setEnabled(true);
    body.setTranslation(place, true);
    body.setRotation(turn, true);
    collider.setHalfExtents(
      box.getSize(size).multiplyScalar(0.5).clampScalar(MIN_HALF_METRES, Number.POSITIVE_INFINITY),
    );
    collider.setTranslationWrtParent(box.getCenter(place));
    body.setLinvel(velocity, true);
    body.setAngvel(
      place.randomDirection().multiplyScalar(Math.min(RIM_SPEED / size.length(), MAX_RADIANS_PER_SECOND)),
      true,
    );
  }

  place(frame: Matrix4): void {
    this.body.translation(place);
    this.body.rotation(turn);
    frame.compose(place, turn, ONE);
  }

  putAway(): void {
    this.body.setEnabled(false);
  }
}
