import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../src/server/online/limits.ts';
import { Load } from '../../../src/server/online/load.ts';
import { createPeer } from '../../support/datagrams.js';
import { book, health, join, until, useBuiltGame, whileStarved } from '../../support/online.js';

const game = useBuiltGame();

const LIMIT = DEFAULT_LIMITS.maxLoad / 100;

/** Offers a full room on every step for a minute, each of which takes `cost` of the thread from a second later on. */
function offerRooms(cost, roomsAStep) {
  const load = new Load(LIMIT);
  const madeAt = [];
  let most = 0;
  for (let step = 0; step < 240; step++) {
    for (let each = 0; each < roomsAStep && load.takesRooms; each++) {
      load.noteRoom();
      madeAt.push(step);
    }
    const busy = cost * madeAt.filter((at) => step - at >= 4).length;
    load.sample(0.25, Math.min(1, busy), madeAt.length, 8 * madeAt.length);
    most = Math.max(most, busy);
  }
  return most;
}

test.each([
  [0.01, 100],
  [0.04, 100],
  [0.04, 1],
  [0.08, 1],
])('rooms that cost %f each, offered %i at a time, fill the thread well but never wholly', (cost, roomsAStep) => {
  expect(offerRooms(cost, roomsAStep)).toBeGreaterThan(0.5);
  expect(offerRooms(cost, roomsAStep)).toBeLessThan(0.9);
});

test('one stall, however long, is no overload', () => {
  const load = new Load(LIMIT);
  load.noteGap(30);
  load.sample(30, 1, 1, 2);
  expect(load.takesRooms).toBe(true);
});

test('a starved server says so, turns newcomers away but not its own, and recovers', async () => {
  const server = await game.serve('--max-load', '95');
  await join(server, 'OTHER');
  const [seat] = Object.values((await join(server, 'OWN', { storage: recorder() })).storage.kept);
  await whileStarved(server, async () => {
    const busy = { trouble: { kind: 'refused', message: expect.stringContaining('busy') } };
    expect((await fetch(new URL('health', server.url))).status).toBe(503);
    expect([await book(server, 'NEW'), await book(server, 'OWN')]).toMatchObject([busy, busy]);
    expect(await book(server, 'OWN', { seat, resuming: true })).toMatchObject({ booking: { code: 'OWN' } });
  });
  await until(async () => (await health(server)).status === 'ok');
  expect(await book(server, 'NEW')).toMatchObject({ status: 200 });
});

function recorder(kept = {}) {
  return { kept, getItem: () => null, setItem: (key, text) => Object.assign(kept, { [key]: text }), removeItem() {} };
}

test('the metrics tell of ticks, rooms, transports and loss, and of no code, name or address', async () => {
  const server = await game.serve();
  await Promise.all([join(server, 'SECRET', { name: 'Adalind', createPeer }), join(server, 'SECRET')]);
  const read = async () => (await fetch(new URL('metrics', server.url))).text();
  const wanted = [/^clangor_members\{transport="udp"\} 1$/m, /^clangor_loss_ratio_count [1-9]/m];
  const text = await until(() => read().then((each) => wanted.every((line) => line.test(each)) && each));
  expect(text).toMatch(/^clangor_rooms 1$/m);
  expect(text).toMatch(/^clangor_members\{transport="websocket"\} 1$/m);
  expect(text).toMatch(/^clangor_tick_seconds_count [1-9]\d+$/m);
  expect(text).not.toMatch(/SECRET|Adalind|127\.0\.0/);
});
