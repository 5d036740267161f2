import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAME_VERSION } from '../../../src/match/version.ts';
import { CODE_ALPHABET, MADE_CODE_LENGTH } from '../../../src/net/transport/connection.ts';
import { MAX_PLAYERS, MAX_SPECTATORS } from '../../../src/net/wire/protocol.ts';
import { startServer } from '../../support/built-game.js';
import { book, health, join, joinRequest, namesIn, post, until, useBuiltGame } from '../../support/online.js';

const game = useBuiltGame();
let server;
beforeAll(async () => {
  server = await startServer(game.cli);
});
afterAll(() => server.stop());

const QUICK = { kind: 'quick' };
const many = (count, make) => Promise.all(Array.from({ length: count }, make));

test('friends who give one code, in any case, meet in one room and see each other move', async () => {
  const ada = await join(server, 'meet1', { name: 'Ada' });
  const bo = await join(server, 'MEET1', { name: 'Bo' });
  expect([bo.room.code, namesIn(bo)]).toEqual(['MEET1', ['Ada', 'Bo']]);

  const seen = () => ({ ...bo.client.session.world.fighters[ada.me.slot].position });
  const play = (player, moveForward) =>
    player.client.session.advance(0.01, (intent) => Object.assign(intent.controls, { moveForward }));
  play(bo, 0);
  const start = seen();
  await until(() => {
    play(ada, 1);
    play(bo, 0);
    return Math.hypot(seen().x - start.x, seen().z - start.z) > 0.5;
  });
  expect([ada.history, bo.history]).toEqual([[], []]);
});

test('however many ask for a new code at once, they get one room, and those beyond its size are told so', async () => {
  const size = MAX_PLAYERS + MAX_SPECTATORS;
  const players = await many(size, () => join(server, 'RUSH'));
  await until(() => players.every(({ room }) => room.members.length === size));
  await expect(join(server, 'RUSH')).rejects.toThrow(/This room is full/);
});

test.each(['', 'two words', 'ÅÄÖ', 'ſ', '../etc', 'A'.repeat(13)])('%j is refused as a code', async (code) => {
  const trouble = { kind: 'refused', message: expect.stringMatching(/1 to 12 letters \(A to Z\) and digits/) };
  await expect(join(server, code)).rejects.toMatchObject(trouble);
  expect((await book(server, code)).trouble).toEqual(trouble);
});

test('a new room has a code of its own that is easy to read out', async () => {
  const codes = (await many(3, () => join(server, { kind: 'new' }))).map(({ room }) => room.code);
  expect(new Set(codes).size).toBe(3);
  for (const code of codes) expect(code).toMatch(new RegExp(`^[${CODE_ALPHABET}]{${MADE_CODE_LENGTH}}$`));
});

test('quick match fills one public room before it makes another, and then picks the fullest with a slot', async () => {
  const own = await game.serve();
  const hidden = await join(own, 'HIDDEN');
  const players = await many(MAX_PLAYERS + 2, () => join(own, QUICK));
  const rooms = [...new Set(players.map(({ room }) => room.code))]
    .map((code) => players.filter(({ room }) => room.code === code))
    .sort((a, b) => b.length - a.length);
  expect(rooms.map(({ length }) => length)).toEqual([MAX_PLAYERS, 2]);

  const [full, sparse] = rooms;
  full.pop().connection.leave();
  full.pop().connection.leave();
  await until(() => full[0].room.members.length === MAX_PLAYERS - 2);
  expect((await join(own, QUICK)).room.code).toBe(full[0].room.code);

  full.find(({ me }) => me.host).client.request({ type: 'start' });
  await until(() => !full[0].room.round.lobby);
  expect((await join(own, QUICK)).room.code).toBe(sparse[0].room.code);
  expect(hidden.room.members.length).toBe(1);
});

test('when the host leaves the next in line is host, and when the last leaves the room closes', async () => {
  const first = await join(server, 'HEIR');
  const second = await join(server, 'HEIR');
  first.connection.leave();
  await until(() => second.me.host && second.room.members.length === 1);
  second.connection.leave();
  await until(() => server.logs().some(({ event, room }) => event === 'closed' && room === 'HEIR'));
  expect([first.history, second.history]).toEqual([[], []]);
});

test('a fighter that does not exist is refused with the choices, before a room is made for it', async () => {
  await expect(join(server, 'NOONE', { fighter: 'dragon' })).rejects.toThrow(/"dragon"; choose from .*warden/);
  expect(server.logs().filter(({ room }) => room === 'NOONE')).toEqual([]);
});

test('a page of another version is told to reload, whatever else it sends', async () => {
  const trouble = { kind: 'version', message: expect.stringContaining('Reload') };
  expect(await post(server, joinRequest(QUICK, { version: 'older' }))).toEqual({ status: 409, trouble });
  expect(await post(server, '{"version":"newer","where":7}')).toEqual({ status: 409, trouble });
});

test.each(['joinOrCreate/arena', 'create/arena', 'join/arena', 'joinById/x', 'reconnect/x', 'arena', ''])(
  "Colyseus's own /matchmake/%s is not served",
  async (route) => {
    const url = new URL(`matchmake/${route}`, server.url);
    const replies = await Promise.all([fetch(url), fetch(url, { method: 'POST', body: '{}' })]);
    expect(replies.map(({ status }) => status)).toEqual([404, 404]);
  },
);

test('a page on another origin may join and ask for health', async () => {
  const requests = [
    ['health', {}],
    ['join', { method: 'OPTIONS' }],
    ['join', { method: 'POST', body: '{}' }],
  ];
  for (const [route, options] of requests) {
    const { headers } = await fetch(new URL(route, server.url), options);
    expect(headers.get('access-control-allow-origin')).toBe('*');
  }
});

test('health gives the status, the version and the numbers of rooms and connections', async () => {
  const own = await game.serve();
  await Promise.all(['A', 'A', 'B'].map((code) => join(own, code)));
  expect(await health(own)).toEqual({ status: 'ok', version: GAME_VERSION, rooms: 2, connections: 3 });
});

test('the log is a JSON object a line, in which a name is only a value and no token shows', async () => {
  const name = '"}\n{"event":"x';
  const { booking } = await book(server, 'LOGGED');
  const player = await join(server, 'LOGGED', { name });
  player.connection.leave();
  const lines = () => server.logs().filter(({ room }) => room === 'LOGGED');
  await until(() => lines().length === 3);
  expect(lines()).toMatchObject([
    { level: 'info', event: 'opened' },
    { event: 'joined', name: '"} {"event":"x', address: '127.0.0.1', time: expect.any(String) },
    { event: 'left' },
  ]);
  expect(JSON.stringify(server.logs())).not.toContain(booking.seat);
});
