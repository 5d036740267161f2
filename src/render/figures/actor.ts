import { Matrix4, Vector3 } from 'three';
import { guardSideOf } from '../../sim/combat/guard.ts';
import { LEFT, SIDES, type Side } from '../../sim/intent.ts';
import type { Quat } from '../../sim/math/quat.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { createPose, type Pose, poseCodec } from '../../sim/pose/pose.ts';
import { tumble } from '../../sim/pose/tumble.ts';
import type { FighterSpec, Terrain, WeaponSpec } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { specOf, type World, weaponOf } from '../../sim/state/world.ts';
import { BONE_NAMES } from '../models/model.ts';
import type { FighterMeshes, WeaponMesh } from '../models/rigging.ts';
import { fighterMeshes, weaponMesh } from '../workshop/stock.ts';
import { Footing } from './footing.ts';
import { placeAt } from './frames.ts';
import { Grasp, isCutting } from './grasp.ts';
import { Kick } from './kick.ts';
import { createBones, placeBones } from './skeleton.ts';
import { Sway } from './sway.ts';
import { TrackedBody } from './tracked-body.ts';

const TURN_RATE = 10;
/** Quick enough that the last of a turn is too small to see when the blade sets off. */
const ATTACK_TURN_RATE = 40;
const FLASH_SECONDS = 0.16;
const SHAKE_METRES = 0.025;
/** A kick goes on through hitstop at this pace, so that the blow is seen to sink in. */
const HITSTOP_PACE = 0.3;
/** Hands that stay on a live blade would be torn from a body that gave way in full. */
const FIRM_KICK_FRACTION = 0.55;
const NO_LAG_RADIANS = 1e-4;

/** How far the model's facing still trails the simulation's after `elapsedSeconds` more. */
export function easeLag(lag: number, fighter: Fighter, pose: Pose, elapsedSeconds: number): number {
  if (fighter.intent.vr || isCutting(pose)) return 0;
  const rate = fighter.status === 'move' || fighter.status === 'guard' ? ATTACK_TURN_RATE : TURN_RATE;
  return lag * Math.exp(-rate * elapsedSeconds);
}

export interface LimbPhysics {
  /** Bends whichever limbs of the actor's pose have gone limp. */
  slacken(actor: Actor, fighter: Fighter): void;
}

/** One fighter as it is drawn: the simulation's pose, and the little that only the picture remembers. */
export class Actor {
  readonly spec: FighterSpec;
  readonly meshes: FighterMeshes;
  /** The simulation's pose, as the picture has bent it. */
  readonly shown = createPose();
  readonly kick = new Kick();
  readonly footing = new Footing();
  readonly bones: Matrix4[];
  /** Before any kick, so that what hangs over it stays readable. */
  readonly head = new Vector3();
  /** These are by `Side`. */
  readonly weapons: WeaponSpec[] = [];
  readonly weaponMeshes: WeaponMesh[] = [];
  readonly handles: Quat[] = [];
  readonly weaponFrames = [new Matrix4(), new Matrix4()];
  guardSide: Side = LEFT;

  /** Out of view nothing bends `shown`, and of the bones only the weapons' are placed. */
  isInView = true;
  private sinceFlashSeconds = FLASH_SECONDS;
  private readonly sways: Sway[];
  private shownYaw: number | null = null;
  private readonly grasp = new Grasp();
  private readonly tracked = new TrackedBody();

  constructor(world: World, fighter: Fighter) {
    this.spec = specOf(world, fighter);
    this.meshes = fighterMeshes(this.spec);
    this.arm(world, fighter);
    this.sways = this.meshes.springBones.map((springBone) => new Sway(springBone, fighter.id * 1.7));
    this.bones = createBones(this.meshes.springBones.reduce((links, { joints }) => links + joints.length - 1, 0));
  }

  /** False once someone else has taken the place. */
  plays(world: World, fighter: Fighter): boolean {
    return this.spec === specOf(world, fighter);
  }

  /** Takes up whatever the fighter now holds. */
  arm(world: World, fighter: Fighter): void {
    for (const side of SIDES) {
      const weapon = weaponOf(world, fighter, side);
      if (weapon === this.weapons[side]) continue;
      this.weapons[side] = weapon;
      this.weaponMeshes[side] = weaponMesh(weapon);
      this.handles[side] = this.weaponMeshes[side].handle;
      this.guardSide = guardSideOf(world, fighter);
    }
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
    this.sinceFlashSeconds = 0;
  }

  /** Forgets where it was, so that nothing swings or turns across the arena when it comes back. */
  leave(): void {
    this.sinceFlashSeconds = FLASH_SECONDS;
    this.shown.present = false;
    this.kick.rest();
    this.forgetPlace();
  }

  /** Feet are planted only on a `terrain`, and limbs go limp only with `physics`. */
  follow(
    fighter: Fighter,
    pose: Pose,
    elapsedSeconds: number,
    terrain: Terrain | null = null,
    physics: LimbPhysics | null = null,
  ): void {
    const { shown, spec } = this;
    this.sinceFlashSeconds += elapsedSeconds;
    poseCodec.copy(shown, pose);
    if (!this.isInView) {
      this.sketch(elapsedSeconds);
      return;
    }
    const lag = easeLag(wrapAngle((this.shownYaw ?? pose.yaw) - pose.yaw), fighter, pose, elapsedSeconds);
    this.shownYaw = pose.yaw + lag;
    if (Math.abs(lag) > NO_LAG_RADIANS) tumble(shown, lag);
    if (fighter.intent.vr && fighter.status !== 'down') this.tracked.shape(shown, fighter, spec.build, elapsedSeconds);
    else this.tracked.forget();
    this.footing.plant(shown, pose, fighter, spec.build, terrain, elapsedSeconds);
    this.head.copy(shown.head);
    this.react(fighter, elapsedSeconds, physics);
    this.dress(elapsedSeconds);
  }

  /** Places the bones, the weapons and the spring bones on `shown`. */
  dress(elapsedSeconds: number): void {
    const { shown } = this;
    placeBones(this.bones, shown, this.spec.build, this.handles, this.footing.soles);
    this.placeWeapons();
    let link = BONE_NAMES.length;
    for (const sway of this.sways) link = sway.place(this.bones, link, elapsedSeconds);
  }

  /** Moves all of it as it is drawn, and nothing that it remembers. */
  shift(by: Vec3): void {
    this.head.add(by);
    for (const { elements } of [...this.bones, ...this.weaponFrames]) {
      elements[12] += by.x;
      elements[13] += by.y;
      elements[14] += by.z;
    }
  }

  private sketch(elapsedSeconds: number): void {
    this.kick.advance(elapsedSeconds);
    this.head.copy(this.shown.head);
    this.placeWeapons();
    this.forgetPlace();
  }

  private forgetPlace(): void {
    this.shownYaw = null;
    this.footing.forget();
    this.tracked.forget();
    for (const sway of this.sways) sway.reset();
  }

  private placeWeapons(): void {
    const { arms, held } = this.shown;
    for (const side of SIDES) placeAt(this.weaponFrames[side], arms[side].end, held[side].rotation);
  }

  private react(fighter: Fighter, elapsedSeconds: number, physics: LimbPhysics | null): void {
    const { shown, kick, grasp } = this;
    const { hitstopTicks } = fighter;
    grasp.advance(fighter, shown, elapsedSeconds);
    kick.advance(elapsedSeconds * (hitstopTicks > 0 ? HITSTOP_PACE : 1));
    if (!kick.isMoving) return;
    grasp.note(shown);
    const shake = fighter.status === 'hitstun' && hitstopTicks > 0 ? Math.sin(hitstopTicks * 2.4) * SHAKE_METRES : 0;
    kick.bend(shown, this.spec.build, lerp(1, FIRM_KICK_FRACTION, grasp.firmFraction), shake);
    physics?.slacken(this, fighter);
    grasp.restore(shown, this.spec.build);
  }
}
