// A full ragdoll: the whole body goes limp, thrown by the blow, and lets go of what it holds.
import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { Box3, Vector3 } from 'three';
import { LEFT, SIDES, type Side } from '../../../sim/intent.ts';
import { copyQuat, invert, multiply, type Quat, quat, rotate } from '../../../sim/math/quat.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { add, set, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import type { Limb } from '../../../sim/pose/pose.ts';
import { throwOf } from '../../enemies/topple.ts';
import type { Actor } from '../../figures/actor.ts';
import type { LodChain } from '../../modelling/levels.ts';
import { once } from '../../once.ts';
import { CHEST, Doll, HEAD, PELVIS, thighOf, upperArmOf } from './doll.ts';
import type { StepLead } from './lead.ts';
import { LooseBody } from './loose-body.ts';

/** The part that was struck leaves this much faster, in metres a second, and those within the reach somewhat. */
const BLOW = { speed: 6.5, reachMetres: 0.9 };
/** All of it leaves at this fraction of the throw, so that the blow has something to add. */
const CARRIED_FRACTION = 0.8;
/** Limbs are flung out to the sides, or a body would keep its stance and land like a plank. */
const SPRAWL = { armSpeed: 3.5, legSpeed: 1.6, scatterSpeed: 1.5 };
const WEAPON = { carriedFraction: 0.55, upSpeed: 2.5, scatterSpeed: 1.2 };

const DOLL_METRES = 2;

const scaleOf = ({ spec }: Actor): number => Math.max(1, spec.size);

const boxOf = once(({ positions }: LodChain) => new Box3().setFromArray(positions));

const _thrown = new Vector3();
const _velocity = new Vector3();
const _centre = new Vector3();
const _offset = vec3();

const along = (out: Vec3, from: Vec3, rotation: Quat, x: number, y: number): Vec3 =>
  add(out, from, rotate(_offset, set(_offset, x, y, 0), rotation));

export class Ragdoll {
  private readonly doll: Doll;
  /** These are by `Side`. A fist keeps the turn that it had on its forearm. */
  private readonly weapons: LooseBody[];
  private readonly wrists = SIDES.map(() => quat());
  private readonly bodies: RigidBody[];
  /** The height of its feet as it was slain. Dolls are of one size, so a larger body is drawn as much higher above that. */
  private groundY = 0;

  constructor(world: World, lead: StepLead) {
    this.doll = new Doll(world, lead, false);
    this.weapons = SIDES.map(() => new LooseBody(world, lead));
    this.bodies = [this.doll.parts[PELVIS], ...this.weapons.map(({ body }) => body)];
  }

  get isAwake(): boolean {
    for (const body of this.bodies) if (body.isEnabled() && !body.isSleeping()) return true;
    return false;
  }

  begin(actor: Actor, launch: Vec3): void {
    const { doll } = this;
    const { point, way, force } = actor.kick.blow;
    const { hips, feet } = actor.shown;
    const scale = scaleOf(actor);
    throwOf(_thrown, actor, launch).divideScalar(scale);
    this.groundY = feet.y;
    doll.copy(actor, _centre.copy(hips).setY(feet.y + (hips.y - feet.y) / scale));
    for (const body of doll.parts) {
      body.setEnabled(true);
      body.translation(_centre);
      this.enlarge(_centre, actor);
      // With no blow to go by, the legs lag and it falls over them.
      const metres = _centre.distanceTo(force > 0 ? point : actor.shown.head);
      const nearness = clamp(1 - metres / BLOW.reachMetres, -0.4, 1);
      if (force > 0) _velocity.copy(way).multiplyScalar(force);
      else _velocity.copy(_thrown).setY(0).normalize();
      body.setLinvel(_velocity.multiplyScalar(BLOW.speed * nearness).addScaledVector(_thrown, CARRIED_FRACTION), true);
    }
    for (const side of SIDES) {
      this.sprawl(upperArmOf(side) + 1, side, SPRAWL.armSpeed);
      this.sprawl(thighOf(side) + 1, side, SPRAWL.legSpeed);
      const wrist = this.wrists[side];
      multiply(wrist, invert(wrist, doll.rotationOf(upperArmOf(side) + 1)), actor.shown.held[side].rotation);
      actor.footing.soles[side].flatFraction = 0;
      const { mesh } = actor.weaponMeshes[side];
      _velocity.randomDirection().multiplyScalar(WEAPON.scatterSpeed).addScaledVector(_thrown, WEAPON.carriedFraction);
      _velocity.y += WEAPON.upSpeed;
      if (mesh.triangles > 0) this.weapons[side].toss(actor.weaponFrames[side], boxOf(mesh), _velocity);
    }
  }

  pose(actor: Actor, elapsedSeconds: number): void {
    const { doll } = this;
    const { shown } = actor;
    const { build } = actor.spec;
    doll.interpolated[PELVIS].position(shown.hips);
    this.enlarge(shown.hips, actor);
    copyQuat(shown.pelvisRotation, doll.rotationOf(PELVIS));
    copyQuat(shown.chestRotation, doll.rotationOf(CHEST));
    copyQuat(shown.headRotation, doll.rotationOf(HEAD));
    along(shown.neck, shown.hips, shown.chestRotation, 0, build.spine);
    along(shown.head, shown.neck, shown.headRotation, 0, build.neck);
    for (const side of SIDES) {
      const out = side === LEFT ? -1 : 1;
      along(shown.arms[side].root, shown.neck, shown.chestRotation, out * build.shoulderHalfWidth, -build.shoulderDrop);
      along(shown.legs[side].root, shown.hips, shown.pelvisRotation, out * build.hipHalfWidth, 0);
      this.hang(shown.arms[side], upperArmOf(side), build.upperArm, build.forearm);
      this.hang(shown.legs[side], thighOf(side), build.thigh, build.shin);
      multiply(shown.held[side].rotation, doll.rotationOf(upperArmOf(side) + 1), this.wrists[side]);
    }
    actor.dress(elapsedSeconds);
    for (const side of SIDES) this.weapons[side].place(actor.weaponFrames[side]);
  }

  putAway(): void {
    this.doll.putAway();
    for (const weapon of this.weapons) weapon.putAway();
  }

  private enlarge(point: Vec3, actor: Actor): void {
    point.y += (scaleOf(actor) - 1) * clamp(point.y - this.groundY, 0, DOLL_METRES);
  }

  private sprawl(part: number, side: Side, speed: number): void {
    const body = this.doll.parts[part];
    _centre.set(side === LEFT ? -speed : speed, speed / 2, 0).applyQuaternion(this.doll.rotationOf(PELVIS));
    body.linvel(_velocity);
    _velocity.add(_centre).addScaledVector(_centre.randomDirection(), SPRAWL.scatterSpeed);
    body.setLinvel(_velocity, true);
  }

  private hang({ root, joint, end }: Limb, upper: number, upperMetres: number, lowerMetres: number): void {
    along(joint, root, this.doll.rotationOf(upper), 0, -upperMetres);
    along(end, joint, this.doll.rotationOf(upper + 1), 0, -lowerMetres);
  }
}
