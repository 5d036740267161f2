import type { Temperament } from '../ai/mind.ts';
import type { Content } from '../sim/specs.ts';
import { readAbilities } from './abilities.ts';
import { readArenas } from './arenas.ts';
import { readFighters } from './fighters.ts';
import { readModifiers, readStyles, readSurfaces } from './movement.ts';
import type { MoveTables } from './moves.ts';
import { readTemperaments } from './temperaments.ts';
import type { AssetFiles } from './validate.ts';
import { readWeapons } from './weapons.ts';

/** All that assets/ holds for playing a match: the simulation's content, and the bots' temperaments by level. */
export interface Catalogue extends Content {
  readonly temperaments: readonly Temperament[];
}

/** The assets that were built into this program, as text, so that even a syntax error is reported by us. */
export const ASSET_FILES: AssetFiles = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../../assets/*/*.json', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, source]) => [path.replace('../../', ''), source]),
);

/** Throws an `InputError` that names the file, the field and the valid choices if an asset is wrong. */
export function loadContent(files: AssetFiles = ASSET_FILES): Catalogue {
  const modifiers = readModifiers(files);
  const surfaces = readSurfaces(files);
  const { abilities, effects, casts } = readAbilities(files, modifiers);
  const tables: MoveTables = { moves: [], animations: [], casts };
  const weapons = readWeapons(files, tables);
  return {
    moves: tables.moves,
    animations: tables.animations,
    abilities,
    effects,
    weapons,
    fighters: readFighters(files, weapons, abilities),
    surfaces,
    modifiers,
    styles: readStyles(files),
    arenas: readArenas(files, { surfaces, modifiers }),
    temperaments: readTemperaments(files),
  };
}
