// Packs for tests: as files in memory, as folders and as zips.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { ROOT } from './built-game.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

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

export async function zipped(files, options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, bytes] of bytesIn(files)) await writer.add(path, new Uint8ArrayReader(bytes));
  return Buffer.from(await writer.close());
}
