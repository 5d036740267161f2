import * as v from 'valibot';
import { fromAngles, quat } from '../sim/math/quat.ts';
import { DEGREE } from '../sim/math/trig.ts';
import { length, vec3 } from '../sim/math/vec3.ts';
import type { Capsule, Offence, WeaponSpec } from '../sim/specs.ts';
import { WEAPON_MODELS } from './art.ts';
import { InputError } from './input-error.ts';
import { addMoveSet, type MoveSet, type MoveTables, moveSetSchema } from './moves.ts';
import {
  type Asset,
  type AssetFiles,
  among,
  fields,
  indexOfId,
  listOf,
  number,
  readFolder,
  text,
  triple,
  whole,
} from './validate.ts';

const capsuleSchema = v.pipe(
  fields({ from: triple(-2, 2), to: triple(-2, 2), radius: number(0.01, 0.5) }),
  v.transform(({ from, to, radius }): Capsule => ({ a: vec3(...from), b: vec3(...to), radius })),
);

const weaponSchema = fields({
  name: text,
  model: among(WEAPON_MODELS),
  weight: v.optional(number(0.25, 4), 1),
  speed: v.optional(number(0.25, 4), 1),
  knockback: v.optional(number(0, 4), 1),
  cooldownTicks: v.optional(whole(0, 240), 0),
  blockCost: number(0, 10),
  hold: v.optional(triple(-180, 180), [0, 0, 0]),
  moves: v.optional(text),
  edge: v.optional(capsuleSchema),
  guards: listOf(capsuleSchema),
});

type WeaponAsset = Asset<v.InferOutput<typeof weaponSchema>>;

function offenceOf({ file, data }: WeaponAsset, sets: readonly MoveSet[], tables: MoveTables): Offence | null {
  const { moves, edge } = data;
  if (moves === undefined && edge === undefined) return null;
  if (moves === undefined || edge === undefined) {
    throw new InputError(`${file}: give both moves and edge for a weapon, or neither for a shield`);
  }
  return { edge, ...addMoveSet(tables, sets[indexOfId(`${file}: moves`, moves, sets)], data) };
}

const reachOf = ({ a, b, radius }: Capsule): number => Math.max(length(a), length(b)) + radius;

export function readWeapons(files: AssetFiles, tables: MoveTables): WeaponSpec[] {
  const sets = readFolder(files, 'moves', moveSetSchema);
  return readFolder(files, 'weapons', weaponSchema).map((asset) => {
    const { name, model, weight, knockback, cooldownTicks, blockCost, guards, edge, hold } = asset.data;
    return {
      id: asset.id,
      name,
      model,
      reachMetres: Math.max(...(edge ? [edge] : guards).map(reachOf)),
      weight,
      knockback,
      cooldownTicks,
      blockCost,
      hold: fromAngles(quat(), hold[0] * DEGREE, hold[1] * DEGREE, hold[2] * DEGREE),
      guards,
      offence: offenceOf(asset, sets, tables),
    };
  });
}

/** The index of a weapon that can attack, as the one in the main hand must. */
export function indexOfMainWeapon(what: string, id: string, weapons: readonly WeaponSpec[]): number {
  const armed = weapons.filter(({ offence }) => offence !== null);
  return weapons.indexOf(armed[indexOfId(what, id, armed)]);
}
