import { DEGREE } from '../sim/math/trig.ts';
import type { AbilitySpec, VehicleSpec } from '../sim/specs.ts';
import { armourSchema } from './fighters.ts';
import { type Assets, fields, indexOfId, label, number, text } from './validate.ts';

export const armourPieceSchema = fields({ name: label, absorbs: armourSchema });

export const vehicleSchema = fields({
  name: label,
  health: number(1, 2000),
  armour: armourSchema,
  knockback: number(0, 1),
  speed: number(0.5, 12),
  /** Degrees a second. */
  turnRate: number(10, 720),
  turretRate: number(10, 720),
  gun: text,
});

export const readVehicles = (assets: Assets<typeof vehicleSchema>, abilities: readonly AbilitySpec[]): VehicleSpec[] =>
  assets.map(({ id, file, data }) => ({
    ...data,
    id,
    turnRate: data.turnRate * DEGREE,
    turretRate: data.turretRate * DEGREE,
    gun: indexOfId(`${file}: gun`, data.gun, abilities),
  }));
