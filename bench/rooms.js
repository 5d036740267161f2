// The processor time of a full room, over each transport. With `CLANGOR_BESIDE=COMMIT`, also beside that commit's.

import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS } from '../src/net/wire/protocol.ts';
import { createPeer } from '../tests/support/datagrams.js';
import { roomCostAt } from './earlier-rooms.js';
import { fillRoom, METERED, measureRooms } from './full-room.js';
import { report } from './report.js';
import { everyFrame, withServer } from './served.js';

const ROOMS = 4;
const WARM_UP_SECONDS = 8;
const SECONDS = 20;

async function costOver(transport) {
  let cost;
  await withServer(METERED, async (server) => {
    const rooms = [];
    for (let number = 0; number < ROOMS; number++) {
      rooms.push(await fillRoom(server.url, number, transport === 'udp' ? createPeer : undefined));
    }
    const stop = everyFrame(75, () => rooms.map((room) => room.send()));
    await sleep(WARM_UP_SECONDS * 1000);
    const { hz, cores } = await measureRooms(server, rooms, SECONDS);
    const onUdp = rooms.flatMap(({ players }) => players).filter(({ isOnUdp }) => isOnUdp).length;
    stop();
    for (const room of rooms) room.leave();
    cost = (100 * cores) / ROOMS;
    report(`the slowest of ${ROOMS} full rooms on ${transport}`, hz, 'ticks a second', { atLeast: 59.5 });
    report('one room, on all threads', cost, '% of a core');
    if (transport === 'udp') report('players on udp at the end', onUdp, '', { atLeast: ROOMS * MAX_PLAYERS });
  });
  return cost;
}

const costs = { udp: await costOver('udp'), websocket: await costOver('websocket') };
const commit = process.env.CLANGOR_BESIDE;
if (commit) {
  const earlier = roomCostAt(commit, ROOMS);
  report(`one room at ${commit}`, earlier, '% of a core');
  for (const [transport, cost] of Object.entries(costs)) {
    report(`on ${transport}, against that`, cost / earlier, 'times', { atMost: 1 });
  }
}
