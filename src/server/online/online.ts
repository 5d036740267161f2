// Online play on a web server that is someone else's: the command line's, or Vite's.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { bakeArenas } from '../../ai/navigation/mesh.ts';
import { GAME_VERSION } from '../../match/version.ts';
import { JOIN_ROUTE } from '../../net/transport/joining.ts';
import { MAX_MESSAGE_BYTES } from '../../net/wire/protocol.ts';
import { reachableHosts, urlFor } from '../addresses.ts';
import { handlePack, PACK_URL } from '../packs/pack-route.ts';
import { PackStore } from '../packs/pack-store.ts';
import { ServedPacks } from '../packs/served-packs.ts';
import { vetInThread } from '../packs/vet-in-thread.ts';
import type { Vet } from '../packs/vetting.ts';
import { ArenaRoom, ROOM_NAME, type RoomServices, SOCKET_ROUTE, shuttingDown } from './arena-room.ts';
import { addressOf, Callers } from './callers.ts';
import { alone } from './cluster.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { reply } from './http.ts';
import { handleJoin } from './join-route.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { Load } from './load.ts';
import { colyseusLogger } from './log.ts';
import { Matchmaking } from './matchmaking.ts';
import { type Census, createMetrics } from './metrics.ts';
import { RoomLoop } from './room-loop.ts';
import { loadDatagrams, openUdpPort } from './udp-port.ts';

/** Closing waits no longer than this for Redis, or for players to read their notice. */
const CLOSING_MS = 1500;
const SOCKET_URL = new RegExp(`^/${SOCKET_ROUTE}/[\\w-]+/[\\w-]+\\?sessionId=[\\w-]+$`);

export interface OnlineSettings {
  /** The address of the UDP port, if not the HTTP server's. */
  readonly udpHost?: string;
  /** The paths of the server's own packs. */
  readonly content?: readonly string[];
  /** What reads packs, if not a thread of the built server's. */
  readonly vet?: Vet;
  readonly limits?: Limits;
  readonly trustProxy?: boolean;
  readonly redisUrl?: string;
  /** Where pages reach this very process. Without a scheme, it starts with `//`. */
  readonly publicAddress?: string;
}

export interface OnlineServer {
  /** Answers the routes of online play, and calls `next` for any other. */
  handle(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  /** Closes every room, with a notice to its members. */
  close(): Promise<void>;
}

/** Requests are answered in between. */
const BAKE_GAP_MS = 2;

function listeningAddress(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return urlFor('http', reachableHosts(address)[0], port).replace('http:', '');
}

function createTransport(server: Server): WebSocketTransport {
  const options = {
    noServer: true,
    // It sees to pings and pongs itself.
    WebSocket: GuardedSocket,
    pingInterval: 0,
    autoPong: false,
    // A message somewhat too large is let in, so that its sender can be told so.
    maxPayload: 2 * MAX_MESSAGE_BYTES,
  };
  const filter = ({ url = '', headers, socket }: IncomingMessage): boolean => {
    if (SOCKET_URL.test(url)) return true;
    // Node leaves an upgrade that nobody takes open for ever. Only Vite has another listener, for its own sockets.
    const isVites = server.listenerCount('upgrade') > 1 && headers['sec-websocket-protocol']?.startsWith('vite-');
    if (!isVites) socket.destroy();
    return false;
  };
  return new WebSocketTransport(options).attachToServer(server, { filter });
}

function censusOf({ rooms, callers }: RoomServices): Census {
  const udp = [...rooms].reduce((sum, room) => sum + room.membersOnUdp, 0);
  return { rooms: rooms.size, udp, websocket: callers.connections.total - udp };
}

/** Colyseus keeps its rooms in globals, so a process can run only one of these at a time. */
export async function startOnline(server: Server, settings: OnlineSettings = {}): Promise<OnlineServer> {
  const { limits = DEFAULT_LIMITS, trustProxy = false, redisUrl, publicAddress, vet = vetInThread } = settings;
  // A wrong asset is better named here than on a player's screen.
  const served = await ServedPacks.open(settings.content ?? [], vet);
  const cluster = redisUrl ? await (await import('./redis-cluster.ts')).joinRedis(redisUrl) : alone();
  const load = new Load(limits.maxLoad / 100);
  const services: RoomServices = {
    packs: new PackStore(served, vet, limits.maxPackMebibytes * 2 ** 20, () =>
      [...services.rooms].map(({ edition }) => edition),
    ),
    limits,
    rooms: new Set(),
    callers: new Callers(limits),
    load,
    metrics: createMetrics(load, () => censusOf(services)),
    udp: null,
    onRoom() {
      load.noteRoom();
      loop.wake();
    },
    addressFor: (asked) => publicAddress ?? (asked === matchMaker.processId ? undefined : listeningAddress(server)),
  };
  const loop = new RoomLoop(services);
  const { presence, driver } = cluster;
  const transport = createTransport(server);
  const colyseus = new Colyseus({ transport, presence, driver, logger: colyseusLogger, gracefullyShutdown: false });
  matchMaker.defineRoomType(ROOM_NAME, ArenaRoom, { services } as Parameters<ArenaRoom['onCreate']>[0]);
  await matchMaker.accept();

  const matchmaking = new Matchmaking(services, cluster);
  await matchmaking.listen();
  const { connections } = services.callers;
  let isClosing = false;

  const library = await loadDatagrams();
  const openUdp = (): void => {
    const { address, port } = server.address() as AddressInfo;
    if (library) services.udp = openUdpPort(library, { address: settings.udpHost ?? address, port });
  };
  if (server.listening) openUdp();
  else server.once('listening', openUdp);

  // Joining up the largest navigation mesh is one step of 30 ms, which a room would feel. Rooms finish the rest.
  const baking = bakeArenas(served.edition.content);
  const bakeWhileEmpty = (): void => {
    if (!isClosing && services.rooms.size === 0 && !baking.next().done) setTimeout(bakeWhileEmpty, BAKE_GAP_MS).unref();
  };
  bakeWhileEmpty();

  function handleHealth(response: ServerResponse): void {
    const status = isClosing ? 'closing' : !cluster.isReachable ? 'no-redis' : load.takesRooms ? 'ok' : 'overloaded';
    const counts = { rooms: services.rooms.size, connections: connections.total };
    reply(response, status === 'ok' ? 200 : 503, { status, version: GAME_VERSION, ...counts });
  }

  async function handleMetrics(response: ServerResponse): Promise<void> {
    const { registry } = services.metrics;
    const text = await registry.metrics();
    response.writeHead(200, { 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' }).end(text);
  }

  return {
    async handle(request, response, next) {
      const route = request.url?.split('?')[0];
      if (route === '/metrics') await handleMetrics(response);
      else if (PACK_URL.test(route ?? ''))
        await handlePack(request, response, addressOf(request, trustProxy), services.packs, services.callers);
      else if (route !== '/health' && route !== `/${JOIN_ROUTE}`) next();
      else if (request.method === 'OPTIONS') reply(response, 204);
      else if (route === '/health') handleHealth(response);
      else if (request.method !== 'POST') reply(response.setHeader('Allow', 'POST'), 405);
      else {
        const { status, body } = await handleJoin(request, addressOf(request, trustProxy), services, (ticket) =>
          isClosing ? Promise.reject(shuttingDown()) : matchmaking.book(ticket),
        );
        reply(response, status, body);
      }
    },

    async close() {
      isClosing = true;
      served.close();
      const deadlineMs = performance.now() + CLOSING_MS;
      // Colyseus would wait for Redis first, which may be down.
      for (const room of services.rooms) room.onBeforeShutdown();
      await Promise.race([colyseus.gracefullyShutdown(false), sleep(CLOSING_MS, null, { ref: false })]);
      while (connections.total > 0 && performance.now() < deadlineMs) await sleep(10);
      loop.stop();
      services.udp?.close();
    },
  };
}
