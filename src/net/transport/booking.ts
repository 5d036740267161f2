import * as v from 'valibot';
import { ConnectionError } from './connection.ts';
import { type Booking, JOIN_ROUTE, type JoinRequest, joinReplySchema } from './joining.ts';
import { PacksNeeded } from './pack-routes.ts';

/** Browsers let a secure page reach the player's own machine without TLS. */
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** An address as a folder, so that routes resolve below a proxy's sub-path. Throws a `ConnectionError` if it is no use. */
export function serverUrl(address: string, base?: URL): URL {
  const url = parseUrl(address, base);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new ConnectionError('noServer', "The server's address must be a URL that starts with https:// or http://.");
  }
  if (globalThis.location?.protocol === 'https:' && url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    throw new ConnectionError(
      'noServer',
      `This page came over https, so the browser will not let it reach ${url.host} over http. The server needs https too.`,
    );
  }
  return new URL(url.origin + url.pathname.replace(/\/?$/, '/'));
}

function parseUrl(address: string, base?: URL): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}

/** Rejects with a `ConnectionError`. */
export async function requestBooking(server: URL, request: JoinRequest, timeoutMs: number): Promise<Booking> {
  // The body goes as plain text, which spares a page on another origin the round trip of a preflight.
  const options = { method: 'POST', body: JSON.stringify(request), signal: AbortSignal.timeout(timeoutMs) };
  const reply = await fetch(new URL(JOIN_ROUTE, server), options)
    .then(async (response) => v.parse(joinReplySchema, await response.json()))
    .catch(() => {
      throw new ConnectionError('noServer', `No Clangor server answers at ${server.host}.`);
    });
  if ('trouble' in reply) throw new ConnectionError(reply.trouble.kind, reply.trouble.message);
  if ('errand' in reply) throw new PacksNeeded(reply.errand);
  return reply.booking;
}

export function socketUrl(server: URL, { address, path }: Booking): string {
  return new URL(path, address ? serverUrl(address, server) : server).href.replace(/^http/, 'ws');
}
