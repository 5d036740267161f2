// Full rooms of VR players on one real server process, over sockets. The players neither predict nor draw, so that one
// more core can play them all.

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
import { report } from './report.js';
import { enterRoom, everyFrame, withServer } from './served.js';

const ROOMS = 25;
const SECONDS = 20;
/** How far ahead of the last snapshot the players send their intents, and how far behind it they claim to see. */
const LEAD_TICKS = 10;
const VIEW_TICKS = 2;

async function fillRoom(url, number) {
  const world = worldFor(content, parseSetup(content, { mode: 'training' }), MAX_PLAYERS);
  const snapshots = new SnapshotReader(world, 1, 0);
  const watch = (bytes) => {
    const snapshot = bytes[0] === Kind.snapshot && snapshots.read(bytes);
    if (snapshot) unpackFrame(world, snapshot.frame);
  };
  const players = [];
  for (const fighter of world.fighters) {
    const connection = await enterRoom(url, `R${number}`, fighter.id === 0 ? watch : () => {}, weaponFor(fighter.id));
    players.push({
      connection,
      source: brawler(number * MAX_PLAYERS + fighter.id, () => fighter),
      intent: createIntent(),
    });
  }
  let sentTick = 0;
  const send = () => {
    sentTick = Math.max(sentTick, world.tick);
    // Each intent is a message of its own, as it is from a headset.
    while (sentTick < world.tick + LEAD_TICKS) {
      sentTick++;
      for (const { connection, source, intent } of players) {
        source(intent);
        intent.seenTick = sentTick - LEAD_TICKS - VIEW_TICKS;
        connection.send(intentsFrom(sentTick, [intent], world.tick));
      }
      if (sentTick > world.tick + LEAD_TICKS - 2) break;
    }
  };
  return { world, players, send };
}

const meter = pathToFileURL(join(ROOT, 'bench', 'cpu-meter.js'));
const options = { args: ['--max-per-address', '400'], env: { NODE_OPTIONS: `--import ${meter}` } };

await withServer(options, async (server) => {
  const rooms = [];
  for (let number = 0; number < ROOMS; number++) rooms.push(await fillRoom(server.url, number));
  const stop = everyFrame(75, () => {
    for (const room of rooms) room.send();
  });
  const reading = () => ({
    ...server.logs().findLast((line) => 'cpuSeconds' in line),
    ms: performance.now(),
    ticks: rooms.map(({ world }) => world.tick),
  });
  await sleep(8000);
  const before = reading();
  await sleep(SECONDS * 1000);
  const after = reading();
  stop();
  for (const { connection } of rooms.flatMap(({ players }) => players)) connection.leave();

  const share = (after.cpuSeconds - before.cpuSeconds) / (after.seconds - before.seconds);
  const hz =
    Math.min(...after.ticks.map((tick, index) => tick - before.ticks[index])) / ((after.ms - before.ms) / 1000);
  report(`the slowest of ${ROOMS} full rooms`, hz, 'ticks a second', { atLeast: 59.5 });
  report('the server, on all its threads', 100 * share, '% of a core');
  report('full rooms that one core would hold at that cost', Math.floor((ROOMS * hz) / 60 / share), 'rooms', {
    atLeast: ROOMS,
  });
});
