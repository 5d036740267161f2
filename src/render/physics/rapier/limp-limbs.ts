// A partial ragdoll: the struck limb hangs from a carried trunk for a moment, and blends back into the pose.
import type { World } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { SIDES } from '../../../sim/intent.ts';
import { inverseLerp, smoothstep } from '../../../sim/math/scalar.ts';
import type { Vec3 } from '../../../sim/math/vec3.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import type { Actor } from '../../figures/actor.ts';
import { swingArm, swingHead, swingLimb, swingPoint } from '../../figures/joints.ts';
import { type BoneKick, KICK_SECONDS, sideOfBone } from '../../figures/kick.ts';
import { CHEST, Doll, HEAD, PELVIS, thighOf, upperArmOf } from './doll.ts';
import type { StepLead } from './lead.ts';

/** It ends before the hit reaction does. */
const SECONDS = { limp: 0.05, recovering: 0.24, over: KICK_SECONDS - 0.15 };
/** Metres a second, for a blow of force 1. */
const FLING_SPEED = 3.5;
/** A launch is many times as fast, and would whirl the limbs round. So the doll lives apart, and follows at this pace. */
const MAX_CARRY_SPEED = 2.5;
const APART_METRES = 300;
/** From this force, a blow anywhere takes both arms. Legs keep their keys: hanging, they would seem to stand in the air. */
const BOTH_ARMS_FORCE = 0.8;

const STRAIGHT = new Quaternion();
const _from = new Vector3();
const _to = new Vector3();

export class LimpLimbs {
  actor: Actor | null = null;
  /** Since hitstop ended. */
  seconds = 0;
  private isLoose = false;
  private readonly doll: Doll;
  private readonly home: Vector3;
  private readonly hips = new Vector3();
  private readonly lastHips = new Vector3();
  private stepSeconds = 0;

  constructor(world: World, lead: StepLead) {
    this.doll = new Doll(world, lead, true);
    this.home = new Vector3(world.bodies.len(), APART_METRES, 0);
  }

  get isOver(): boolean {
    return this.seconds >= SECONDS.over || !this.actor?.kick.isMoving;
  }

  begin(actor: Actor): void {
    this.actor = actor;
    this.seconds = 0;
    this.isLoose = false;
  }

  advance(elapsedSeconds: number): void {
    this.stepSeconds = elapsedSeconds;
    if (this.isLoose) this.seconds += elapsedSeconds;
  }

  end(): void {
    this.actor = null;
    this.doll.putAway();
  }

  bend(actor: Actor, fighter: Fighter): void {
    if (!this.isLoose && fighter.hitstopTicks > 0) return;
    if (!this.isLoose) this.loosen(actor);
    const { shown } = actor;
    const { parts } = this.doll;
    const { force } = actor.kick.blow;
    this.hips.add(
      _from.subVectors(shown.hips, this.lastHips).clampLength(0, MAX_CARRY_SPEED * force * this.stepSeconds),
    );
    this.lastHips.copy(shown.hips);
    for (let index = PELVIS; index <= CHEST; index++) {
      parts[index].setNextKinematicTranslation(this.hips);
      parts[index].setNextKinematicRotation(index === PELVIS ? shown.pelvisRotation : shown.chestRotation);
    }

    if (parts[HEAD].isEnabled()) swingHead(shown, this.towards(HEAD, shown.head, shown.neck));
    for (const side of SIDES) {
      const arm = shown.arms[side];
      const leg = shown.legs[side];
      if (parts[upperArmOf(side)].isEnabled()) {
        swingArm(shown, side, 'root', this.towards(upperArmOf(side), arm.root, arm.joint));
        swingArm(shown, side, 'joint', this.towards(upperArmOf(side) + 1, arm.joint, arm.end));
      }
      if (!parts[thighOf(side)].isEnabled()) continue;
      const lowest = Math.min(leg.end.y, shown.feet.y + actor.spec.build.ankleHeight);
      swingLimb(leg, this.towards(thighOf(side), leg.root, leg.joint));
      swingPoint(leg.end, leg.joint, this.towards(thighOf(side) + 1, leg.joint, leg.end));
      if (fighter.grounded) leg.end.y = Math.max(leg.end.y, lowest);
    }
  }

  private loosen(actor: Actor): void {
    const { blow } = actor.kick;
    const { bone, force } = blow;
    this.isLoose = true;
    this.lastHips.copy(actor.shown.hips);
    this.doll.putAway();
    this.doll.copy(actor, this.hips.copy(this.home));
    for (let index = PELVIS; index <= CHEST; index++) this.doll.parts[index].setEnabled(true);
    if (force >= BOTH_ARMS_FORCE) for (const side of SIDES) this.free(upperArmOf(side), 2, blow, 0.3);
    if (bone === 'head') this.free(HEAD, 1, blow, 0.5);
    if (bone === 'leftArm' || bone === 'rightArm') this.free(upperArmOf(sideOfBone(bone)), 2, blow, 1);
    if (bone === 'leftLeg' || bone === 'rightLeg') this.free(thighOf(sideOfBone(bone)), 2, blow, 1);
  }

  private free(first: number, count: number, { way, force }: BoneKick, flingFraction: number): void {
    for (let index = first; index < first + count; index++) {
      this.doll.parts[index].setEnabled(true);
      this.doll.parts[index].setLinvel(_to.copy(way).multiplyScalar(FLING_SPEED * force * flingFraction), true);
    }
  }

  /** The turn that takes a bone, from its top to its bottom, as far towards the doll's as it is limp. */
  private towards(index: number, top: Vec3, bottom: Vec3): Quaternion {
    const { seconds } = this;
    const fraction =
      inverseLerp(seconds, 0, SECONDS.limp) - smoothstep(inverseLerp(seconds, SECONDS.recovering, SECONDS.over));
    _to.set(0, -1, 0).applyQuaternion(this.doll.rotationOf(index));
    return new Quaternion()
      .setFromUnitVectors(_from.subVectors(bottom, top).normalize(), _to)
      .slerp(STRAIGHT, 1 - fraction);
  }
}
