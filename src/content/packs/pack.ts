// Reads a pack: assets and models from outside the build. Nothing in one is ever run, and its models are not opened here.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { ImportedModel } from '../imported-models.ts';
import { ASSET_FILES } from '../index.ts';
import { InputError, quote } from '../input-error.ts';
import { plainName } from '../player-name.ts';
import { decodeText, encodeJson } from '../text.ts';
import { parseAssetJson } from '../validate.ts';
import { assetFaults } from './asset-faults.ts';
import { faultsOf, PackError } from './faults.ts';
import { layOut, type SourceFile } from './layout.ts';
import { inMebibytes, PACK_LIMITS } from './limits.ts';
import { aroundLoneModel } from './lone-model.ts';
import { findFile } from './paths.ts';
import { MODEL_FILE, MODEL_OPTIONS } from './schemas.ts';

/** What the rules need of a pack, and so all that a server keeps unpacked. */
export interface PackRules {
  readonly name: string;
  /** Of what it holds, however that was wrapped, encoded or indented. */
  readonly hash: string;
  /** By path, as the game's own are, and with a stock model standing in for each model file. */
  readonly assets: Readonly<Record<string, string>>;
  /** By the path of the asset that each draws. */
  readonly models?: Readonly<Record<string, ImportedModel>>;
}

export interface Pack extends PackRules {
  /** By path in the pack. These alone are kept and passed on. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** As much of a pack as is sound, and what is wrong with the rest. */
export interface Reading {
  readonly pack: Pack;
  readonly faults: readonly string[];
  /** The ids of the assets that were left out for their faults. */
  readonly faultyIds: readonly string[];
  readonly ignored: readonly string[];
}

type Json = Record<string, unknown>;

const HASH_DIGITS = 32;
/** Hashing pauses after each of these, so that frames and ticks go on. */
const HASH_SLICE_BYTES = 2 ** 21;

export const idOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1, -'.json'.length);

/** A page on plain HTTP has no Web Crypto. */
async function hashOf(files: Pack['files']): Promise<string> {
  const hash = sha256.create();
  for (const [path, bytes] of files) {
    hash.update(`${path}\0${bytes.length}\0`);
    for (let at = 0; at < bytes.length; at += HASH_SLICE_BYTES) {
      if (at > 0) await new Promise((resolve) => setTimeout(resolve));
      hash.update(bytes.subarray(at, at + HASH_SLICE_BYTES));
    }
  }
  return bytesToHex(hash.digest()).slice(0, HASH_DIGITS);
}

/** What draws an asset wherever its model file is not at hand, as in a replay. */
function standInFor(kind: string, { moves }: Json): string {
  if (kind !== 'weapons') return kind === 'enemies' ? 'levy' : 'warden';
  if (moves === undefined) return 'shield';
  return JSON.parse(ASSET_FILES[`assets/weapons/${moves}.json`] ?? '{}').model ?? 'sword';
}

/** Parts an asset into what the rules read and what only the picture does. */
function separate(path: string, json: Json, modelFiles: Pack['files']): { rules: Json; model?: ImportedModel } {
  const [kind] = path.split('/');
  const entries = Object.entries(json);
  const options = Object.fromEntries(entries.filter(([key]) => MODEL_OPTIONS.includes(key)));
  if (typeof json.model !== 'string' || !MODEL_FILE.test(json.model)) {
    const [stray] = Object.keys(options);
    if (stray) throw new InputError(`${path}: ${stray} is only for a model that is a file in the pack`);
    return { rules: json };
  }
  const file = findFile(modelFiles.keys(), json.model);
  if (!file) {
    const held = [...modelFiles.keys()].filter((each) => MODEL_FILE.test(each));
    const hint = held.length > 0 ? `choose from ${held.join(', ')}` : 'the pack has no model in models/';
    throw new InputError(`${path}: model cannot be ${quote(json.model)}; ${hint}`);
  }
  const files = new Map([...modelFiles].filter(([each]) => each === file || !MODEL_FILE.test(each)));
  const rules = { ...Object.fromEntries(entries.filter(([key]) => !(key in options))), model: standInFor(kind, json) };
  return { rules, model: { asset: path, file, files, options } };
}

async function readAsset(path: string, file: SourceFile): Promise<Json> {
  if (file.size > PACK_LIMITS.assetBytes) {
    throw new InputError(`${path} is larger than the limit of ${inMebibytes(PACK_LIMITS.assetBytes)}`);
  }
  const json = parseAssetJson(path, decodeText(path, await file.read()));
  const faults = assetFaults(path.split('/')[0], json);
  if (faults.length > 0) throw new PackError(faults.map((fault) => `${path}: ${fault}`));
  return json as Json;
}

const inOrder = <T>(map: Iterable<[string, T]>): [string, T][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

/** Throws a `PackError` only if there is no pack to speak of. */
export async function examinePack(fileName: string, sources: readonly SourceFile[]): Promise<Reading> {
  const name = plainName(fileName.replace(/\.zip$/i, '').replace(MODEL_FILE, ''), PACK_LIMITS.nameLength) || 'pack';
  const { faults, ignored, ...layout } = layOut(aroundLoneModel(name, sources));
  const modelFiles = new Map<string, Uint8Array>();
  for (const [path, file] of inOrder(layout.models)) modelFiles.set(path, await file.read());
  const files = new Map(modelFiles);
  const assets: Record<string, string> = {};
  const models: Record<string, ImportedModel> = {};
  const faultyIds: string[] = [];
  for (const [path, file] of inOrder(layout.assets)) {
    try {
      const json = await readAsset(path, file);
      const { rules, model } = separate(path, json, modelFiles);
      files.set(path, encodeJson(JSON.stringify(json)));
      assets[`assets/${path}`] = JSON.stringify(rules);
      if (model) models[`assets/${path}`] = model;
    } catch (error) {
      faults.push(...faultsOf(error));
      faultyIds.push(idOf(path));
    }
  }
  return { pack: { name, hash: await hashOf(files), assets, models, files }, faults, faultyIds, ignored };
}

/** Throws a `PackError` for any fault in a file. Whether they agree with each other is for `withPacks` to find. */
export async function readPack(fileName: string, sources: readonly SourceFile[]): Promise<Pack> {
  const { pack, faults } = await examinePack(fileName, sources);
  if (faults.length > 0) throw new PackError(faults);
  return pack;
}

/** Files that are already in memory. */
export const sourcesOf = (files: Iterable<readonly [string, Uint8Array]>): SourceFile[] =>
  [...files].map(([path, bytes]) => ({ path, size: bytes.length, read: async () => bytes }));
