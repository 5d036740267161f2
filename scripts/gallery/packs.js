// The packs of `--content`, which run.js has read. Their assets join the game's own, so every sheet has rows for them.
import { ASSET_FILES } from '../../src/content/index.ts';
import { dress } from '../../src/content/packs/combine.ts';

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

const packs = JSON.parse(window.galleryPacks ?? '[]', (key, value) =>
  key === 'files' ? new Map(value.map(([path, base64]) => [path, bytesOf(base64)])) : value,
);

Object.assign(ASSET_FILES, ...packs.map(({ assets }) => assets));

const models = Object.assign({}, ...packs.map((pack) => pack.models));

export const dressInPacks = (content) => dress(content, models);
