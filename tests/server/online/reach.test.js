// A page and a server that are not at the same address.
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serverUrl, socketUrl } from '../../../src/net/transport/booking.ts';
import { listen } from '../../../src/server/listen.ts';
import { join } from '../../support/online.js';

async function standIn(answer) {
  const server = createServer(answer);
  onTestFinished(() => server.close());
  return { server, url: `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}/` };
}

const noServer = (words) => ({ kind: 'noServer', message: expect.stringContaining(words) });

test.each([
  [404, 'Not Found'],
  [405, ''],
  [200, '<!doctype html><title>Clangor</title>'],
  [200, '{"booking":true}'],
])('a static host that answers %i %j is no server', async (status, body) => {
  const host = await standIn((_, response) => response.writeHead(status).end(body));
  await expect(join(host, 'A')).rejects.toMatchObject(noServer('No Clangor server answers at 127.0.0.1'));
});

test('a port where nothing listens is no server, and neither is an address that is no URL', async () => {
  const host = await standIn();
  host.server.close();
  await expect(join(host, 'A')).rejects.toMatchObject(noServer('No Clangor server'));
  await expect(join({ url: 'localhost:8080' }, 'A')).rejects.toMatchObject(noServer('starts with https://'));
});

test('a proxy that passes requests on but not WebSockets is named as the cause', async () => {
  const booking = { code: 'A', seat: 'x', seatKeptSeconds: 60, path: 'rooms/a/b?sessionId=c' };
  const proxy = await standIn((_, response) => response.end(JSON.stringify({ booking })));
  await expect(join(proxy, 'A')).rejects.toMatchObject(noServer('no WebSocket could be opened'));
});

test("an https page is told that it cannot use an http server, unless that is on the player's own machine", () => {
  vi.stubGlobal('location', { protocol: 'https:' });
  onTestFinished(() => vi.unstubAllGlobals());
  expect(() => serverUrl('http://games.example/')).toThrow(/The server needs https too/);
  expect(serverUrl('http://localhost:8080').href).toBe('http://localhost:8080/');
});

test.each([
  ['https://games.example/clangor', undefined, 'wss://games.example/clangor/rooms/a'],
  ['http://games.example:443/?room=A', undefined, 'ws://games.example:443/rooms/a'],
  ['https://games.example/clangor/', '//two.example/2', 'wss://two.example/2/rooms/a'],
  ['http://games.example/', 'https://two.example/', 'wss://two.example/rooms/a'],
])('through %s, a room at %s is reached at %s', (server, address, url) => {
  expect(socketUrl(serverUrl(server), { address, path: 'rooms/a' })).toBe(url);
});
