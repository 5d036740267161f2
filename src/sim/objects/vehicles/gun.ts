// The turret follows its crew's aim at its own pace. A shot is announced, and goes off where the gun then points.
import { type Aim, createAim, findAim } from '../../abilities/aim.ts';
import { release } from '../../abilities/effects.ts';
import { newAttackId } from '../../combat/attack.ts';
import { emit } from '../../events.ts';
import { Button } from '../../intent.ts';
import { clamp } from '../../math/scalar.ts';
import { DEGREE, turnTowards } from '../../math/trig.ts';
import { addScaled, heading } from '../../math/vec3.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, wasPressed } from '../../state/fighter.ts';
import type { World } from '../../state/world.ts';
import { TICK_SECONDS } from '../../time.ts';
import { vehicleOf, vehicleSpecOf } from './vehicle.ts';

export const MUZZLE = { aheadMetres: 1.5, upMetres: 1.15 } as const;
export const PITCH = { min: -15 * DEGREE, max: 40 * DEGREE } as const;
const TRIGGERS = Button.light | Button.heavy | Button.primary;

const _aim: Aim = createAim();

export function stepGun(world: World, fighter: Fighter): void {
  const vehicle = vehicleOf(world, fighter);
  if (!vehicle) return;
  const spec = vehicleSpecOf(world, vehicle);
  const gun = world.content.abilities[spec.gun];
  findAim(_aim, world, fighter, 0);
  vehicle.turretYaw = turnTowards(vehicle.turretYaw, _aim.yaw, spec.turretRate * TICK_SECONDS);
  addScaled(_aim.origin, fighter.position, heading(_aim.origin, vehicle.turretYaw), MUZZLE.aheadMetres).y +=
    MUZZLE.upMetres;
  if (vehicle.fuseTicks > 0) {
    if (--vehicle.fuseTicks > 0) return;
    _aim.yaw = vehicle.turretYaw;
    _aim.pitch = clamp(_aim.pitch, PITCH.min, PITCH.max);
    const attack = newAttackId(fighter);
    for (const part of gun.parts) if (part.kind === 'release') release(world, fighter, part.effect, _aim, attack, 1);
  } else if (wasPressed(fighter, TRIGGERS) && world.tick >= vehicle.loadedTick) {
    vehicle.fuseTicks = gun.startupTicks;
    vehicle.loadedTick = world.tick + gun.startupTicks + gun.cooldownTicks;
    emit(world, 'cast', fighter.id, NONE, _aim.origin).detail = spec.gun;
  }
}
