// From what a blow is worth to what arrives: the mode's bonuses, and the target's armour.

import { vehicleOf, vehicleSpecOf } from '../objects/vehicles/vehicle.ts';
import { DAMAGE_BY_BONE } from '../pose/capsules.ts';
import type { DamageType } from '../specs.ts';
import { type Fighter, MAX_PERCENT } from '../state/fighter.ts';
import { type PendingHit, specOf, type World } from '../state/world.ts';
import { type Blow, traitsOf } from './blow.ts';
import { impactOf } from './pending.ts';

/** A knockout is the last hitter's until the target has stood safe for this long. */
const CREDIT_TICKS = 90;

export const rawDamageOf = (world: World, hit: PendingHit): number =>
  impactOf(world, hit).damage * hit.power * DAMAGE_BY_BONE[hit.bone];

function armourOf(world: World, target: Fighter, type: DamageType): number {
  const vehicle = vehicleOf(world, target);
  if (vehicle) return vehicleSpecOf(world, vehicle).armour[type];
  const own = specOf(world, target).armour[type];
  return own + (1 - own) * (world.mode.armourBonus?.(world, target, type) ?? 0);
}

/** Takes `damage` through the target's armour to its percent and any health, and returns how much arrived. */
export function applyDamage(world: World, blow: Blow, damage: number): number {
  const { attacker, target, impact } = blow;
  const bonus = world.mode.damageFactorOf?.(world, blow) ?? 1;
  const armour = armourOf(world, target, impact.damageType) * (1 - traitsOf(blow).pierce);
  const taken = damage * bonus * (1 - armour);
  const vehicle = vehicleOf(world, target);
  if (vehicle) {
    vehicle.health = Math.max(0, vehicle.health - taken);
  } else {
    target.percent = Math.min(MAX_PERCENT, target.percent + taken);
    target.health = Math.max(0, target.health - taken);
    target.score.damageTaken += taken;
  }
  // Nobody gets the credit for their own bomb, or a friend's.
  if (attacker.team === target.team) return taken;
  attacker.score.damageDealt += taken;
  // A blocked blow counts too, since it can push a guard off the edge, or slay through it.
  target.lastHitBy = attacker.id;
  target.creditTicks = CREDIT_TICKS;
  return taken;
}
