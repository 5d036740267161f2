// Fetches packs from a server or a link, and sends them to a server. Each throws an `InputError` that speaks of "it".
import * as v from 'valibot';
import { InputError } from '../../content/input-error.ts';
import { tooLarge } from '../../content/packs/layout.ts';
import { PACK_LIMITS } from '../../content/packs/limits.ts';
import { type Pack, readPack } from '../../content/packs/pack.ts';
import { filesInZip, zipOf } from '../../content/packs/zip.ts';
import { PACKS_ROUTE, type PackLabel, UPLOAD_PIECE_BYTES } from '../../net/transport/pack-routes.ts';

export interface Transfer {
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress(fraction: number): void;
}

const faultSchema = v.object({ fault: v.pipe(v.string(), v.maxLength(1000)) });

async function request(url: URL, options: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...options, credentials: 'omit' }).catch(() => {
    throw new InputError(`${url.host} does not answer, or does not let other sites fetch from it`);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new InputError(
    v.is(faultSchema, body) ? body.fault : `${url.host} answered with the status ${response.status}`,
  );
}

/** It stops at the limit, whatever the server says of the size. */
export async function download(url: URL, { signal, onProgress }: Transfer, expectedBytes?: number): Promise<Blob> {
  const { body, headers } = await request(url, { signal });
  const reader = body?.getReader();
  const total = expectedBytes ?? Number(headers.get('Content-Length'));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; reader; ) {
    if (Math.max(bytes, total) > PACK_LIMITS.bytes) {
      void reader.cancel();
      throw tooLarge();
    }
    const { value } = await reader.read().catch(() => Promise.reject(new InputError('its download was cut short')));
    if (!value) break;
    chunks.push(value);
    bytes += value.length;
    if (total > 0) onProgress(Math.min(1, bytes / total));
  }
  return new Blob(chunks);
}

export async function fetchByHash(server: URL, { hash, name, bytes }: PackLabel, transfer: Transfer): Promise<Pack> {
  const zip = await download(new URL(`${PACKS_ROUTE}/${hash}`, server), transfer, bytes);
  const pack = await readPack(name, await filesInZip(zip));
  if (pack.hash !== hash) throw new InputError('the server sent another pack in its place');
  return pack;
}

/** `after` are the hashes of the packs that it may build on, which the server must have already. */
export async function upload(
  server: URL,
  pack: Pack,
  after: readonly string[],
  { signal, onProgress }: Transfer,
): Promise<void> {
  const zip = await zipOf(pack.files);
  for (let at = 0; at < zip.length; at += UPLOAD_PIECE_BYTES) {
    const query = new URLSearchParams({ name: pack.name, bytes: `${zip.length}`, at: `${at}` });
    for (const hash of after) query.append('after', hash);
    const body = zip.subarray(at, at + UPLOAD_PIECE_BYTES);
    await request(new URL(`${PACKS_ROUTE}/${pack.hash}?${query}`, server), { method: 'POST', body, signal });
    onProgress((at + body.length) / zip.length);
  }
}
