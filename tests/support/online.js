// Players on real sockets: the page's own connection and room client, and a bare socket that can send anything.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/sdk';
import { inject, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { runErrand } from '../../src/features/packs/errands.ts';
import { entryOf, Library } from '../../src/features/packs/library.ts';
import { GAME_VERSION } from '../../src/match/version.ts';
import { RoomClient } from '../../src/net/client/room-client.ts';
import { serverUrl, socketUrl } from '../../src/net/transport/booking.ts';
import { connect } from '../../src/net/transport/colyseus-connection.ts';
import { Channel } from '../../src/net/transport/joining.ts';
import { Kind } from '../../src/net/wire/protocol.ts';
import { content } from './bout.js';
import { startServer } from './built-game.js';
import { createStorage, IDENTITY } from './network.js';
import { openRelay } from './relay.js';

export { createStorage, IDENTITY };

export const until = (condition, seconds = 15) => vi.waitUntil(condition, { timeout: seconds * 1000, interval: 10 });

/** The built game. `serve` starts a server that lasts for one test. */
export function useBuiltGame() {
  const game = {
    cli: inject('cli'),
    async serve(...args) {
      const server = await startServer(game.cli, { args });
      onTestFinished(server.stop);
      return server;
    },
  };
  return game;
}

/** Joins as the page does, first sending the `own` packs and fetching the room's. `progress` lists what it was shown. */
export async function joinWithPacks(server, where, { own = [], ...identity } = {}) {
  const library = new Library();
  library.replace(
    'kept',
    own.map((pack) => entryOf('kept', pack)),
  );
  const progress = [];
  const screen = { follow: (doing) => ({ onProgress: (fraction) => progress.push([doing, fraction]) }) };
  let kit = { content: library.settle(), offer: library.offer };
  const errand = await join(server, where, { kit, watching: true }).then(
    (player) => player.connection.leave(),
    (error) => error.errand ?? Promise.reject(error),
  );
  if (errand) kit = await runErrand(library, new URL(server.url), errand, kit.offer, screen);
  return Object.assign(await join(server, where, { kit, ...identity }), { kit, progress });
}

/** A relay that lasts for one test. */
export async function startRelay(server) {
  const relay = await openRelay(server);
  onTestFinished(relay.close);
  return relay;
}

/** `where` is a code or a destination, and `kit` the packs to join with. Resolves once the player has a world to draw. They leave as the test ends. */
export async function join(
  server,
  where,
  { storage = null, sharedStorage = null, createPeer, kit = { content }, ...identity } = {},
) {
  const player = { snapshots: 0, history: [], trouble: null, storage };
  const client = new RoomClient(kit.content, (bytes) => player.connection?.send(bytes), {
    onRoom: (room) => Object.assign(player, { room, me: room.members[room.you] }),
    onSession() {},
    onNotice() {},
  });
  player.client = client;
  player.connection = await connect({
    server: server.url,
    destination: typeof where === 'string' ? { kind: 'code', code: where } : where,
    identity: { ...IDENTITY, ...identity },
    storage,
    sharedStorage,
    createPeer,
    packs: kit.offer,
    listener: {
      onBytes(bytes) {
        if (bytes[0] === Kind.snapshot) player.snapshots++;
        client.receive(player.damage?.(bytes) ?? bytes);
      },
      onInterrupted: () => player.history.push('interrupted'),
      onRestored: () => player.history.push('restored'),
      onTransport: (transport) => client.useTransport(transport),
      onEnded(trouble) {
        player.history.push('ended');
        player.trouble = trouble;
      },
    },
  });
  onTestFinished(() => player.connection.leave());
  await until(() => client.session || player.trouble);
  return player;
}

export const namesIn = ({ room }) => room.members.map(({ name }) => name);

/** Snapshots a second that each of `players` gets while `work` is done, and for a second at least. */
export async function snapshotRates(players, work) {
  const before = players.map(({ snapshots }) => snapshots);
  const startMs = performance.now();
  await Promise.all([work?.(), new Promise((resolve) => setTimeout(resolve, 1000))]);
  const seconds = (performance.now() - startMs) / 1000;
  return players.map(({ snapshots }, index) => (snapshots - before[index]) / seconds);
}

/** Of the 30 that are due. A busy machine makes some late. */
export const HEALTHY_RATE = 20;

export const health = async ({ url }) => (await fetch(new URL('health', url))).json();

export const joinRequest = (destination, more) =>
  JSON.stringify({ version: GAME_VERSION, destination, identity: IDENTITY, ...more });

export async function post({ url }, body, headers) {
  const response = await fetch(new URL('join', url), { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

export const book = (server, code, more) => post(server, joinRequest({ kind: 'code', code }, more));

/** A socket for a booking. Its `heard` is all that has come, and it takes its seat unless it is `mute`. */
export async function openSocket(server, booking, { mute = false, ...options } = {}) {
  const socket = new WebSocket(socketUrl(serverUrl(server.url), booking), options);
  onTestFinished(() => socket.terminate());
  socket.heard = [];
  socket.closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('message', (frame) => socket.heard.push(frame)).on('error', () => {});
  await Promise.race([once(socket, 'message'), socket.closed]);
  if (mute) return socket;
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  await until(() => socket.heard.length > 1);
  return socket;
}

/** Colyseus's frame for a message of the game's. */
export const gameFrame = (...bytes) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, Channel.game, ...bytes);

/** Lets a server run for only a fifth of the time, and does `work` once it says that it is overloaded. */
export async function whileStarved(server, work) {
  let isDone = false;
  const starving = (async () => {
    while (!isDone) {
      server.signal('SIGSTOP');
      await sleep(200);
      server.signal('SIGCONT');
      await sleep(50);
    }
  })();
  try {
    await until(async () => (await health(server)).status === 'overloaded');
    await work();
  } finally {
    isDone = true;
    await starving;
  }
}
