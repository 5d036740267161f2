import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

export const isLoopback = (host: string): boolean => host === 'localhost' || host === '::1' || host.startsWith('127.');

/** Home routers hand out the first two ranges. The rest are more often a container bridge or a VPN. */
const LIKELY_PREFIXES = ['10.', '192.168.'];

const likelihood = (address: string): number => LIKELY_PREFIXES.findIndex((prefix) => address.startsWith(prefix));

/** The names by which a server that listens on `host` can be reached, starting with the best guess for a headset. */
export function reachableHosts(host: string, interfaces = networkInterfaces()): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const addresses = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return [...addresses.sort((a, b) => likelihood(b) - likelihood(a)), LOOPBACK];
}

export const urlFor = (scheme: 'http' | 'https', host: string, port: number): string =>
  `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
