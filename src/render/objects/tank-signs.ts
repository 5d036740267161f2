// What is drawn round a tank: its shadow and smoke, where it will fire, and that an empty one can be boarded.

import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { createAim, findAim } from '../../sim/abilities/aim.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { addScaled, copy, distance, heading, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { MUZZLE, PITCH } from '../../sim/objects/vehicles/gun.ts';
import { parkedVehiclesOf, VEHICLE_HULL, vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';
import { drawArc } from '../abilities/telegraphs.ts';
import { drawHealth } from '../enemies/enemy-signs.ts';
import { layUnder } from '../sprites/marks.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import { isInside, type ViewOptions } from '../view-options.ts';
import { fuseFractionOf, recoilOf } from './tanks.ts';

/** The most that one tank takes. */
export const TANK_SPRITES = 45;
const MAX_PUFFS = 10;
/** With less than this fraction of its health it burns. */
const BURNING_FRACTION = 0.35;
const LANE = { arrows: 6, stepMetres: 1.5 };
const HATCH_SIGN_METRES = 2.1;
const OWN_BAR = { overhead: { aheadMetres: 0, upMetres: 3.05 }, onGun: { aheadMetres: 1.4, upMetres: 1.55 } };

const _aim = createAim();
const _at = vec3();
const _way = vec3();

export class TankSigns {
  private readonly sprites: SpriteBatch;
  private readonly colours: EffectPalette;

  constructor(sprites: SpriteBatch, colours: EffectPalette) {
    this.sprites = sprites;
    this.colours = colours;
  }

  draw(scene: MatchScene, seconds: number, options: ViewOptions): void {
    const { world, poses } = scene;
    const { eye } = options;
    for (const { spec, position, yaw, health } of parkedVehiclesOf(world)) {
      this.drawState(world, position, yaw, health / world.content.vehicles[spec].health, seconds);
      this.drawInvitation(world, position, seconds, eye);
    }
    for (const fighter of world.fighters) {
      const { present, feet, vehicle } = poses[fighter.id];
      const tank = vehicleOf(world, fighter);
      if (!present || !tank || vehicle.spec === NONE) continue;
      this.drawState(world, feet, vehicle.hullYaw, tank.health / vehicleSpecOf(world, tank).health, seconds);
      this.drawGun(scene, fighter, tank, seconds, eye);
      if (fighter.id === scene.you) this.drawOwnHealth(scene, fighter, options);
    }
  }

  /** Over the crew's head or, for a crew that looks out of its own eyes, on the gun. */
  private drawOwnHealth(scene: MatchScene, fighter: Fighter, options: ViewOptions): void {
    const { feet, vehicle } = scene.poses[fighter.id];
    const { aheadMetres, upMetres } = isInside(scene, options, fighter.id) ? OWN_BAR.onGun : OWN_BAR.overhead;
    addScaled(_at, feet, heading(_way, vehicle.turretYaw), aheadMetres).y += upMetres;
    drawHealth(this.sprites, scene.world, fighter, _at, options.eye, 0, this.colours);
  }

  /** The smoke rises from the back, clear of the crew's view. */
  private drawState(world: World, feet: Vec3, yaw: number, healthFraction: number, seconds: number): void {
    const { sprites, colours } = this;
    layUnder(sprites, terrainOf(world), 'blob', feet, VEHICLE_HULL.radius * 1.5, colours.shadow, 0.45);
    const puffs = Math.floor((1 - healthFraction) * MAX_PUFFS);
    for (let puff = 0; puff < puffs; puff++) {
      const age = (seconds * 0.7 + puff * 0.618) % 1;
      addScaled(_at, feet, heading(_way, yaw + (puff % 2 ? 2.4 : -2.4)), 1.03 + age * 0.5).y += 1.35 + age * 1.3;
      const colour = healthFraction < BURNING_FRACTION && age < 0.25 ? colours.fire : colours.smoke;
      sprites
        .add('puff', _at, lerp(0.12, 0.3, age), colour, Math.min(0.85, 2 * (1 - age)))
        .detail(1)
        .rolled(puff);
    }
  }

  private drawInvitation(world: World, position: Vec3, seconds: number, eye: Vec3): void {
    const { sprites, colours } = this;
    const size = 0.22 + 0.012 * distance(eye, position);
    layUnder(sprites, terrainOf(world), 'ring', position, VEHICLE_HULL.radius + 0.6, colours.fresh, 0.8)?.detail(0.06);
    for (let arrow = 0; arrow < 2; arrow++) {
      copy(_at, position).y += HATCH_SIGN_METRES + size * (arrow + 0.4 * Math.sin(seconds * 4));
      sprites.add('arrow', _at, size, colours.fresh).rolled(Math.PI);
    }
  }

  private drawGun(
    { world, poses, you }: MatchScene,
    fighter: Fighter,
    tank: GameObject,
    seconds: number,
    eye: Vec3,
  ): void {
    const { sprites, colours } = this;
    const { feet, vehicle } = poses[fighter.id];
    const fuseFraction = fuseFractionOf(world, tank);
    const isOwn = fighter.id === you;
    if (isOwn) findAim(_aim, world, fighter, 0);
    addScaled(_aim.origin, feet, heading(_way, vehicle.turretYaw), MUZZLE.aheadMetres).y += MUZZLE.upMetres;

    const smoke = recoilOf(world, tank) - 0.6;
    if (smoke > 0) sprites.add('puff', _aim.origin, smoke * (isOwn ? 0.7 : 1.8), colours.ember);
    if (fuseFraction !== null) {
      sprites
        .add('star', _aim.origin, lerp(0.15, isOwn ? 0.25 : 0.55, fuseFraction), colours.heavy)
        .detail(4)
        .rolled(seconds * 4);
    }
    if (isOwn) this.drawOwnAim(world, tank, vehicle.turretYaw, eye);
    else if (fuseFraction !== null) this.drawLane(world, feet, vehicle.turretYaw, fuseFraction);
  }

  /** The shell's flight, which is dull while the gun is being loaded. */
  private drawOwnAim(world: World, vehicle: GameObject, yaw: number, eye: Vec3): void {
    const { colours } = this;
    const waiting = world.tick >= vehicle.loadedTick ? colours.holy : colours.spent;
    const colour = vehicle.fuseTicks > 0 ? colours.heavy : waiting;
    heading(_way, yaw, clamp(_aim.pitch, PITCH.min, PITCH.max));
    for (const part of world.content.abilities[vehicleSpecOf(world, vehicle).gun].parts) {
      const effect = part.kind === 'release' ? world.content.effects[part.effect] : null;
      if (effect?.kind === 'projectile') drawArc(this.sprites, world, colours, effect, _aim.origin, _way, colour, eye);
    }
  }

  /** Arrows along the line of fire, which light up in order. */
  private drawLane(world: World, feet: Vec3, yaw: number, fraction: number): void {
    for (let arrow = 0; arrow < LANE.arrows; arrow++) {
      addScaled(_at, feet, heading(_way, yaw), MUZZLE.aheadMetres + (arrow + 0.5) * LANE.stepMetres);
      const opacity = arrow <= fraction * LANE.arrows ? 1 : 0.4;
      layUnder(this.sprites, terrainOf(world), 'arrow', _at, 0.45, this.colours.heavy, opacity)?.rolled(yaw);
    }
  }
}
