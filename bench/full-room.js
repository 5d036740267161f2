// Full rooms of VR players on a real server. The players neither predict nor draw, so that one more core can play them all.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { unpackFrame } from '../src/match/frames/frame.ts';
import { worldFor } from '../src/match/rules.ts';
import { parseSetup } from '../src/match/setup.ts';
import { Kind, MAX_PLAYERS } from '../src/net/wire/protocol.ts';
import { SnapshotReader } from '../src/net/wire/snapshot-wire.ts';
import { createIntent } from '../src/sim/intent.ts';
import { content } from '../tests/support/bout.js';
import { ROOT } from '../tests/support/built-game.js';
import { intentsFrom } from '../tests/support/wire.js';
import { brawler, weaponFor } from './brawl.js';
import { enterRoom } from './served.js';

/** How far ahead of the last snapshot the players send their intents, and how far behind it they claim to see. */
const LEAD_TICKS = 10;
const VIEW_TICKS = 2;
/** How many intents a page puts in each datagram. */
const DATAGRAM_INTENTS = 4;

/** With `createPeer` they play over UDP. Rejects if the server turns any of them away. */
export async function fillRoom(url, number, createPeer) {
  const world = worldFor(content, parseSetup(content, { mode: 'training' }), MAX_PLAYERS);
  const snapshots = new SnapshotReader(world, 1, 0);
  const watch = (bytes) => {
    const snapshot = bytes[0] === Kind.snapshot && snapshots.read(bytes);
    if (snapshot) unpackFrame(world, snapshot.frame);
  };
  const players = [];
  const leave = () => players.map(({ connection }) => connection.leave());
  for (const fighter of world.fighters) {
    const player = { source: brawler(number * MAX_PLAYERS + fighter.id, () => fighter), intents: [], isOnUdp: false };
    const onTransport = (transport) => Object.assign(player, { isOnUdp: transport === 'udp' });
    const onBytes = fighter.id === 0 ? watch : () => {};
    const entering = enterRoom(url, `R${number}`, onBytes, weaponFor(fighter.id), { createPeer, onTransport });
    player.connection = await entering.catch((error) => {
      leave();
      throw error;
    });
    players.push(player);
  }
  let sentTick = 0;
  const send = () => {
    sentTick = Math.max(sentTick, world.tick);
    // Each tick has a message of its own, as it has from a headset.
    while (sentTick < world.tick + LEAD_TICKS) {
      sentTick++;
      for (const { connection, source, intents, isOnUdp } of players) {
        const intent = intents.length < DATAGRAM_INTENTS ? createIntent() : intents.shift();
        source(intent);
        intent.seenTick = sentTick - LEAD_TICKS - VIEW_TICKS;
        intents.push(intent);
        const sent = isOnUdp ? intents : [intent];
        connection.send(intentsFrom(sentTick - sent.length + 1, sent, world.tick));
      }
      if (sentTick > world.tick + LEAD_TICKS - 2) break;
    }
  };
  return { world, players, send, leave };
}

/** The server's options for many players from one address, with its processor time in its log. */
export const METERED = {
  args: ['--max-per-address', '4000', '--max-connections', '4000', '--max-rooms', '500'],
  env: { NODE_OPTIONS: `--import ${pathToFileURL(join(ROOT, 'bench', 'cpu-meter.js'))}` },
};

/** The slowest room's ticks a second, and the fraction of a core that all the server's threads use. */
export async function measureRooms(server, rooms, seconds) {
  const reading = () => ({
    ...server.logs().findLast((line) => 'cpuSeconds' in line),
    ms: performance.now(),
    ticks: rooms.map(({ world }) => world.tick),
  });
  const before = reading();
  await sleep(seconds * 1000);
  const after = reading();
  const ticks = Math.min(...before.ticks.map((tick, index) => after.ticks[index] - tick));
  return {
    hz: ticks / ((after.ms - before.ms) / 1000),
    cores: (after.cpuSeconds - before.cpuSeconds) / (after.seconds - before.seconds),
  };
}
