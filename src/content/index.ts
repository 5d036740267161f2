import type { Character } from '../ai/character.ts';
import type { Temperament } from '../ai/mind.ts';
import { MODES } from '../sim/modes/index.ts';
import type { Content, FighterSpec } from '../sim/specs.ts';
import type { GameMode } from '../sim/state/world.ts';
import { readAbilities } from './abilities.ts';
import { readArenas } from './arenas.ts';
import { readEnemies } from './enemies.ts';
import { readArmours, readVehicles } from './equipment.ts';
import { readFighters } from './fighters.ts';
import { InputError } from './input-error.ts';
import { readModifiers, readStyles, readSurfaces } from './movement.ts';
import type { MoveTables } from './moves.ts';
import { readTemperaments } from './temperaments.ts';
import type { AssetFiles } from './validate.ts';
import { readWavePlans } from './waves.ts';
import { readWeapons } from './weapons.ts';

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

/** Throws an `InputError` that names the file, the field and the valid choices if an asset is wrong. */
export function loadContent(files: AssetFiles = ASSET_FILES, modes = MODES): Catalogue {
  const modifiers = readModifiers(files);
  const surfaces = readSurfaces(files);
  const { abilities, effects, casts } = readAbilities(files, modifiers);
  const tables: MoveTables = { moves: [], animations: [], casts };
  const weapons = readWeapons(files, tables);
  const emptyHand = weapons.findIndex(({ model }) => model === 'nothing');
  if (emptyHand < 0) throw new InputError('assets/weapons needs an empty hand: a weapon whose model is "nothing"');
  const roster = readFighters(files, weapons, abilities);
  const temperaments = readTemperaments(files);
  const enemies = readEnemies(files, { fighters: roster, weapons, abilities, temperaments });
  const fighters = [...roster, ...enemies.map(({ spec }) => spec)];
  const vehicles = readVehicles(files, abilities);
  return {
    moves: tables.moves,
    animations: tables.animations,
    abilities,
    effects,
    weapons,
    emptyHand,
    roster,
    fighters,
    characters: [...roster.map(() => null), ...enemies.map(({ character }) => character)],
    surfaces,
    modifiers,
    styles: readStyles(files),
    arenas: readArenas(files, { surfaces, modifiers }),
    temperaments,
    armours: readArmours(files),
    vehicles,
    wavePlans: readWavePlans(files, fighters, vehicles),
    modes,
  };
}
