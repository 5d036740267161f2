import type { Character } from '../ai/character.ts';
import type { Temperament } from '../ai/mind.ts';
import { MODES } from '../sim/modes/index.ts';
import type { Content, FighterSpec } from '../sim/specs.ts';
import type { GameMode } from '../sim/state/world.ts';
import { atOnce, type Work } from '../sim/work.ts';
import { abilitySchema, readAbilities } from './abilities.ts';
import { arenaSchema, readArenas } from './arenas.ts';
import { enemySchema, readEnemies } from './enemies.ts';
import { armourPieceSchema, readVehicles, vehicleSchema } from './equipment.ts';
import { fighterSchema, readFighters } from './fighters.ts';
import { InputError } from './input-error.ts';
import { itemSchema, readItems } from './items.ts';
import { missileOfWeapon } from './missiles.ts';
import { modifierSchema, styleSchema, surfaceSchema } from './movement.ts';
import { type MoveTables, moveSetSchema } from './moves.ts';
import { readTemperaments, temperamentSchema } from './temperaments.ts';
import { type AssetFiles, readFolder, withId } from './validate.ts';
import { planSchema, readWavePlans } from './waves.ts';
import { readUnarmed, readWeapons, weaponSchema } from './weapons.ts';

/** All that assets/ holds for playing a match: the simulation's content, and what the bots are like. */
export interface Catalogue extends Content {
  readonly modes: readonly GameMode[];
  /** The fighters that players can choose. They come first in `fighters`, so an index is the same in both. */
  readonly roster: readonly FighterSpec[];
  /** By level. */
  readonly temperaments: readonly Temperament[];
  /** By index into `fighters`. Those of the roster have none. */
  readonly characters: readonly (Character | null)[];
}

/** The assets that were built into this program, as text, so that even a syntax error is reported by us. */
export const ASSET_FILES: AssetFiles = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../../assets/*/*.json', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, source]) => [path.replace('../../', ''), source]),
);

/** The schema of each folder of assets. Packs, `clangor check` and the JSON Schemas all follow from this. */
export const ASSET_KINDS = {
  abilities: abilitySchema,
  arenas: arenaSchema,
  armours: armourPieceSchema,
  enemies: enemySchema,
  fighters: fighterSchema,
  items: itemSchema,
  modifiers: modifierSchema,
  moves: moveSetSchema,
  sieges: planSchema,
  styles: styleSchema,
  surfaces: surfaceSchema,
  temperaments: temperamentSchema,
  vehicles: vehicleSchema,
  weapons: weaponSchema,
};

/** Throws an `InputError` that names the file, the field and the valid choices if an asset is wrong. */
export const loadContent = (files: AssetFiles = ASSET_FILES, modes = MODES): Catalogue =>
  atOnce(readContent(files, modes));

/** The same in small steps, for a server whose rooms must not wait. */
export function* readContent(files: AssetFiles, modes = MODES): Work<Catalogue> {
  const read = <Kind extends keyof typeof ASSET_KINDS>(kind: Kind) => readFolder(files, kind, ASSET_KINDS[kind]);
  const modifiers = (yield* read('modifiers')).map(withId);
  const surfaces = (yield* read('surfaces')).map(withId);
  const { abilities, effects, casts } = readAbilities(yield* read('abilities'), modifiers);
  const tables: MoveTables = { moves: [], animations: [], casts };
  const [weaponAssets, moveSets] = [yield* read('weapons'), yield* read('moves')];
  const weapons = yield* readWeapons(weaponAssets, moveSets, tables);
  const emptyHand = weapons.findIndex(({ model }) => model === 'nothing');
  if (emptyHand < 0) throw new InputError('assets/weapons needs an empty hand: a weapon whose model is "nothing"');
  const unarmed = readUnarmed(weaponAssets[emptyHand], emptyHand, moveSets, tables);
  const items = readItems(yield* read('items'), { modifiers, weapons, effects });
  const roster = readFighters(yield* read('fighters'), weapons, abilities);
  const temperaments = readTemperaments(yield* read('temperaments'));
  const enemies = readEnemies(yield* read('enemies'), { fighters: roster, weapons, abilities, temperaments });
  const fighters = [...roster, ...enemies.map(({ spec }) => spec)];
  const vehicles = readVehicles(yield* read('vehicles'), abilities);
  return {
    files,
    moves: tables.moves,
    animations: tables.animations,
    abilities,
    effects,
    weapons,
    emptyHand,
    unarmed,
    items: items.map(({ item }) => item),
    missiles: [
      ...weapons.map((weapon) => missileOfWeapon(weapon, tables.moves)),
      ...items.map(({ missile }) => missile),
    ],
    roster,
    fighters,
    characters: [...roster.map(() => null), ...enemies.map(({ character }) => character)],
    surfaces,
    modifiers,
    styles: (yield* read('styles')).map(withId),
    arenas: yield* readArenas(yield* read('arenas'), { surfaces, modifiers }),
    temperaments,
    armours: (yield* read('armours')).map(withId),
    vehicles,
    wavePlans: readWavePlans(yield* read('sieges'), fighters, vehicles),
    modes,
    regions: [],
    difficulties: [],
    islands: [],
    relics: [],
    schools: [],
    spells: [],
    scenes: [],
    tokens: [],
  };
}
