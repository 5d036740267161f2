import { InputError, quote, wholeNumber } from '../content/input-error.ts';
import { DEFAULT_LIMITS, type Limits } from '../server/online/limits.ts';
import type { Flags } from './command.ts';

const { maxRooms, maxConnections, maxPerAddress, maxLoad, seatKeptSeconds, maxPackMebibytes } = DEFAULT_LIMITS;

export const ONLINE_OPTIONS = {
  redis: { value: 'URL', help: 'Share rooms with the other servers that use this Redis' },
  'public-address': { value: 'A', help: 'Where players reach this very process, as host[:port][/path] or a URL' },
  'trust-proxy': { help: "Take players' addresses from the X-Forwarded-For header that a proxy sets" },
  'max-rooms': { value: 'N', help: `The most rooms at once (default ${maxRooms})` },
  'max-connections': { value: 'N', help: `The most players and spectators at once (default ${maxConnections})` },
  'max-per-address': { value: 'N', help: `The most of them from one address (default ${maxPerAddress})` },
  'max-load': { value: 'N', help: `The percentage of a core above which no room is made (default ${maxLoad})` },
  'max-pack-memory': {
    value: 'N',
    help: `The most MiB of players' packs to hold; 0 takes none (default ${maxPackMebibytes})`,
  },
  'seat-seconds': { value: 'N', help: `How long a dropped player's seat is kept (default ${seatKeptSeconds})` },
} as const;

/** Without a scheme it takes that of whichever server the page asked. */
function readAddress(typed: string): string {
  const hasScheme = typed.includes('://');
  const text = hasScheme ? typed.replace(/^ws/, 'http') : `http://${typed}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return hasScheme ? url.href : `//${typed}`;
  }
  throw new InputError(`--public-address cannot be ${quote(typed)}; give host[:port][/path], or an http(s) URL`);
}

export function readOnlineSettings(flags: Flags<typeof ONLINE_OPTIONS>) {
  const count = (name: `max-${'rooms' | 'connections' | 'per-address'}` | 'seat-seconds', usual: number): number =>
    wholeNumber(`--${name}`, flags[name] ?? `${usual}`, 1, 100_000);
  const limits: Limits = {
    maxRooms: count('max-rooms', maxRooms),
    maxConnections: count('max-connections', maxConnections),
    maxPerAddress: count('max-per-address', maxPerAddress),
    maxLoad: wholeNumber('--max-load', flags['max-load'] ?? `${maxLoad}`, 1, 100),
    maxPackMebibytes: wholeNumber('--max-pack-memory', flags['max-pack-memory'] ?? `${maxPackMebibytes}`, 0, 100_000),
    seatKeptSeconds: count('seat-seconds', seatKeptSeconds),
  };
  const address = flags['public-address'];
  return {
    limits,
    trustProxy: flags['trust-proxy'],
    redisUrl: flags.redis,
    publicAddress: address && readAddress(address),
  };
}
