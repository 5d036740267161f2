// Who is calling, and how much of the server they already have.
import type { IncomingMessage, Server } from 'node:http';
import { isIP, isIPv6, type Socket } from 'node:net';
import { TokenBucket } from '../../net/room/token-bucket.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { type Limits, quotaOf } from './limits.ts';
import { log } from './log.ts';

/** A token bucket is full again well before this, so forgetting it gives nothing away. */
const FORGET_MS = 120_000;
/** For a socket that says nothing, or takes for ever over its request. */
const HTTP_TIMEOUT_MS = 10_000;

/** One subscriber has a whole /64 of IPv6 addresses, so that counts as one. */
export function networkOf(ip: string): string {
  const address = ip.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(address)) return address;
  const [head, tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** A proxy adds the address that it saw to the end of the header. What stands before that is the caller's own claim. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = `${headers['x-forwarded-for']}`.split(',').at(-1)?.trim() ?? '';
  return networkOf(trustProxy && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
}

/** Counts open things by address. */
class AddressCounter {
  total = 0;
  private readonly counts = new Map<string, number>();

  of(address: string): number {
    return this.counts.get(address) ?? 0;
  }

  add(address: string, change: 1 | -1): void {
    this.total += change;
    this.counts.set(address, this.of(address) + change);
    if (this.of(address) === 0) this.counts.delete(address);
  }
}

export class Callers {
  readonly connections = new AddressCounter();
  private readonly limits: Limits;
  /** In the order that they last asked. */
  private readonly joins = new Map<string, { allowance: TokenBucket; atMs: number }>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** Why one more connection from there would be too many, if it would. */
  refusalFor(address: string): ConnectionError | null {
    if (this.connections.total >= this.limits.maxConnections) {
      return new ConnectionError('refused', 'The server has as many players as it can hold. Try again later.');
    }
    if (this.connections.of(address) >= this.limits.maxPerAddress) {
      return new ConnectionError('refused', 'The server has as many players from your network as it allows.');
    }
    return null;
  }

  /** Counts a request to join, and returns whether it is within the rate. */
  mayJoin(address: string, nowMs = performance.now()): boolean {
    for (const [each, { atMs }] of this.joins) {
      if (nowMs - atMs < FORGET_MS) break;
      this.joins.delete(each);
    }
    const { joinsPerSecond, joinsAtOnce } = quotaOf(this.limits);
    const { allowance = new TokenBucket(joinsPerSecond, joinsAtOnce), atMs = nowMs } = this.joins.get(address) ?? {};
    allowance.refill((nowMs - atMs) / 1000);
    this.joins.delete(address);
    this.joins.set(address, { allowance, atMs: nowMs });
    return allowance.take();
  }
}

/** Keeps sockets that never get as far as a room from piling up. A proxy's all come from one address. */
export function limitSockets(server: Server, limits: Limits, trustProxy: boolean): void {
  Object.assign(server, { timeout: HTTP_TIMEOUT_MS, headersTimeout: HTTP_TIMEOUT_MS, requestTimeout: HTTP_TIMEOUT_MS });
  if (trustProxy) return;
  const sockets = new AddressCounter();
  server.on('connection', (socket: Socket) => {
    const address = networkOf(socket.remoteAddress ?? '');
    sockets.add(address, 1);
    socket.once('close', () => sockets.add(address, -1));
    if (sockets.of(address) <= quotaOf(limits).tcpSockets) return;
    log('warn', 'refused', { address, reason: 'too many sockets' });
    socket.destroy();
  });
}
