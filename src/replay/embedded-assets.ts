// A pose follows from a state and from the keys and figures in assets/, so a replay carries those that it was played with.

import { extentOf, MAX_CRUMBLES } from '../content/arena-extent.ts';
import { borrowModels } from '../content/imported-models.ts';
import { ASSET_FILES, type Catalogue, loadContent } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { type AssetFiles, parseJson } from '../content/validate.ts';
import { EXPEDITION } from '../sim/modes/expedition/traits.ts';
import { atOnce } from '../sim/work.ts';

type Embedded = Readonly<Record<string, unknown>>;

/** These are several times what is shipped. */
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

function isTooLarge(arena: unknown): boolean {
  const { parts, squareMetres, crumbles } = extentOf(arena);
  return parts > MAX_ARENA.parts || squareMetres > MAX_ARENA.squareMetres || crumbles > MAX_CRUMBLES;
}

/** Gives `todays` itself if nothing has changed since, so that its models need not be built again. */
function contentOf(assets: Embedded, arena: string, todays?: Catalogue, extend = (read: Catalogue) => read): Catalogue {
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
    const content = loadContent(
      Object.fromEntries([...embedded.filter(([file]) => !isPalette(file)), ...palettes]),
      todays?.modes,
    );
    if (todays) borrowModels(content, todays);
    return extend(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `it is damaged, or from a later release: its ${error.message.replace(/\p{Cc}/gu, ' ').slice(0, 300)}`,
    );
  }
}

/** The same for a match of any mode. An Expedition's rules are only fetched for a replay of one. */
export async function contentFor(
  mode: string,
  assets: Embedded,
  arena: string,
  todays?: Catalogue,
): Promise<Catalogue> {
  if (mode !== EXPEDITION.id) return contentOf(assets, arena, todays);
  const { readExpedition, withExpedition } = await import('../content/expedition/index.ts');
  return contentOf(assets, arena, withExpedition(todays ?? loadContent()), (content) =>
    atOnce(readExpedition(content)),
  );
}
