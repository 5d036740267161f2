// Inside its envelope a replay file is the length of its manifest, the manifest, and the reels one after another.

import type { Catalogue } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { parseJson } from '../content/validate.ts';
import { joinBytes } from '../match/frames/bits.ts';
import { areValidRules } from '../match/frames/validation.ts';
import { gameModeNamed } from '../match/rules.ts';
import { assetsFor, contentFor } from './embedded-assets.ts';
import { type Bytes, seal, unseal } from './envelope.ts';
import { FORMAT_VERSION, readManifest } from './manifest.ts';
import type { Replay, StoredField } from './recording.ts';

export const REPLAY_EXTENSION = '.clangor';

const LENGTH_BYTES = 4;
const MAX_MANIFEST_BYTES = 4 * 2 ** 20;

const describe = (fields: readonly StoredField[]): StoredField[] =>
  fields.map(({ path, kind, stepsPerUnit, choices }) => ({ path, kind, stepsPerUnit, choices }));

export function joinBody(manifest: unknown, reels: readonly Uint8Array[]): Bytes {
  const text = new TextEncoder().encode(JSON.stringify(manifest));
  const body = joinBytes([new Uint8Array(LENGTH_BYTES), text, ...reels]);
  new DataView(body.buffer).setUint32(0, text.length);
  return body;
}

/** Only the game writes it, and always as UTF-8. */
function decodeManifest(bytes: Bytes): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('it is damaged: its description is not UTF-8 text');
  }
}

export function splitBody(body: Bytes): { json: unknown; stream: Bytes } {
  const length = body.length < LENGTH_BYTES ? 0 : new DataView(body.buffer, body.byteOffset).getUint32(0);
  if (length > MAX_MANIFEST_BYTES) throw new InputError('it is damaged: its description is too long');
  const end = LENGTH_BYTES + length;
  const json = parseJson('it is damaged: its description', decodeManifest(body.subarray(LENGTH_BYTES, end)));
  return { json, stream: body.subarray(end) };
}

export function writeReplay({ content, mode: _, ...recording }: Replay): Promise<Bytes> {
  const { layout, reels, arena } = recording;
  const manifest = {
    ...recording,
    layout: Object.fromEntries(Object.entries(layout).map(([part, fields]) => [part, describe(fields)])),
    reels: reels.map(({ tick, frames, bytes }) => ({ tick, frames, length: bytes.length })),
    assets: recording.assets ?? assetsFor(arena, content.files),
  };
  const stream = reels.map(({ bytes }) => bytes);
  return seal(FORMAT_VERSION, joinBody(manifest, stream));
}

/** Throws an `InputError` whose message says what is wrong with "it". Frames are checked as they are played. */
export async function readReplay(file: Bytes, todaysContent?: Catalogue): Promise<Replay> {
  const { version, body } = await unseal(file, FORMAT_VERSION);
  const { json, stream } = splitBody(body);
  const { assets, ...manifest } = readManifest(json, version);
  let end = 0;
  const reels = manifest.reels.map(({ tick, frames, length }) => {
    end += length;
    return { tick, frames, bytes: stream.subarray(end - length, end) };
  });
  if (end !== stream.length) throw new InputError('it is damaged: its reels are not as long as it states');
  const content = await contentFor(manifest.rules.mode, assets, manifest.arena, todaysContent);
  if (!content.modes.some(({ id }) => id === manifest.rules.mode)) {
    throw new InputError(`its mode, ${JSON.stringify(manifest.rules.mode)}, is not one that this Clangor has`);
  }
  if (!areValidRules(content, manifest.rules, manifest.seats.length)) {
    throw new InputError('it is damaged: its rules refer to something that does not exist');
  }
  return { ...manifest, reels, assets, content, mode: gameModeNamed(content, manifest.rules.mode) };
}
