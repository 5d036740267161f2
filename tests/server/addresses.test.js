import { expect, test } from 'vitest';
import { reachableHosts, urlFor } from '../../src/server/addresses.ts';

const INTERFACES = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  docker0: [{ family: 'IPv4', address: '172.17.0.1', internal: false }],
  wlan0: [
    { family: 'IPv6', address: 'fe80::1', internal: false },
    { family: 'IPv4', address: '192.168.1.20', internal: false },
  ],
};

test('a headset is offered the home network before a container bridge', () => {
  expect(reachableHosts('0.0.0.0', INTERFACES)).toEqual(['192.168.1.20', '172.17.0.1', '127.0.0.1']);
});

test('a server on one address is reached by that address alone', () => {
  expect(reachableHosts('127.0.0.1', INTERFACES)).toEqual(['127.0.0.1']);
});

test('an IPv6 address is bracketed in a URL', () => {
  expect(urlFor('https', '::1', 8080)).toBe('https://[::1]:8080/');
});
