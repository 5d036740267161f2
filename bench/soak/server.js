// Ten real minutes of the built server, with players who join, drop, return and leave while rooms open and close.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { content } from '../../tests/support/bout.js';
import { ROOT } from '../../tests/support/built-game.js';
import { report } from '../report.js';
import { everyFrame, withServer } from '../served.js';
import { reportGrowth } from './memory.js';
import { createVisitor } from './visitor.js';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
const VISITORS = 9;
const ROOMS = 3;
/** Newcomers go to other rooms after this long, so that the old ones empty. */
const GENERATION_MS = 60_000;
const COMPARED_MS = 2000;

const deeds = {};
const rounds = new Set();
const counts = { faults: 0, compared: 0, desyncs: 0 };
/** By room, round and tick: the state as the first visitor to get it pieced it together. */
const frames = new Map();

const observer = {
  deed(name) {
    deeds[name] = (deeds[name] ?? 0) + 1;
  },
  fault(error) {
    counts.faults++;
    console.error('  a visitor:', error);
  },
  snapshot({ room, session: { timeline } }) {
    const round = `${room.code} ${room.round.number}`;
    const key = `${round} ${timeline.newestTick}`;
    const first = frames.get(key);
    rounds.add(round);
    if (first) {
      counts.compared++;
      if (first.some((value, at) => value !== timeline.newest[at])) counts.desyncs++;
    } else {
      frames.set(key, timeline.newest.slice());
      setTimeout(() => frames.delete(key), COMPARED_MS).unref();
    }
  },
};

const meter = pathToFileURL(join(ROOT, 'bench', 'soak', 'heap-meter.js'));
const env = { NODE_OPTIONS: `--expose-gc --import ${meter}` };

await withServer({ env }, async (server) => {
  const beganMs = performance.now();
  const generation = () => Math.floor((performance.now() - beganMs) / GENERATION_MS);
  const visitors = await Promise.all(Array.from({ length: VISITORS }, (_, id) => createVisitor(server, id, observer)));
  const stop = everyFrame(60, (seconds) => {
    for (const visitor of visitors) visitor.frame(seconds);
  });
  // The server keeps each arena's navigation meshes. One that was first played late would look like a leak.
  await Promise.all(content.arenas.map((arena, at) => visitors[at].tour(arena)));
  const endMs = performance.now() + MINUTES * 60_000;
  await Promise.all(visitors.map((visitor, id) => visitor.roam(endMs, () => `G${generation()}R${id % ROOMS}`)));
  stop();
  await sleep(1000);

  const logs = server.logs();
  const errors = logs.filter(({ level }) => level === 'error');
  const { rooms, connections } = await (await fetch(new URL('health', server.url))).json();
  for (const error of errors) console.error('  the server:', error);
  const told = Object.entries(deeds).map(([deed, times]) => `${deed} ${times}`);
  console.log(`        ${MINUTES} minutes, ${rounds.size} rounds; ${told.join(', ')}`);
  report('errors, on the server and its clients', errors.length + counts.faults, '', { atMost: 0 });
  report('states compared between clients', counts.compared, '', { atLeast: 1000 * MINUTES });
  report('  that differed', counts.desyncs, '', { atMost: 0 });
  report('rooms and connections left at the end', rooms + connections, '', { atMost: 0 });
  const megabytes = logs.flatMap(({ heapMegabytes }) => heapMegabytes ?? []);
  reportGrowth("the server's heap", megabytes, 5);
});
