// Lists, gives out and takes in packs over HTTP.
import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { InputError } from '../../content/input-error.ts';
import { PACK_LIMITS, PLAY_LIMITS } from '../../content/packs/limits.ts';
import { hashSchema, PACKS_ROUTE, UPLOAD_PIECE_BYTES } from '../../net/transport/pack-routes.ts';
import type { Callers } from '../online/callers.ts';
import { BadRequest, readBody, reply, SHARED_HEADERS } from '../online/http.ts';
import { log, logError } from '../online/log.ts';
import type { PackStore } from './pack-store.ts';
import { VETTING_SECONDS } from './vet-in-thread.ts';

export const PACK_URL = new RegExp(`^/${PACKS_ROUTE}(\\.json|/\\w+)(\\?|$)`);

const byteCount = v.pipe(v.string(), v.digits(), v.toNumber(), v.maxValue(PACK_LIMITS.bytes));

const pieceSchema = v.object({
  hash: hashSchema,
  name: v.pipe(v.string(), v.maxLength(2 * PACK_LIMITS.nameLength)),
  bytes: byteCount,
  at: byteCount,
  after: v.pipe(v.array(hashSchema), v.maxLength(PLAY_LIMITS.packs)),
});

function give(response: ServerResponse, zip: Uint8Array): void {
  response.writeHead(200, {
    ...SHARED_HEADERS,
    'Content-Type': 'application/zip',
    'Content-Length': zip.length,
    'Cache-Control': 'public, max-age=31536000, immutable',
  });
  response.end(zip);
}

async function take(
  request: IncomingMessage,
  hash: string,
  address: string,
  store: PackStore,
  callers: Callers,
): Promise<void> {
  const query = new URL(request.url ?? '', 'http://localhost').searchParams;
  const read = v.safeParse(pieceSchema, { ...Object.fromEntries(query), hash, after: query.getAll('after') });
  if (!read.success) throw new BadRequest(400, 'the request to send it could not be read');
  const { at, bytes } = read.output;
  if (at === 0 && !callers.mayJoin(address))
    throw new BadRequest(429, 'too many have come from your network; wait a moment');
  const data = new Uint8Array(await readBody(request, UPLOAD_PIECE_BYTES, 'A piece of a pack'));
  if (data.length === 0 || data.length !== Math.min(UPLOAD_PIECE_BYTES, bytes - at))
    throw new BadRequest(400, 'a piece of it is cut short');
  // The last piece is answered only when the pack has been checked, and it may have to wait its turn.
  if (at + data.length === bytes) request.socket.setTimeout(3000 * VETTING_SECONDS);
  await store.receive(address, { ...read.output, data });
}

export async function handlePack(
  request: IncomingMessage,
  response: ServerResponse,
  address: string,
  store: PackStore,
  callers: Callers,
): Promise<void> {
  const hash = request.url?.match(PACK_URL)?.[1].slice(1) ?? '';
  if (request.method === 'OPTIONS') return reply(response, 204);
  if (hash === 'json') return reply(response, 200, await store.served.index());
  if (request.method !== 'POST') {
    const pack = store.find(hash);
    return pack ? give(response, pack.zip) : reply(response, 404, { fault: 'the server no longer has it' });
  }
  try {
    await take(request, hash, address, store, callers);
    reply(response, 200, {});
  } catch (error) {
    if (error instanceof BadRequest || error instanceof InputError) {
      log('warn', 'refused', { address, reason: `a pack: ${error.message}` });
      reply(response, error instanceof BadRequest ? error.status : 422, { fault: error.message });
    } else {
      logError('failed', error, { address });
      reply(response, 500, { fault: 'the server failed to read it' });
    }
  }
}
