// Adds packs to the game's own content. A pack only ever adds.
import { overlap } from '../../sim/math/box.ts';
import type { ArenaSpec } from '../../sim/specs.ts';
import { atOnce, type Work } from '../../sim/work.ts';
import { type ImportedModel, importedModels } from '../imported-models.ts';
import { ASSET_FILES, type Catalogue, readContent } from '../index.ts';
import { InputError, quote } from '../input-error.ts';
import { checkPalettes } from '../palettes.ts';
import type { AssetFiles } from '../validate.ts';
import { faultsOf, PackError, throwIfAny } from './faults.ts';
import { inMebibytes, PACK_LIMITS, PLAY_LIMITS } from './limits.ts';
import { idOf, type PackRules } from './pack.ts';

/** Where a fighter is chosen, this means each in turn. */
const RESERVED = 'assets/fighters/any.json';
/** Each search for one more fault loads all the content again. */
const MAX_SEARCHES = 20;

/** The path that a pack's author knows a file by. */
const inPack = (text: string): string => text.replace(/\bassets\//g, '');

const kindOf = (file: string): string => file.split('/')[1];

/** By file: why it cannot be added. */
function clashesIn(packs: readonly PackRules[], own: AssetFiles): Map<string, string> {
  const owners = new Map([RESERVED, ...Object.keys(own)].map((file) => [file.toLowerCase(), 'the game itself']));
  const clashes = new Map<string, string>();
  for (const { name, assets } of packs) {
    for (const file of Object.keys(assets)) {
      const owner = owners.get(file.toLowerCase());
      const isStray =
        kindOf(file) === 'palettes' &&
        !(file.replace('palettes/arena-', 'arenas/') in assets && idOf(file).startsWith('arena-'));
      if (owner) clashes.set(file, `the id ${quote(idOf(file))} is taken by ${owner}; rename the file`);
      else if (isStray)
        clashes.set(file, "a palette must be named arena-<id>.json, after one of its own pack's arenas");
      owners.set(file.toLowerCase(), owner ?? `the pack ${quote(name)}`);
    }
  }
  return clashes;
}

function excessesIn(packs: readonly PackRules[]): string[] {
  const assets = packs.flatMap((pack) => Object.entries(pack.assets));
  const kinds = assets.map(([file]) => kindOf(file));
  const excesses = [...new Set(kinds)].flatMap((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    const limit = kind === 'abilities' ? PLAY_LIMITS.abilities : PLAY_LIMITS.assets;
    return count > limit ? `${kind}/ has ${count} files in all packs together; the limit is ${limit}` : [];
  });
  if (packs.length > PLAY_LIMITS.packs) excesses.push(`at most ${PLAY_LIMITS.packs} packs can be in play together`);
  if (assets.reduce((sum, [, source]) => sum + source.length, 0) > PLAY_LIMITS.assetCharacters) {
    excesses.push(`the assets of all packs together are over the limit of ${inMebibytes(PLAY_LIMITS.assetCharacters)}`);
  }
  return excesses;
}

function checkOverlaps({ id, whole: { solids } }: ArenaSpec): void {
  const pairs = solids.reduce((sum, a, at) => sum + solids.slice(0, at).filter((b) => overlap(a, b)).length, 0);
  if (pairs <= PACK_LIMITS.arenaOverlaps) return;
  throw new InputError(
    `assets/arenas/${id}.json: pieces has ${pairs} pairs that overlap; the limit is ${PACK_LIMITS.arenaOverlaps}`,
  );
}

function checkKeys({ animations }: Catalogue): void {
  const count = [...new Set(animations.map(({ keys }) => keys))].reduce((sum, { length }) => sum + length, 0);
  if (count <= PLAY_LIMITS.keys) return;
  throw new InputError(
    `moves/ and abilities/ make ${count} keys, since each set performs every ability; the limit is ${PLAY_LIMITS.keys}`,
  );
}

/** A Siege plays one plan. So a pack's waves follow the game's, and its horde joins the game's. */
function* withOnePlan(content: Catalogue, own: AssetFiles): Work<Catalogue> {
  const isPlan = (file: string): boolean => kindOf(file) === 'sieges';
  const [first] = Object.keys(own).filter(isPlan).sort();
  const added = Object.keys(content.files).filter((file) => isPlan(file) && !(file in own));
  if (added.length === 0) return content;
  const plans = [first, ...added.sort()].map((file) => JSON.parse(content.files[file]));
  const plan = { waves: plans.flatMap(({ waves }) => waves), horde: plans.flatMap(({ horde }) => horde) };
  const others = Object.entries(content.files).filter(([file]) => !added.includes(file));
  return yield* readContent({ ...Object.fromEntries(others), [first]: JSON.stringify(plan) });
}

/** Gives each spec the model that a pack has for it. */
export function dress({ files, fighters, weapons }: Catalogue, models: Readonly<Record<string, ImportedModel>>): void {
  for (const spec of fighters) {
    const file = `assets/${spec.enemy ? 'enemies' : 'fighters'}/${spec.id}.json`;
    const { body, model } = JSON.parse(files[file]);
    // An enemy with no model wears its body's. It may have another build, so it is fitted apart.
    const worn = model === undefined && models[`assets/fighters/${body}.json`];
    const imported = worn ? { ...worn } : models[file];
    if (imported) importedModels.set(spec, imported);
  }
  for (const spec of weapons) {
    const imported = models[`assets/weapons/${spec.id}.json`];
    if (imported) importedModels.set(spec, imported);
  }
}

/**
 * Throws a `PackError` if the packs clash, or refer to what does not exist. `faultyIds` are those of assets that have
 * been left out and reported already, so that whatever names one is not blamed for it.
 */
export function* addPacks(
  packs: readonly PackRules[],
  own: AssetFiles = ASSET_FILES,
  faultyIds: readonly string[] = [],
): Work<Catalogue> {
  throwIfAny(excessesIn(packs));
  const clashes = clashesIn(packs, own);
  const faults = [...clashes].map(([file, reason]) => `${inPack(file)}: ${reason}`);
  const added = new Map(packs.flatMap(({ assets }) => Object.entries(assets)));
  const missing = faultyIds.map(quote);
  for (let search = 0; search < MAX_SEARCHES; search++) {
    try {
      const files = { ...Object.fromEntries(added), ...own };
      const content = yield* withOnePlan(yield* readContent(files), own);
      checkKeys(content);
      for (const arena of content.arenas) {
        yield;
        checkPalettes([arena], files);
        if (added.has(`assets/arenas/${arena.id}.json`)) checkOverlaps(arena);
      }
      if (faults.length > 0) break;
      dress(content, Object.assign({}, ...packs.map(({ models }) => models)));
      return content;
    } catch (error) {
      const [fault] = faultsOf(error);
      if (!missing.some((id) => fault.includes(`cannot be ${id}`))) faults.push(inPack(fault));
      const file = [...added.keys()].find((each) => fault.startsWith(`${each}:`));
      if (!file) break;
      added.delete(file);
      missing.push(quote(idOf(file)));
    }
  }
  throw new PackError(faults.length > 0 ? faults : ['its assets refer to others that have faults']);
}

export const withPacks = (...details: Parameters<typeof addPacks>): Catalogue => atOnce(addPacks(...details));
