// VR players in one room of the real server. Bytes are those that TCP and UDP carry, so they include the framing
// of WebSockets, DTLS and SCTP, and SCTP's acknowledgements.

import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_FIGHTERS, MAX_STOCKS } from '../src/match/setup.ts';
import { RoomClient } from '../src/net/client/room-client.ts';
import { MAX_PLAYERS } from '../src/net/wire/protocol.ts';
import { COOP } from '../src/sim/modes/mode.ts';
import { isInArena } from '../src/sim/state/fighter.ts';
import { content } from '../tests/support/bout.js';
import { openUdpRelay } from '../tests/support/datagrams.js';
import { START } from '../tests/support/network.js';
import { openRelay } from '../tests/support/relay.js';
import { brawler, weaponFor } from './brawl.js';
import { report } from './report.js';
import { enterRoom, everyFrame, withServer } from './served.js';

const SECONDS = 15;
/** Long enough for a countdown, and for a first wave to arrive. */
const WARM_UP_SECONDS = 8;

/** As a datagram, each intent goes four times. */
const UP_LIMITS = { websocket: 4, udp: 16 };

const ROOMS = [
  { name: '8 VR players', people: MAX_PLAYERS, downLimit: 14 },
  { name: '8 VR players and 8 bots', people: MAX_PLAYERS, rules: { mode: 'timed', fillTo: MAX_FIGHTERS } },
  { name: '4 VR players in a Siege', people: COOP.maxPlayers, rules: { mode: 'siege', stocks: MAX_STOCKS } },
];

async function play(serverUrl, code, slot, transport) {
  const udp = await openUdpRelay({ url: serverUrl });
  const relay = await openRelay({ url: serverUrl });
  // A snapshot that comes together with the welcome is acknowledged before there is a connection.
  let connection = null;
  const client = new RoomClient(content, (bytes) => connection?.send(bytes), {
    onRoom() {},
    onSession() {},
    onNotice() {},
  });
  connection = await enterRoom(relay.url, code, (bytes) => client.receive(bytes), weaponFor(slot), {
    createPeer: transport === 'udp' ? udp.createPeer : undefined,
    onTransport: (now) => client.useTransport(now),
  });
  const source = brawler(slot + 1, () => client.session.world.fighters[client.session.you]);
  const stop = everyFrame(90, (seconds) => client.session?.advance(seconds, source));
  return {
    client,
    counted: [relay.bytes, udp.bytes],
    leave: () => [stop(), connection.leave(), relay.close(), udp.close()],
  };
}

async function measure(url, code, { name, people, rules, downLimit }, transport) {
  const players = [];
  for (let slot = 0; slot < people; slot++) players.push(await play(url, code, slot, transport));
  await sleep(1000);
  if (rules) for (const request of [{ type: 'rules', rules }, START]) players[0].client.request(request);
  await sleep(WARM_UP_SECONDS * 1000);
  for (const bytes of players.flatMap(({ counted }) => counted)) Object.assign(bytes, { up: 0, down: 0 });
  const startMs = performance.now();
  await sleep(SECONDS * 1000);
  const most = (way) =>
    Math.max(...players.map(({ counted: [tcp, udp] }) => tcp[way] + udp[way])) / (performance.now() - startMs);
  report(`up, the busiest of ${name}, on ${transport}`, most('up'), 'kB/s', { atMost: UP_LIMITS[transport] });
  report('down, the same', most('down'), 'kB/s', { atMost: downLimit });
  const carried = players.filter(({ client }) => client.stats.transport === transport);
  report(`players on ${transport} at the end`, carried.length, '', { atLeast: people });
  report('fighters in the arena at the end', players[0].client.session.world.fighters.filter(isInArena).length, '');
  for (const { leave } of players) leave();
}

await withServer({}, async ({ url }) => {
  for (const [number, room] of ROOMS.entries()) {
    for (const transport of ['udp', 'websocket']) await measure(url, `${transport}${number}`, room, transport);
  }
});
