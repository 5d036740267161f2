import { Matrix4, Vector3 } from 'three';
import { guardSideOf } from '../../sim/combat/guard.ts';
import { SIDES, type Side } from '../../sim/intent.ts';
import type { Quat } from '../../sim/math/quat.ts';
import { approach } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { FighterSpec, WeaponSpec } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { specOf, type World, weaponOf } from '../../sim/state/world.ts';
import { BONE_NAMES } from '../models/model.ts';
import { type FighterMeshes, fighterMeshes, type WeaponMesh, weaponMesh } from '../models/registry.ts';
import { createBones, placeAt, placeBones, trunkBone } from './skeleton.ts';
import { Sway } from './sway.ts';

const TURN_RATE = 10;
/** Quick enough that the last of a turn is too small to see when the blade sets off. */
const ATTACK_TURN_RATE = 40;
const FLASH_SECONDS = 0.16;
/** In VR a struck body fills much of the view, so even a flurry may flash it only three times a second. */
const MIN_FLASH_GAP_SECONDS = 1 / 3;
const SHAKE_METRES = 0.03;

const offset = new Matrix4();
const scratch = new Vector3();

/** How far the model's facing still trails the simulation's after `elapsedSeconds` more. */
export function easeLag(lag: number, fighter: Fighter, pose: Pose, elapsedSeconds: number): number {
  if (fighter.intent.vr) return 0;
  for (const { state } of pose.held) if (state === 'incoming' || state === 'live') return 0;
  const rate = fighter.status === 'move' || fighter.status === 'guard' ? ATTACK_TURN_RATE : TURN_RATE;
  return lag * Math.exp(-rate * elapsedSeconds);
}

/** One fighter as it is drawn: the simulation's pose, and the little that only the picture remembers. */
export class Actor {
  readonly spec: FighterSpec;
  readonly meshes: FighterMeshes;
  readonly bones: Matrix4[];
  readonly head = new Vector3();
  /** These are by `Side`. */
  readonly weapons: readonly WeaponSpec[];
  readonly weaponMeshes: readonly WeaponMesh[];
  readonly weaponFrames = [new Matrix4(), new Matrix4()];
  readonly guardSide: Side;

  private sinceFlashSeconds = MIN_FLASH_GAP_SECONDS;
  private readonly handles: readonly Quat[];
  private readonly sways: Sway[];
  private shownYaw: number | null = null;
  private airborneShare = 0;

  constructor(world: World, fighter: Fighter) {
    this.spec = specOf(world, fighter);
    this.meshes = fighterMeshes(this.spec);
    this.weapons = SIDES.map((side) => weaponOf(world, fighter, side));
    this.guardSide = guardSideOf(world, fighter);
    this.weaponMeshes = this.weapons.map((weapon) => weaponMesh(weapon));
    this.handles = this.weaponMeshes.map(({ handle }) => handle);
    this.sways = this.meshes.danglers.map((dangler) => new Sway(dangler, fighter.id * 1.7));
    this.bones = createBones(this.meshes.danglers.reduce((links, { joints }) => links + joints.length - 1, 0));
  }

  /** False once someone else has taken the place, or the fighter has changed weapons. */
  plays(world: World, fighter: Fighter): boolean {
    for (const side of SIDES) if (this.weapons[side] !== weaponOf(world, fighter, side)) return false;
    return this.spec === specOf(world, fighter);
  }

  /** Twin weapons guard together. */
  guardsWith(side: Side): boolean {
    return this.weapons[side] === this.weapons[this.guardSide];
  }

  /** From 1 as a blow lands down to 0. */
  get flash(): number {
    return Math.max(0, 1 - this.sinceFlashSeconds / FLASH_SECONDS);
  }

  strike(): void {
    if (this.sinceFlashSeconds >= MIN_FLASH_GAP_SECONDS) this.sinceFlashSeconds = 0;
  }

  /** Forgets where it was, so that nothing swings or turns across the arena when it comes back. */
  leave(): void {
    this.shownYaw = null;
    this.sinceFlashSeconds = MIN_FLASH_GAP_SECONDS;
    for (const sway of this.sways) sway.reset();
  }

  follow(fighter: Fighter, pose: Pose, elapsedSeconds: number): void {
    this.sinceFlashSeconds += elapsedSeconds;
    this.airborneShare = approach(this.airborneShare, fighter.grounded ? 0 : 1, elapsedSeconds * 14);
    const lag = easeLag(wrapAngle((this.shownYaw ?? pose.yaw) - pose.yaw), fighter, pose, elapsedSeconds);
    this.shownYaw = pose.yaw + lag;

    offset.makeRotationY(lag);
    scratch.copy(pose.feet).applyMatrix4(offset).negate().add(pose.feet);
    if (fighter.hitstopTicks > 0 && fighter.status === 'hitstun') {
      scratch.x += Math.sin(fighter.hitstopTicks * 2.4) * SHAKE_METRES;
      scratch.z += Math.cos(fighter.hitstopTicks * 2.9) * SHAKE_METRES;
    }
    offset.setPosition(scratch);

    placeBones(this.bones, pose, this.spec.build, this.handles, this.airborneShare);
    for (let bone = 0; bone < BONE_NAMES.length; bone++) this.bones[bone].premultiply(offset);
    for (const side of SIDES) {
      placeAt(this.weaponFrames[side], pose.arms[side].end, pose.held[side].rotation).premultiply(offset);
    }
    let link = BONE_NAMES.length;
    for (const sway of this.sways) link = sway.place(this.bones, link, elapsedSeconds);
    this.head.setFromMatrixPosition(this.bones[trunkBone('Head')]);
  }
}
