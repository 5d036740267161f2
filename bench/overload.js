// Offers a server full rooms, a few a second, until it has been offered twice what one thread could run.

import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectionError } from '../src/net/transport/connection.ts';
import { DEFAULT_LIMITS } from '../src/server/online/limits.ts';
import { fillRoom, METERED, measureRooms } from './full-room.js';
import { report } from './report.js';
import { everyFrame, withServer } from './served.js';

const OFFER_MS = 200;
const SECONDS = 20;

await withServer({ ...METERED, args: [...METERED.args, '--max-load', `${DEFAULT_LIMITS.maxLoad}`] }, async (server) => {
  const read = async (route) => (await fetch(new URL(route, server.url))).text();
  const load = async () => Number((await read('metrics')).match(/^clangor_load (.*)/m)[1]);
  const rooms = [];
  const stop = everyFrame(75, () => rooms.map((room) => room.send()));
  let offered = 0;
  let overloaded = 0;
  async function offer() {
    try {
      rooms.push(await fillRoom(server.url, offered++));
    } catch (error) {
      if (!(error instanceof ConnectionError && error.kind === 'refused')) throw error;
      if (JSON.parse(await read('health')).status === 'overloaded') overloaded++;
    }
    await sleep(OFFER_MS);
  }
  while (overloaded === 0 || offered < (2 * rooms.length) / (await load())) await offer();

  let isMeasuring = true;
  const measuring = measureRooms(server, [...rooms], SECONDS).finally(() => {
    isMeasuring = false;
  });
  while (isMeasuring) await offer();
  report('rooms offered', offered, '');
  report('rooms taken', rooms.length, '');
  report("the thread's load", await load(), '', { atMost: 0.8 });
  report('refusals with the status overloaded', overloaded, '', { atLeast: 1 });
  report('the slowest room, while more were offered', (await measuring).hz, 'ticks a second', { atLeast: 59.5 });
  stop();
  for (const room of rooms) room.leave();
});
