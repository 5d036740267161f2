// Packs for tests: as files in memory, as folders and as zips.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import fc from 'fast-check';
import { InputError } from '../../src/content/input-error.ts';
import { readPack, sourcesOf } from '../../src/content/packs/pack.ts';
import { ROOT, startServer } from './built-game.js';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

/** The JSON files that a page of the manual tells its reader to write, by path. */
export const filesOnPage = (page) =>
  Object.fromEntries(
    [...read(page).matchAll(/^`(.+\.json)`\n\n```json\n([^`]+)```/gm)].map(([, file, source]) => [file, source]),
  );

/** A weapon, an ability, a fighter and an arena: the sabre, the parting shot, the corsair and the jetty. */
export const CORSAIR = Object.fromEntries(
  Object.entries(filesOnPage('docs/contributors/adding-content.md')).map(([file, source]) => [
    file.replace('assets/', ''),
    source,
  ]),
);

/** One of the game's own assets, such as `fighters/warden`, with some fields changed. */
export const like = (asset, changes) =>
  JSON.stringify({ ...JSON.parse(read(`assets/${asset}.json`)), ...changes }, null, 2);

/** A fighter called Hero, who wears this model file. */
export const heroIn = (model, changes) => ({
  'fighters/hero.json': like('fighters/warden', { name: 'Hero', model: 'models/hero.glb', ...changes }),
  'models/hero.glb': model,
});

export const bytesIn = (files) =>
  Object.entries(files).map(([path, data]) => [path, new Uint8Array(Buffer.from(data))]);

export const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [rename(path), data]));

export function writeFolder(folder, files) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

/** A folder that lasts for one test. */
export function scratchFolder(onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'clangor-pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A server that lasts for one test, whose one pack is the `folder` of these files, called "pirates". */
export async function serveFolder(cli, files, onTestFinished) {
  const folder = writeFolder(join(scratchFolder(onTestFinished), 'pirates'), files);
  const server = await startServer(cli, { args: ['--content', folder] });
  onTestFinished(server.stop);
  return { ...server, folder };
}

export async function zipped(files, options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, bytes] of bytesIn(files)) await writer.add(path, new Uint8ArrayReader(bytes));
  return Buffer.from(await writer.close());
}

export const packOf = (files, name = 'pack') => readPack(name, sourcesOf(bytesIn(files)));

export const DAMAGE_RUNS = Number(process.env.DAMAGE_RUNS ?? 1);

/** Some bytes overwritten, and now and then the end cut off. */
export const damagedBytes = (bytes) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255)), { minLength: 1, maxLength: 6 }),
      fc.nat(8 * bytes.length),
    )
    .map(([writes, cut]) => {
      const copy = Uint8Array.from(bytes);
      for (const [at, byte] of writes) copy[at] = byte;
      return copy.slice(0, cut || undefined);
    });

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

const ODD = [
  undefined,
  null,
  true,
  0,
  -1,
  1,
  2,
  3,
  7,
  0.5,
  1e-30,
  1e9,
  1e38,
  '',
  'x',
  '__proto__',
  [],
  [0],
  [0, 0, 0],
  [1e30, 0, -1e30],
  {},
];

/** Up to three values anywhere in it replaced or removed. */
export const damagedJson = (json) =>
  fc
    .array(fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(json))), fc.noBias(fc.constantFrom(...ODD))), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => {
      const copy = structuredClone(json);
      for (const [path, value] of edits) {
        const parent = path.slice(0, -1).reduce((within, key) => within?.[key], copy);
        if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value);
      }
      return copy;
    });

/** Any error but a refusal is a crash. */
export async function refusedOrSound(work) {
  await work.catch((error) => (error instanceof InputError ? null : Promise.reject(error)));
}
