import * as v from 'valibot';
import { FULL_POWER_SPEED } from '../sim/combat/strokes.ts';
import { RIGHT, type Side } from '../sim/intent.ts';
import { fromAngles, type Quat, quat } from '../sim/math/quat.ts';
import { DEGREE } from '../sim/math/trig.ts';
import { length, vec3 } from '../sim/math/vec3.ts';
import { type Capsule, type Guard, type Offence, offHandFor, type WeaponSpec } from '../sim/specs.ts';
import { mapInSteps, type Work } from '../sim/work.ts';
import { WEAPON_MODELS } from './art.ts';
import { deriveActions } from './derived-moves.ts';
import { InputError } from './input-error.ts';
import { addMoveSet, type MoveSet, type MoveTables, type WrittenOffence } from './moves.ts';
import {
  type Asset,
  among,
  fields,
  indexOfId,
  label,
  listOf,
  number,
  text,
  triple,
  whole,
  yesOrNo,
} from './validate.ts';

const capsuleFields = { from: triple(-2, 2), to: triple(-2, 2), radius: number(0.01, 0.5) };

const withEnds = <T extends { from: number[]; to: number[] }>({ from, to, ...rest }: T) => ({
  ...rest,
  a: vec3(...from),
  b: vec3(...to),
});

const capsuleSchema = v.pipe(
  fields(capsuleFields),
  v.transform((written): Capsule => withEnds(written)),
);

const guardSchema = v.pipe(
  fields({ ...capsuleFields, material: v.optional(among(['steel', 'wood']), 'steel') }),
  v.transform((written): Guard => withEnds(written)),
);

export const weaponSchema = fields({
  name: label,
  model: among(WEAPON_MODELS),
  weight: v.optional(number(0.25, 4), 1),
  speed: v.optional(number(0.25, 4), 1),
  knockback: v.optional(number(0, 4), 1),
  cooldownTicks: v.optional(whole(0, 240), 0),
  blockCost: number(0, 10),
  hold: v.optional(triple(-180, 180), [0, 0, 0]),
  moves: v.optional(text),
  unarmedMoves: v.optional(text),
  offHand: v.optional(text, 'empty'),
  secondHand: v.optional(fields({ restMetres: number(-0.6, 0.6), slidMetres: number(-0.6, 0.6) })),
  trailTicks: v.optional(number(0, 12), 0),
  fullPowerSpeed: v.optional(number(2, FULL_POWER_SPEED), FULL_POWER_SPEED),
  edge: v.optional(capsuleSchema),
  flats: v.optional(yesOrNo, false),
  haft: v.optional(capsuleSchema),
  guards: listOf(guardSchema, 0),
});

type WeaponAsset = Asset<v.InferOutput<typeof weaponSchema>>;

function checkHands({ file, data }: WeaponAsset, offHand: WeaponAsset, set: MoveSet): void {
  if (data.secondHand && (!data.haft || offHand.data.guards.length > 0 || offHand.data.edge)) {
    throw new InputError(`${file}: secondHand needs a haft to hold, and an offHand that is empty`);
  }
  const offHanded = Object.keys(set.data.moves).find((id) => set.data.moves[id].offHanded);
  if (offHanded !== undefined && !offHand.data.edge) {
    throw new InputError(`${file}: offHand must be a weapon, since ${offHanded} in ${set.file} is offHanded`);
  }
}

type Written = Omit<Offence, 'actions'> & WrittenOffence;

function offenceOf(
  asset: WeaponAsset,
  assets: readonly WeaponAsset[],
  sets: readonly MoveSet[],
  tables: MoveTables,
): Written | null {
  const { file, data } = asset;
  const { moves, edge, flats, trailTicks, fullPowerSpeed, haft = null, secondHand = null } = data;
  if (moves === undefined && edge === undefined) return null;
  if (moves === undefined || edge === undefined) {
    throw new InputError(`${file}: give both moves and edge for a weapon, or neither for a shield`);
  }
  const set = sets[indexOfId(`${file}: moves`, moves, sets)];
  const offHand = indexOfId(`${file}: offHand`, data.offHand, assets);
  checkHands(asset, assets[offHand], set);
  return { edge, haft, flats, offHand, secondHand, trailTicks, fullPowerSpeed, ...addMoveSet(tables, set, sets, data) };
}

const FIST_METRES = 0.09;

/** A weapon bashes with all that is behind the fist, and a shield with the first of its guards. */
function buttOf({ edge, guards }: WeaponAsset['data']): Capsule {
  if (!edge && guards.length > 0) return guards[0];
  const behind = Math.max(0, ...guards.flatMap(({ a, b }) => [a.z, b.z]));
  return { a: vec3(), b: vec3(0, 0, behind), radius: FIST_METRES };
}

const reachOf = ({ a, b, radius }: Capsule): number => Math.max(-a.z, -b.z) + radius;

const extentOf = ({ a, b, radius }: Capsule): number => Math.max(length(a), length(b)) + radius;

/** It is written for the right hand, and mirrored for the left. */
const holdsOf = ([yaw, pitch, roll]: readonly number[]): Quat[] =>
  [-1, 1].map((sign) => fromAngles(quat(), sign * yaw * DEGREE, pitch * DEGREE, sign * roll * DEGREE));

export function* readWeapons(
  assets: readonly WeaponAsset[],
  sets: readonly MoveSet[],
  tables: MoveTables,
): Work<WeaponSpec[]> {
  const offences = yield* mapInSteps(assets, (asset) => offenceOf(asset, assets, sets, tables));
  return yield* mapInSteps(assets, (asset, index) => {
    const { name, model, weight, knockback, cooldownTicks, blockCost, guards, edge, haft, hold } = asset.data;
    const reachMetres = Math.max(0, ...(edge ? [edge] : guards).map(reachOf));
    const written = offences[index];
    const hasShield = written !== null && !offences[written.offHand] && assets[written.offHand].data.guards.length > 0;
    const butt = buttOf(asset.data);
    return {
      id: asset.id,
      name,
      model,
      reachMetres,
      extentMetres: Math.max(0, ...[edge ?? [], haft ?? [], guards, butt].flat().map(extentOf)),
      weight,
      knockback,
      cooldownTicks,
      blockCost,
      holds: holdsOf(hold),
      guards,
      butt,
      offence: written && { ...written, actions: deriveActions(tables, written, reachMetres, hasShield) },
    };
  });
}

/** Those that can attack, as the one in the main hand must. */
export const mainWeaponsOf = (weapons: readonly WeaponSpec[]): WeaponSpec[] =>
  weapons.filter(({ offence }) => offence !== null);

export function indexOfMainWeapon(what: string, id: string, weapons: readonly WeaponSpec[]): number {
  const armed = mainWeaponsOf(weapons);
  return weapons.indexOf(armed[indexOfId(what, id, armed)]);
}

/** What the other hand can hold beside a one-handed weapon, the empty hand included. */
export const offHandWeaponsOf = (weapons: readonly WeaponSpec[]): WeaponSpec[] =>
  weapons.filter(({ offence }) => !offence?.secondHand);

export function indexOfOffHand(what: string, id: string, weapons: readonly WeaponSpec[]): number {
  const fitting = offHandWeaponsOf(weapons);
  return weapons.indexOf(fitting[indexOfId(what, id, fitting)]);
}

export const isTwoHanded = (weapons: readonly WeaponSpec[], id: string): boolean =>
  Boolean(weapons[indexOfMainWeapon('weapon', id, weapons)].offence?.secondHand);

/** By `Side`: a main weapon in one hand, and in the other the chosen `offHand` if there is room, or else what goes with it. */
export function armsOf(
  weapons: readonly WeaponSpec[],
  id: string,
  mainSide: Side,
  offHand: string | null = null,
): number[] {
  const main = indexOfMainWeapon('weapon', id, weapons);
  const other =
    offHand === null || isTwoHanded(weapons, id)
      ? offHandFor(weapons, main)
      : indexOfOffHand('off-hand', offHand, weapons);
  return mainSide === RIGHT ? [other, main] : [main, other];
}

const BARE_HANDLING = { speed: 1.5, weight: 0.8, knockback: 1 };

/**
 * How a fighter with no weapon fights: by the empty hand's `unarmedMoves`, or else the first move set. Call it after
 * `readWeapons`, since replays name moves by their place in the tables.
 */
export function readUnarmed(
  { file, data }: WeaponAsset,
  emptyHand: number,
  sets: readonly MoveSet[],
  tables: MoveTables,
): Offence {
  const set = sets[indexOfId(`${file}: unarmedMoves`, data.unarmedMoves ?? sets[0].id, sets)];
  const written = addMoveSet(tables, set, sets, BARE_HANDLING);
  // A real fist only ever bashes, so with no weapon that has to be a blow that can win.
  const actions = { ...deriveActions(tables, written, 1, false), bash: written.actions.guardLight };
  const parts = { edge: buttOf(data), haft: null, flats: false, secondHand: null };
  return { ...written, ...parts, actions, offHand: emptyHand, trailTicks: 0, fullPowerSpeed: FULL_POWER_SPEED };
}
