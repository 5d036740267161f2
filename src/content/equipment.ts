import { DEGREE } from '../sim/math/trig.ts';
import type { AbilitySpec, ArmourSpec, VehicleSpec } from '../sim/specs.ts';
import { armourSchema } from './fighters.ts';
import { type AssetFiles, fields, indexOfId, label, number, readFolder, text } from './validate.ts';

const armourPieceSchema = fields({ name: label, absorbs: armourSchema });

const vehicleSchema = fields({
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

export const readArmours = (files: AssetFiles): ArmourSpec[] =>
  readFolder(files, 'armours', armourPieceSchema).map(({ id, data }) => ({ ...data, id }));

export const readVehicles = (files: AssetFiles, abilities: readonly AbilitySpec[]): VehicleSpec[] =>
  readFolder(files, 'vehicles', vehicleSchema).map(({ id, file, data }) => ({
    ...data,
    id,
    turnRate: data.turnRate * DEGREE,
    turretRate: data.turretRate * DEGREE,
    gun: indexOfId(`${file}: gun`, data.gun, abilities),
  }));
