// VR players in one room of the real server. Bytes are counted on the TCP stream, with WebSocket framing.

import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_FIGHTERS, MAX_STOCKS } from '../src/match/setup.ts';
import { RoomClient } from '../src/net/client/room-client.ts';
import { MAX_PLAYERS } from '../src/net/wire/protocol.ts';
import { COOP } from '../src/sim/modes/mode.ts';
import { isInArena } from '../src/sim/state/fighter.ts';
import { content } from '../tests/support/bout.js';
import { START } from '../tests/support/network.js';
import { openRelay } from '../tests/support/relay.js';
import { brawler, weaponFor } from './brawl.js';
import { report } from './report.js';
import { enterRoom, everyFrame, withServer } from './served.js';

const SECONDS = 20;
/** Long enough for a countdown, and for a first wave to arrive. */
const WARM_UP_SECONDS = 8;

const ROOMS = [
  { name: '8 VR players', people: MAX_PLAYERS, downLimit: 14 },
  { name: '8 VR players and 8 bots', people: MAX_PLAYERS, rules: { mode: 'timed', fillTo: MAX_FIGHTERS } },
  { name: '4 VR players in a Siege', people: COOP.maxPlayers, rules: { mode: 'siege', stocks: MAX_STOCKS } },
];

async function play(serverUrl, code, slot) {
  const relay = await openRelay({ url: serverUrl });
  const client = new RoomClient(content, (bytes) => connection.send(bytes), {
    onRoom() {},
    onSession() {},
    onNotice() {},
  });
  const connection = await enterRoom(relay.url, code, (bytes) => client.receive(bytes), weaponFor(slot));
  const source = brawler(slot + 1, () => client.session.world.fighters[client.session.you]);
  const stop = everyFrame(90, (seconds) => client.session?.advance(seconds, source));
  return { client, counted: relay.bytes, leave: () => [stop(), connection.leave(), relay.close()] };
}

async function measure(url, code, { name, people, rules, downLimit }) {
  const players = [];
  for (let slot = 0; slot < people; slot++) players.push(await play(url, code, slot));
  await sleep(1000);
  if (rules) for (const request of [{ type: 'rules', rules }, START]) players[0].client.request(request);
  await sleep(WARM_UP_SECONDS * 1000);
  for (const { counted } of players) Object.assign(counted, { up: 0, down: 0 });
  const startMs = performance.now();
  await sleep(SECONDS * 1000);
  const most = (way) => Math.max(...players.map(({ counted }) => counted[way])) / (performance.now() - startMs);
  report(`up, the busiest of ${name}`, most('up'), 'kB/s', { atMost: 4 });
  report('down, the same', most('down'), 'kB/s', { atMost: downLimit });
  report('fighters in the arena at the end', players[0].client.session.world.fighters.filter(isInArena).length, '');
  for (const { leave } of players) leave();
}

await withServer({}, async ({ url }) => {
  for (const [number, room] of ROOMS.entries()) await measure(url, `BENCH${number}`, room);
});
