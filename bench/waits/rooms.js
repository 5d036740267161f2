import { setTimeout as sleep } from 'node:timers/promises';
import { encodeRequest, Kind } from '../../src/net/wire/protocol.ts';
import { startServer } from '../../tests/support/built-game.js';
import { enterRoom } from '../served.js';
import { visiting } from './visit.js';

/** A host has about this long before anyone can have opened the link. */
const SETTLE_MS = 3000;
const WATCHED_MS = 5000;

let rooms = 0;

const join = (target, code) =>
  visiting(target, { query: `room=${code}`, loaded: ({ phase }) => phase !== 'menu' }, async (visit) => ({
    wait: visit.loadedMs,
    'longest task': await visit.longestSince(0),
  }));

/** Opens a room of bots on the largest arena, and starts it. */
async function hostSanctum(server, code, onBytes) {
  const host = await enterRoom(server.url, code, onBytes);
  host.send(encodeRequest({ type: 'rules', rules: { arena: 'sanctum', fillTo: 8 } }));
  host.send(encodeRequest({ type: 'start' }));
  return host;
}

async function joinFight(target) {
  const code = `WAIT${++rooms}`;
  const host = await hostSanctum(target.server, code, () => {});
  return join(target, code).finally(() => host.leave());
}

/** Snapshots leave 33 ms apart. */
async function firstRoom({ cli }) {
  const server = await startServer(cli, { ignoresLoad: false });
  try {
    await sleep(SETTLE_MS);
    const times = [];
    const host = await hostSanctum(
      server,
      'FIRST',
      (bytes) => bytes[0] === Kind.snapshot && times.push(performance.now()),
    );
    await sleep(WATCHED_MS);
    host.leave();
    return { 'longest gap between snapshots': Math.max(...times.slice(1).map((ms, at) => ms - times[at])) };
  } finally {
    await server.stop();
  }
}

export const ROOMS = {
  'joining a room, an empty one': { measure: (target) => join(target, `WAIT${++rooms}`) },
  'joining a room, a fight of 8 on sanctum': { measure: joinFight, isOwn: true },
  "a server's first room on sanctum": { measure: firstRoom, isOwn: true },
};
