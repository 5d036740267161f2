import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SEAT_KEPT_SECONDS } from '../../../src/net/wire/protocol.ts';
import { startServer } from '../../support/built-game.js';
import {
  book,
  createStorage,
  health,
  join,
  namesIn,
  openSocket,
  startRelay,
  until,
  useBuiltGame,
} from '../../support/online.js';

const game = useBuiltGame();
let server;
beforeAll(async () => {
  server = await startServer(game.cli);
});
afterAll(() => server.stop());

const isDropped = (witness, name) => witness.room.members.some((member) => member.name === name && !member.connected);

test('a seat is kept for a minute', async () => {
  expect([SEAT_KEPT_SECONDS, (await book(server, 'MINUTE')).booking.seatKeptSeconds]).toEqual([60, 60]);
});

test('a link that breaks, even at once and again and again, comes back to the same seat', async () => {
  const relay = await startRelay(server);
  const player = await join(relay, 'BREAK', { name: 'Ada' });
  const witness = await join(server, 'BREAK', { name: 'Bo' });
  for (let breaks = 1; breaks <= 3; breaks++) {
    relay.cut();
    await until(() => player.history.length === 2 * breaks);
  }
  const { snapshots } = player;
  await until(() => player.snapshots > snapshots + 5);
  expect(player.history.join(' ')).toBe('interrupted restored '.repeat(3).trim());
  expect([player.me.slot, namesIn(witness)]).toEqual([0, ['Ada', 'Bo']]);
});

test('both ends notice a silent link within 5 s, and the seat is resumed; a player who only idles stays', async () => {
  const relay = await startRelay(server);
  const idler = await join(server, 'SILENT', { name: 'Bo' });
  const player = await join(relay, 'SILENT', { name: 'Ada' });
  relay.silence();
  await Promise.all([until(() => player.history.length > 0, 5), until(() => isDropped(idler, 'Ada'), 5)]);
  relay.restore();
  await until(() => player.history.length > 1 && !isDropped(idler, 'Ada'));
  expect([player.history, idler.history]).toEqual([['interrupted', 'restored'], []]);
  expect(namesIn(idler)).toEqual(['Bo', 'Ada']);
});

describe('a reloaded page', () => {
  test.each(['close', 'silence'])('gets its seat back in mid-match after its old link met with %s', async (fate) => {
    const relay = await startRelay(server);
    const before = await join(relay, { kind: 'new' }, { name: 'Ada', storage: createStorage() });
    const witness = await join(server, before.room.code, { name: 'Bo' });
    before.client.request({ type: 'start' });
    await until(() => !witness.room.round.lobby);
    relay[fate]();
    // The new page goes round the relay, which stays down so that the old one cannot come back by itself.
    const [[key, token]] = before.storage.items;
    const storage = createStorage({ items: [[key.replace(relay.url, server.url), token]] });
    const after = await join(server, before.room.code.toLowerCase(), { name: 'Ada', storage });
    expect([after.me.slot, after.room.round.lobby, namesIn(after)]).toEqual([0, false, ['Ada', 'Bo']]);
  });

  test('joins afresh if its storage is stale, damaged or forbidden', async () => {
    const forbid = () => {
      throw new Error('forbidden');
    };
    for (const getItem of [() => crypto.randomUUID(), () => '{damaged', forbid]) {
      const player = await join(server, 'STALE', { storage: { getItem, setItem: forbid, removeItem: forbid } });
      expect(player.me.connected).toBe(true);
    }
  });
});

test('a duplicated tab takes the seat over, and the original is told so and does not take it back', async () => {
  const original = await join(server, 'TWIN', { storage: createStorage() });
  const copy = await join(server, 'TWIN', { storage: createStorage(original.storage) });
  await until(() => original.trouble && copy.snapshots > 30);
  expect(original.trouble).toMatchObject({ kind: 'expelled', message: expect.stringContaining('another tab') });
  original.connection.leave();
  expect([original.history, copy.history, copy.room.members.length]).toEqual([['ended'], [], 1]);
});

test('the invitation in a new tab gets the seat of a tab that is hidden, and not of one that is playing', async () => {
  const tabOf = (sharedStorage) => join(server, 'REOPEN', { name: 'Ada', storage: createStorage(), sharedStorage });
  const browser = createStorage();
  const first = await tabOf(browser);
  const playing = setInterval(() => first.client.session.advance(0.016, () => {}), 16);
  await until(() => first.snapshots > 60);
  const second = await tabOf(createStorage(browser));
  expect(second.me.name).toBe('Ada 2');

  clearInterval(playing);
  const { snapshots } = first;
  await until(() => first.snapshots > snapshots + 90);
  const third = await tabOf(browser);
  expect([third.me.name, third.me.slot, third.room.members.length]).toEqual(['Ada', first.me.slot, 2]);
});

test('a player who is removed is told so, and quick match does not send them back', async () => {
  const host = await join(server, { kind: 'quick' });
  const guest = await join(server, { kind: 'quick' });
  host.client.request({ type: 'remove', member: guest.me.id });
  await until(() => guest.trouble);
  expect([guest.room.code, guest.trouble.message]).toEqual([host.room.code, 'The host has removed you from the room.']);
  expect((await join(server, { kind: 'quick' })).room.code).not.toBe(host.room.code);
});

test('a socket that turns up after its page has booked again does not take the seat', async () => {
  const { booking: early } = await book(server, 'LATE');
  const { booking: late } = await book(server, 'LATE', { seat: early.seat });
  const current = await openSocket(server, late);
  await (await openSocket(server, early, { mute: true })).closed;
  expect(current.readyState).toBe(current.OPEN);
});

test('a message that cannot be read brings the whole state anew, and a page that can read none gives up', async () => {
  const player = await join(server, 'GARBLE');
  player.damage = () => {
    player.damage = null;
    return Uint8Array.of(0xff);
  };
  await until(() => player.history.length === 2);
  expect(player.history).toEqual(['interrupted', 'restored']);
  player.damage = () => Uint8Array.of(0xff);
  await until(() => player.trouble);
  expect(player.trouble.message).toMatch(/Reload/);
});

test('when its time is up a seat is given up, its player is told, and a room with no seats closes', async () => {
  const brief = await game.serve('--seat-seconds', '1');
  const relay = await startRelay(brief);
  const player = await join(relay, 'BRIEF', { name: 'Ada', storage: createStorage() });
  await join(relay, 'ALONE');
  const witness = await join(brief, 'BRIEF', { name: 'Bo' });
  relay.close();
  await until(() => isDropped(witness, 'Ada'));
  await until(() => witness.room.members.length === 1 && player.trouble);
  expect([player.history, player.trouble.kind]).toEqual([['interrupted', 'ended'], 'lost']);
  const [seat] = player.storage.items.values();
  expect(await book(brief, 'BRIEF', { seat, resuming: true })).toMatchObject({ trouble: { kind: 'lost' } });
  expect(await health(brief)).toMatchObject({ rooms: 1, connections: 1 });
});

// Windows has no signals that a process can handle.
test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT'])(
  '%s closes every room with a notice, and exits with 0 though a link is dead and a booking is open',
  async (signal) => {
    const own = await game.serve();
    const relay = await startRelay(own);
    const players = await Promise.all([join(own, 'A'), join(own, 'B')]);
    await Promise.all([join(relay, 'A'), book(own, 'B')]);
    relay.silence();
    const startMs = performance.now();
    expect(await own.kill(signal)).toBe(0);
    expect(performance.now() - startMs).toBeLessThan(4000);
    await until(() => players.every(({ trouble }) => trouble));
    for (const { history, trouble } of players) {
      expect([history, trouble.kind, trouble.message]).toEqual([['ended'], 'closed', 'The server is shutting down.']);
    }
    expect(own.logs().filter(({ level }) => level !== 'info')).toEqual([]);
  },
);
