import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat';
import { type Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import { quat } from '../../../sim/math/quat.ts';
import { type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { GROUPS } from './groups.ts';
import { Glide, type Lead } from './lead.ts';

const BOUNCE = 0.45;
/** Metres a second at its rim, so that a chip whirls and a turret only rolls over. */
const RIM_SPEED = 3.5;
const MAX_RADIANS_PER_SECOND = 18;
const MIN_HALF_METRES = 0.02;

const ONE = new Vector3(1, 1, 1);
const place = new Vector3();
const size = new Vector3();
const turn = new Quaternion();
const shown = { place: vec3(), turn: quat() };

/** A box that tumbles and bounces. */
export class LooseBody {
  readonly body: RigidBody;
  private readonly collider: Collider;
  private readonly glide: Glide;

  constructor(world: World, lead: Lead) {
    const kind = RigidBodyDesc.dynamic().setAngularDamping(0.8).setSoftCcdPrediction(0.3).setEnabled(false);
    const box = ColliderDesc.cuboid(1, 1, 1).setRestitution(BOUNCE).setFriction(0.8).setCollisionGroups(GROUPS.loose);
    this.body = world.createRigidBody(kind);
    this.collider = world.createCollider(box, this.body);
    this.glide = new Glide(this.body, lead);
  }

  toss(frame: Matrix4, box: Box3, velocity: Vec3): void {
    const { body, collider } = this;
    frame.decompose(place, turn, size);
    body.setEnabled(true);
    this.glide.put(place, turn);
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
    const { x, y, z, w } = this.glide.turn(shown.turn);
    frame.compose(place.copy(this.glide.place(shown.place)), turn.set(x, y, z, w), ONE);
  }

  putAway(): void {
    this.body.setEnabled(false);
  }
}
