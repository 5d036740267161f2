// Eight VR players in one room of the real server. Bytes are counted on the TCP stream, with WebSocket framing.
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS } from '../src/net/protocol.ts';
import { RoomClient } from '../src/net/room-client.ts';
import { listen } from '../src/server/listen.ts';
import { content } from '../tests/support/bout.js';
import { brawler, weaponFor } from './brawl.js';
import { report } from './report.js';
import { enterRoom, everyFrame, withServer } from './served.js';

const SECONDS = 20;

async function meteredRelay(serverUrl) {
  const counted = { up: 0, down: 0 };
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true });
    for (const [way, from, to] of [
      ['up', near, far],
      ['down', far, near],
    ]) {
      from.on('data', ({ length }) => Object.assign(counted, { [way]: counted[way] + length }));
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  return { counted, url: `http://127.0.0.1:${await listen(relay.unref(), '127.0.0.1', 0)}/` };
}

async function play(serverUrl, place) {
  const { url, counted } = await meteredRelay(serverUrl);
  const client = new RoomClient(content, (bytes) => connection.send(bytes), {
    onRoom() {},
    onSession() {},
    onNotice() {},
  });
  const connection = await enterRoom(url, 'BENCH', (bytes) => client.receive(bytes), weaponFor(place));
  const source = brawler(place + 1, () => client.session.world.fighters[client.session.you]);
  const stop = everyFrame(90, (seconds) => client.session?.advance(seconds, source));
  return { counted, leave: () => [stop(), connection.leave()] };
}

await withServer({}, async ({ url }) => {
  const players = [];
  for (let place = 0; place < MAX_PLAYERS; place++) players.push(await play(url, place));
  await sleep(3000);
  for (const { counted } of players) Object.assign(counted, { up: 0, down: 0 });
  const startMs = performance.now();
  await sleep(SECONDS * 1000);
  const most = (way) => Math.max(...players.map(({ counted }) => counted[way])) / (performance.now() - startMs);
  report('up, the busiest of 8 VR players', most('up'), 'kB/s', { atMost: 4 });
  report('down, the same', most('down'), 'kB/s', { atMost: 24 });
  for (const { leave } of players) leave();
});
