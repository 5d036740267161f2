// A pose follows from a state and from the keys and figures in assets/, so a replay carries those that it was played with.
import { extentOf, MAX_CRUMBLES } from '../content/arena-extent.ts';
import { importedModels } from '../content/imported-models.ts';
import { ASSET_FILES, type Catalogue, loadContent } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { type AssetFiles, parseJson } from '../content/validate.ts';
import type { FighterSpec, WeaponSpec } from '../sim/specs.ts';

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

/** A replay holds no model files, so it borrows today's for whatever has not changed since. */
function borrowModels(content: Catalogue, todays: Catalogue): void {
  const borrow = <Spec extends FighterSpec | WeaponSpec>(
    specs: readonly Spec[],
    lenders: readonly Spec[],
    sizeOf: (spec: Spec) => unknown,
  ): void => {
    const keyOf = (spec: Spec): string => JSON.stringify([spec.id, sizeOf(spec)]);
    for (const lender of lenders) {
      const model = importedModels.get(lender);
      const borrower = model && specs.find((spec) => keyOf(spec) === keyOf(lender));
      if (borrower) importedModels.set(borrower, model);
    }
  };
  borrow(content.fighters, todays.fighters, ({ build }) => build);
  borrow(content.weapons, todays.weapons, ({ reachMetres, guards }) => [reachMetres, guards]);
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
    const content = loadContent(
      Object.fromEntries([...embedded.filter(([file]) => !isPalette(file)), ...palettes]),
      todays?.modes,
    );
    if (todays) borrowModels(content, todays);
    return content;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `it is damaged, or from a later release: its ${error.message.replace(/\p{Cc}/gu, ' ').slice(0, 300)}`,
    );
  }
}
