// A pose follows from a state and from the keys and figures in assets/, so a replay carries those that it was played with.
import * as v from 'valibot';
import { ASSET_FILES, type Catalogue, loadContent } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { type AssetFiles, parseJson } from '../content/validate.ts';

type Embedded = Readonly<Record<string, unknown>>;

/** An asset's schema trusts its author not to ask for more than can be built. These are several times what is shipped. */
const MAX_ASSET_CHARACTERS = 2 ** 20;
const MAX_ARENA = { parts: 2048, squareMetres: 100_000 };

const arenaFileOf = (arena: string): string => `assets/arenas/${arena}.json`;

const isPalette = (file: string): boolean => file.startsWith('assets/palettes/');

/** Colours are left out, so that an old match is shown in today's. */
export function assetsFor(arena: string, files: AssetFiles): Embedded {
  const isNeeded = (file: string): boolean => !/^assets\/(palettes|arenas)\//.test(file) || file === arenaFileOf(arena);
  const needed = Object.keys(files).filter(isNeeded).sort();
  return Object.fromEntries(needed.map((file) => [file, parseJson(file, files[file])]));
}

const partsSchema = v.optional(
  v.array(v.object({ copies: v.optional(v.number(), 1), size: v.optional(v.array(v.number()), [0, 0, 0]) })),
  [],
);
const extentSchema = v.object({ pieces: partsSchema, zones: partsSchema, spawns: partsSchema, crumbles: partsSchema });

function isTooLarge(arena: unknown): boolean {
  const read = v.safeParse(extentSchema, arena);
  // What is malformed is for the arena's own schema to name.
  const all = read.success ? Object.values(read.output).flat() : [];
  const parts = all.reduce((sum, { copies }) => sum + Math.abs(copies), 0);
  const area = all.reduce((sum, { copies, size: [x, y, z] }) => sum + Math.abs(copies * (x * z + y * (x + z))), 0);
  const crumbles = read.success ? read.output.crumbles.length : 0;
  return parts > MAX_ARENA.parts || area > MAX_ARENA.squareMetres || crumbles > 32;
}

/** Gives `todays` itself if nothing has changed since, so that its models need not be built again. */
export function contentOf(assets: Embedded, arena: string, todays?: Catalogue): Catalogue {
  const text = JSON.stringify(assets);
  const files = todays?.files ?? ASSET_FILES;
  if (todays && arenaFileOf(arena) in assets && text === JSON.stringify(assetsFor(arena, files))) return todays;
  const arenas = Object.keys(assets).filter((file) => file.startsWith('assets/arenas/'));
  if (arenas.join() !== arenaFileOf(arena)) throw new InputError('it is damaged: it does not hold exactly its arena');
  if (text.length > MAX_ASSET_CHARACTERS || isTooLarge(assets[arenaFileOf(arena)])) {
    throw new InputError('its assets are larger than the limit');
  }
  try {
    const embedded = Object.entries(assets).map(([file, data]) => [file, JSON.stringify(data)]);
    const palettes = Object.entries(files).filter(([file]) => isPalette(file));
    return loadContent(
      Object.fromEntries([...embedded.filter(([file]) => !isPalette(file)), ...palettes]),
      todays?.modes,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `it is damaged, or from a later release: its ${error.message.replace(/\p{Cc}/gu, ' ').slice(0, 300)}`,
    );
  }
}
