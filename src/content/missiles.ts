// How a weapon flies when it is thrown. It all follows from what the weapon already is, so no asset has to say.

import type { Impact, MissileSpec, MoveSpec, WeaponSpec } from '../sim/specs.ts';
import { PLAIN_IMPACT } from './impact.ts';

const THROW_SPEED = 14;
/** Any longer, and it goes point first. */
const TUMBLING_METRES = 1.3;
const DAMAGE = { weapon: 9, shield: 5 } as const;

export function missileOfWeapon(weapon: WeaponSpec, moves: readonly MoveSpec[]): MissileSpec {
  const { id, name, offence, reachMetres, weight, knockback } = weapon;
  const damageType = offence ? moves[offence.actions.vertical].damageType : 'blunt';
  const impact: Impact = {
    ...PLAIN_IMPACT,
    damage: DAMAGE[offence ? 'weapon' : 'shield'] * weight,
    damageType,
    baseKnockback: 20 * knockback * weight,
    lift: 4,
  };
  const darts = reachMetres > TUMBLING_METRES;
  return {
    id,
    name,
    radius: 0.06,
    hitRadius: darts ? 0.16 : 0.26,
    centreMetres: reachMetres * 0.4,
    speed: THROW_SPEED / Math.sqrt(weight),
    bounce: 0.25,
    flight: darts ? 'dart' : 'tumble',
    sticksInWood: damageType !== 'blunt',
    impact,
  };
}
