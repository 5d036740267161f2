import { Box3, Matrix4, Vector3 } from 'three';
import type { Palettes } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { dot, heading, scale, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { parkedVehiclesOf, vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import type { World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { Actor } from '../figures/actor.ts';
import type { FigureBatch } from '../figures/figure-batch.ts';
import { Finish } from '../figures/finish.ts';
import { AXLES, KEY } from '../models/tank-joints.ts';
import type { Loose, Physics } from '../physics/physics.ts';
import { tankMeshes } from '../workshop/stock.ts';

const RECOIL = { metres: 0.38, seconds: 0.6 };
const KEY_RADIANS_PER_SECOND = 2.5;
/** A wreck's turret is blown off, and comes down behind it. */
const WRECK = { seconds: 2.6, fadeSeconds: 0.8, flightSeconds: 1.1, upMetres: 2.6, backMetres: 2.2, dropMetres: 0.86 };
const TURRET_BOX = new Box3(new Vector3(-0.55, 0.9, -0.7), new Vector3(0.55, 1.58, 0.55));
/** With physics, in metres a second. */
const TURRET_THROW = { back: 2.8, up: 9 };
const [HULL_BONE, TURRET_BONE, KEY_BONE, FIRST_AXLE_BONE] = [0, 1, 2, 3];

const bones = Array.from({ length: FIRST_AXLE_BONE + AXLES.backMetres.length }, () => new Matrix4());
const _gunFrame = new Matrix4();
const _local = new Matrix4();
const _finish = new Finish();
const _ahead = vec3();

/** A tank as it was last drawn. */
class TankPose {
  readonly position = new Vector3();
  hullYaw = 0;
  turretYaw = 0;
  rolledMetres = 0;
  keyRadians = 0;
  wreckedSeconds = 0;
  turret: Loose | null = null;

  place(position: Vec3, hullYaw: number, turretYaw: number): this {
    this.position.copy(position);
    this.hullYaw = hullYaw;
    this.turretYaw = turretYaw;
    return this;
  }
}

const parkedTank = new TankPose();

/** From 0 as a shot is announced to 1 as it goes off, or null while none is. */
export function fuseFractionOf(world: World, tank: GameObject): number | null {
  if (tank.fuseTicks === 0) return null;
  return 1 - tank.fuseTicks / world.content.abilities[vehicleSpecOf(world, tank).gun].startupTicks;
}

/** From 1 as a shot goes off down to 0. */
export function recoilOf(world: World, tank: GameObject): number {
  if (tank.fuseTicks > 0) return 0;
  const firedTick = tank.loadedTick - world.content.abilities[vehicleSpecOf(world, tank).gun].cooldownTicks;
  return (1 - inverseLerp((world.tick - firedTick) * TICK_SECONDS, 0, RECOIL.seconds)) ** 2;
}

function placeBones({ position, hullYaw, turretYaw, rolledMetres, keyRadians }: TankPose): void {
  const hull = bones[HULL_BONE].makeRotationY(hullYaw).setPosition(position);
  bones[TURRET_BONE].makeRotationY(turretYaw).setPosition(position);
  bones[KEY_BONE].makeRotationZ(keyRadians).setPosition(0, KEY.heightMetres, KEY.backMetres).premultiply(hull);
  for (let axle = 0; axle < AXLES.backMetres.length; axle++) {
    bones[FIRST_AXLE_BONE + axle]
      .makeRotationX(-rolledMetres / AXLES.radiusMetres)
      .setPosition(0, AXLES.heightMetres, AXLES.backMetres[axle])
      .premultiply(hull);
  }
}

/** Draws tanks with a crew, empty ones and wrecks, in two calls: the gun glows by itself. */
export class Tanks {
  private readonly palettes: Palettes;
  /** By fighter id. */
  private readonly driven: (TankPose | undefined)[] = [];
  private readonly wrecks: TankPose[] = [];

  constructor(palettes: Palettes) {
    this.palettes = palettes;
  }

  /** Leaves a wreck where the tank of this fighter was last drawn. */
  wreck(id: number, physics: Physics | null): void {
    const tank = this.driven[id];
    if (!tank) return;
    const wreck = new TankPose().place(tank.position, tank.hullYaw, tank.turretYaw);
    placeBones(wreck);
    scale(_ahead, heading(_ahead, wreck.turretYaw), -TURRET_THROW.back).y = TURRET_THROW.up;
    wreck.turret = physics?.toss(bones[TURRET_BONE], TURRET_BOX, _ahead) ?? null;
    this.wrecks.push(wreck);
  }

  clear(): void {
    while (this.wrecks.length > 0) this.wrecks.shift()?.turret?.end();
  }

  draw(batch: FigureBatch, scene: MatchScene, actors: readonly (Actor | undefined)[], elapsedSeconds: number): void {
    const { world, poses } = scene;
    const { effects, figures } = this.palettes;
    for (const fighter of world.fighters) {
      const { present, vehicle, feet } = poses[fighter.id];
      const object = vehicleOf(world, fighter);
      if (!present || !object || vehicle.spec === NONE) continue;
      const tank = this.driven[fighter.id] ?? new TankPose();
      this.driven[fighter.id] = tank;
      tank.rolledMetres += dot(fighter.velocity, heading(_ahead, vehicle.hullYaw)) * elapsedSeconds;
      tank.keyRadians += KEY_RADIANS_PER_SECOND * elapsedSeconds;
      placeBones(tank.place(feet, vehicle.hullYaw, vehicle.turretYaw));
      _finish.reset(fighter.team).tinted(effects.flash, 0.5 * (actors[fighter.id]?.flash ?? 0));
      this.add(batch, recoilOf(world, object), fuseFractionOf(world, object));
    }
    // The sides take the first colours, so the last is nobody's.
    const nobody = figures.teams.length - 1;
    for (const { position, yaw } of parkedVehiclesOf(world)) {
      placeBones(parkedTank.place(position, yaw, yaw));
      _finish.reset(nobody);
      this.add(batch, 0, null);
    }
    for (const wreck of this.wrecks) this.drawWreck(batch, wreck, nobody, elapsedSeconds);
    while (this.wrecks.length > 0 && this.wrecks[0].wreckedSeconds >= WRECK.seconds) this.wrecks.shift()?.turret?.end();
  }

  private drawWreck(batch: FigureBatch, wreck: TankPose, team: number, elapsedSeconds: number): void {
    wreck.wreckedSeconds += elapsedSeconds;
    const flown = inverseLerp(wreck.wreckedSeconds, 0, WRECK.flightSeconds);
    const height = 4 * WRECK.upMetres * flown * (1 - flown) - WRECK.dropMetres * flown;
    placeBones(wreck);
    if (wreck.turret) wreck.turret.place(bones[TURRET_BONE]);
    else bones[TURRET_BONE].multiply(_local.makeRotationY(flown * 4).setPosition(0, height, WRECK.backMetres * flown));
    _finish.reset(team).tinted(this.palettes.effects.smoke, 0.8);
    _finish.faded(inverseLerp(WRECK.seconds - wreck.wreckedSeconds, 0, WRECK.fadeSeconds));
    this.add(batch, 0, null);
  }

  private add(batch: FigureBatch, recoil: number, fuseFraction: number | null): void {
    const { body, gun } = tankMeshes();
    batch.add(body, _finish, bones);
    if (fuseFraction !== null) _finish.glowing(this.palettes.effects.heavy, 0.5 + 0.6 * fuseFraction);
    batch.add(gun, _finish, _gunFrame.makeTranslation(0, 0, RECOIL.metres * recoil).premultiply(bones[TURRET_BONE]));
  }
}
