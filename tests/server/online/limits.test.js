import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_PLAYERS, MAX_SPECTATORS } from '../../../src/net/wire/protocol.ts';
import { Callers, networkOf } from '../../../src/server/online/callers.ts';
import { DEFAULT_LIMITS, quotaOf } from '../../../src/server/online/limits.ts';
import { runCli } from '../../support/built-game.js';
import {
  book,
  HEALTHY_RATE,
  health,
  join,
  joinRequest,
  openSocket,
  post,
  snapshotRates,
  until,
  useBuiltGame,
} from '../../support/online.js';

const game = useBuiltGame();

const refusal = (words) => ({ kind: 'refused', message: expect.stringContaining(words) });

test('by default one address can fill four rooms at once', async () => {
  const server = await game.serve();
  const count = 4 * (MAX_PLAYERS + MAX_SPECTATORS);
  const seat = async (_, index) => openSocket(server, (await book(server, `PARTY${index % 4}`)).booking);
  await Promise.all(Array.from({ length: count }, seat));
  expect(await health(server)).toMatchObject({ rooms: 4, connections: count });
  await expect(join(server, 'PARTY5')).rejects.toMatchObject(refusal('players from your network'));
});

test('--max-rooms holds when many ask at once, leaves the rooms open to join, and frees as they close', async () => {
  const server = await game.serve('--max-rooms', '2');
  const tries = await Promise.allSettled(['A', 'B', 'C', 'D'].map((code) => join(server, code)));
  const [first, second, ...more] = tries.flatMap(({ value }) => value ?? []);
  expect([more, tries.flatMap(({ reason }) => reason ?? [])]).toMatchObject([[], Array(2).fill(refusal('many rooms'))]);
  await join(server, first.room.code);
  second.connection.leave();
  await until(async () => (await health(server)).rooms === 1);
  await join(server, 'E');
});

test('--max-connections holds against bookings made while there was still a place', async () => {
  const server = await game.serve('--max-connections', '2');
  const { booking } = await book(server, 'A');
  const [, leaver] = await Promise.all([join(server, 'A'), join(server, 'B')]);
  await expect(join(server, 'A')).rejects.toMatchObject(refusal('as many players as it can hold'));
  const late = await openSocket(server, booking, { mute: true });
  await late.closed;
  expect(`${late.heard}`).toContain('as many players as it can hold');
  leaver.connection.leave();
  await until(async () => (await health(server)).connections === 1);
  await join(server, 'A');
});

test.each([
  ['is ignored', [], 403],
  ['counts with --trust-proxy, by the address that the proxy added', ['--trust-proxy', '--host', '127.0.0.1'], 200],
])('one address may make only its share of the rooms; X-Forwarded-For %s', async (_, args, status) => {
  const server = await game.serve('--max-per-address', '4', ...args);
  const from = (addresses) => post(server, joinRequest({ kind: 'new' }), { 'X-Forwarded-For': addresses });
  expect((await from('192.0.2.1')).status).toBe(200);
  expect((await from('192.0.2.9, 192.0.2.1')).trouble).toMatchObject(refusal('Your network has as many rooms'));
  expect((await from('192.0.2.2')).status).toBe(status);
});

test("one address's unused bookings do not keep others out of a quick match", async () => {
  const server = await game.serve('--trust-proxy', '--host', '127.0.0.1');
  const from = async (address) =>
    (await post(server, joinRequest({ kind: 'quick' }), { 'X-Forwarded-For': address })).booking.code;
  const { room } = await join(server, { kind: 'quick' });
  for (let count = 0; count < 3 * MAX_PLAYERS; count++) await from('192.0.2.1');
  expect(await from('192.0.2.2')).toBe(room.code);
});

test('a flood of requests to join is refused, barely logged, and holds no room up', async () => {
  const server = await game.serve('--max-per-address', '8');
  const players = [await join(server, 'A'), await join(server, 'B')];
  const replies = [];
  const rates = await snapshotRates(players, async () => {
    while (replies.length < 600) replies.push(await book(server, 'A'));
  });
  expect(Math.min(...rates)).toBeGreaterThan(HEALTHY_RATE);
  expect(replies.filter(({ status }) => status === 429).length).toBeGreaterThan(500);
  expect(server.logs().length).toBeLessThan(500);
});

test('one address may hold only so many TCP sockets', async () => {
  const server = await game.serve('--max-per-address', '1');
  const { tcpSockets } = quotaOf({ maxPerAddress: 1 });
  const dial = () => connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  const sockets = Array.from({ length: tcpSockets + 3 }, () => dial().resume());
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  await until(() => sockets.filter(({ closed }) => closed).length >= 3, 5);
  expect(sockets.filter(({ closed }) => !closed)).toHaveLength(tcpSockets);
});

test('an address that has asked too often may ask again after a wait, and others may meanwhile', () => {
  const callers = new Callers(DEFAULT_LIMITS);
  while (callers.mayJoin('a', 0));
  expect([callers.mayJoin('b', 0), callers.mayJoin('a', 0), callers.mayJoin('a', 1000)]).toEqual([true, false, true]);
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:7:1:2:3:4', '2001:db8:0:7::/64'],
  ['2001:db8::7', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
])('%s is counted as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test.each([
  [['--max-rooms', '0'], /--max-rooms cannot be "0"; give a whole number/],
  [['--max-connections', 'lots'], /--max-connections cannot be "lots"/],
  [['--public-address', 'ftp://host'], /give host\[:port\]\[\/path\]/],
  [['--public-address', 'two words'], /give host\[:port\]\[\/path\]/],
])('clangor %j fails with one line', async (args, message) => {
  const { status, stderr } = await runCli(game.cli, ...args);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});
