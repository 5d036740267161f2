// What a player gathers in co-op: each weapon that is taken is keener than the last, and armour adds up.
import { isMelee } from '../../combat/pending.ts';
import { RIGHT } from '../../intent.ts';
import { arm } from '../../objects/weapons.ts';
import { type ArmourSpec, DAMAGE_TYPES, type DamageType, NONE, offHandFor } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { fixed, integer, record } from '../../state/shape.ts';
import { DAMAGE_PER_SKILL, MAX_SKILL, type World, weaponIndexOf } from '../../state/world.ts';
import type { LandedBlow } from '../mode.ts';

export const MAX_ARMOUR = 0.6;
export const DAMAGE_PER_HONING = 0.1;

/** Part of each player's state. */
export const gearFields = {
  honing: integer(),
  armour: record({ slash: fixed(100), pierce: fixed(100), blunt: fixed(100) }),
};

interface Gear {
  honing: number;
  readonly armour: Record<DamageType, number>;
}

export function addArmour({ armour }: Gear, { absorbs }: ArmourSpec): void {
  for (const type of DAMAGE_TYPES) armour[type] = Math.min(MAX_ARMOUR, armour[type] + absorbs[type]);
}

export function takeWeapon(world: World, fighter: Fighter, gear: Gear, weapon: number): void {
  const offHand = offHandFor(world.content.weapons, weapon);
  arm(world, fighter, fighter.leadSide === RIGHT ? [offHand, weapon] : [weapon, offHand]);
  fighter.action.chainMove = NONE;
  gear.honing++;
}

/** The factor on a blow's damage, from its player's skill with that weapon and the weapons that they have taken. */
export function masteryOf(world: World, { attacker, hit }: LandedBlow, honing: number): number {
  if (!isMelee(hit)) return 1;
  const skill = Math.min(MAX_SKILL, world.skills[attacker.id][weaponIndexOf(world, attacker, hit.hand)] ?? 0);
  return 1 + skill * DAMAGE_PER_SKILL + honing * DAMAGE_PER_HONING;
}
