// From what a blow is worth to what arrives: the striker's skill, and the target's armour.
import { DAMAGE_BY_BONE } from '../pose/capsules.ts';
import { type DamageType, NONE } from '../specs.ts';
import { type Fighter, MAX_PERCENT } from '../state/fighter.ts';
import { type PendingHit, specOf, type World } from '../state/world.ts';
import { isRiding, vehicleOf } from '../vehicles/vehicle.ts';
import { type Blow, traitsOf } from './blow.ts';
import { impactOf } from './pending.ts';

export const MAX_SKILL = 10;
export const DAMAGE_PER_SKILL = 0.02;
export const DAMAGE_PER_HONING = 0.1;
/** A knockout is the last hitter's until the target has stood safe for this long. */
const CREDIT_TICKS = 90;

export const rawDamageOf = (world: World, hit: PendingHit): number =>
  impactOf(world, hit).damage * hit.power * DAMAGE_BY_BONE[hit.bone];

/** Skill and honing are a weapon's, and count in a Siege only. */
function masteryOf(world: World, { hit, attacker }: Blow): number {
  if (!world.rules.siege || hit.effect !== NONE) return 1;
  const skill = Math.min(MAX_SKILL, world.skills[attacker.id][attacker.weapons[hit.hand]] ?? 0);
  return 1 + skill * DAMAGE_PER_SKILL + attacker.kit.honing * DAMAGE_PER_HONING;
}

/** A Siege's kit stops its share of what the fighter's own armour lets through. */
function armourOf(world: World, target: Fighter, type: DamageType): number {
  const own = specOf(world, target).armour[type];
  return vehicleOf(world, target)?.armour[type] ?? own + (1 - own) * target.kit.armour[type];
}

/** Takes `damage` through the target's armour to its percent and any health, and returns how much arrived. */
export function harm(world: World, blow: Blow, damage: number): number {
  const { attacker, target, impact } = blow;
  const armour = armourOf(world, target, impact.damageType) * (1 - traitsOf(blow).pierce);
  const taken = damage * masteryOf(world, blow) * (1 - armour);
  if (isRiding(target)) {
    target.vehicle.health = Math.max(0, target.vehicle.health - taken);
  } else {
    target.percent = Math.min(MAX_PERCENT, target.percent + taken);
    target.health = Math.max(0, target.health - taken);
    target.score.damageTaken += taken;
  }
  attacker.score.damageDealt += taken;
  // A blocked blow counts too, since it can push a guard off the edge, or slay through it.
  target.lastHitBy = attacker.id;
  target.creditTicks = CREDIT_TICKS;
  return taken;
}
