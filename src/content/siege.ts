// The waves of a Siege, and the armour and vehicles that turn up in one.
import * as v from 'valibot';
import { DEGREE } from '../sim/math/trig.ts';
import type { AbilitySpec, ArmourSpec, FighterSpec, SiegeSpec, VehicleSpec } from '../sim/specs.ts';
import { armourSchema } from './fighters.ts';
import { type AssetFiles, fields, indexOfId, label, listOf, number, readFolder, text, whole } from './validate.ts';

/** As many as are ever in the arena at a time, in the waves of a full room. */
export const ENEMY_PLACES = 20;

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

const siegeSchema = fields({
  waves: listOf(
    fields({
      name: label,
      enemies: listOf(text),
      reinforcements: listOf(text),
      atOnce: whole(1, ENEMY_PLACES),
      vehicles: v.optional(listOf(text, 0), []),
    }),
  ),
  horde: listOf(text),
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

export function readSieges(
  files: AssetFiles,
  fighters: readonly FighterSpec[],
  vehicles: readonly VehicleSpec[],
): SiegeSpec[] {
  const enemies = fighters.filter(({ enemy }) => enemy !== null);
  return readFolder(files, 'sieges', siegeSchema).map(({ id, file, data }) => {
    const kindsOf = (what: string, ids: readonly string[]): number[] =>
      ids.map((kind, at) => fighters.indexOf(enemies[indexOfId(`${file}: ${what}.${at}`, kind, enemies)]));
    const waves = data.waves.map((wave, index) => ({
      ...wave,
      enemies: kindsOf(`waves.${index}.enemies`, wave.enemies),
      reinforcements: kindsOf(`waves.${index}.reinforcements`, wave.reinforcements),
      vehicles: wave.vehicles.map((each, at) => indexOfId(`${file}: waves.${index}.vehicles.${at}`, each, vehicles)),
    }));
    return { id, waves, horde: kindsOf('horde', data.horde) };
  });
}
