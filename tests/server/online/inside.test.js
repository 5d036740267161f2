// What cannot be caused or seen from outside, with the server in this process.
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { MAX_BACKLOG_BYTES } from '../../../src/net/room/broadcast.ts';
import { RoomHost } from '../../../src/net/room/room-host.ts';
import { listen } from '../../../src/server/listen.ts';
import { DEFAULT_LIMITS } from '../../../src/server/online/limits.ts';
import { startOnline } from '../../../src/server/online/online.ts';
import { book, HEALTHY_RATE, join, openSocket, snapshotRates, until } from '../../support/online.js';

const http = createServer();
const server = {};
const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
let online;
beforeAll(async () => {
  online = await startOnline(http, { limits: { ...DEFAULT_LIMITS, maxLoad: 100 } });
  http.on('request', online.handle);
  server.url = `http://127.0.0.1:${await listen(http, '127.0.0.1', 0)}/`;
});
afterAll(async () => {
  await online.close();
  http.close();
});

test.each(['advance', 'receive', 'leave'])("an exception in a room's %s closes that room only", async (method) => {
  const [victim, leaver, bystander] = await Promise.all([method, method, 'SAFE'].map((code) => join(server, code)));
  const real = RoomHost.prototype[method];
  vi.spyOn(RoomHost.prototype, method).mockImplementation(function (...details) {
    if (this.lobby.code === method.toUpperCase()) throw new Error(`a bug in ${method}`);
    return real.apply(this, details);
  });
  victim.client.request({ type: 'ready', ready: false });
  leaver.connection.leave();
  const [rate] = await snapshotRates([bystander], () => until(() => victim.trouble));
  expect(rate).toBeGreaterThan(HEALTHY_RATE);
  expect([victim.history, victim.trouble.message]).toEqual([['ended'], expect.stringContaining('fault on the server')]);
  const lines = stderr.mock.calls.map(([line]) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'error', message: `a bug in ${method}` }));
});

test('what a client leaves unread shows as its backlog, which then stops growing', async () => {
  const joined = vi.spyOn(RoomHost.prototype, 'join');
  const socket = await openSocket(server, (await book(server, 'UNREAD')).booking);
  const [, , peer] = joined.mock.lastCall;
  socket.pause();
  // The system's own buffers come first, and a room alone would take minutes to fill them.
  peer.send(new Uint8Array(1 << 25));
  const witness = await join(server, 'UNREAD');
  const backlogBytes = peer.backlogBytes;
  await until(() => witness.snapshots > 30);
  expect(backlogBytes).toBeGreaterThan(MAX_BACKLOG_BYTES);
  expect(peer.backlogBytes - backlogBytes).toBeLessThan(16);
});
