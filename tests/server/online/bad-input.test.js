// Each case runs beside two healthy players, one in the offender's room and one in another.
import { once } from 'node:events';
import { connect } from 'node:net';
import { Protocol } from '@colyseus/sdk';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { encodeRequest, Kind, MAX_MESSAGE_BYTES } from '../../../src/net/wire/protocol.ts';
import { startServer } from '../../support/built-game.js';
import {
  book,
  gameFrame,
  HEALTHY_RATE,
  IDENTITY,
  join,
  joinRequest,
  openSocket,
  post,
  snapshotRates,
  until,
  useBuiltGame,
} from '../../support/online.js';

const game = useBuiltGame();
let server;
beforeAll(async () => {
  server = await startServer(game.cli, { args: ['--max-per-address', '400'] });
});
afterAll(() => server.stop());

let rooms = 0;

async function harmlessly(misbehave) {
  const code = `ROOM${++rooms}`;
  const healthy = await Promise.all([join(server, code), join(server, `OTHER${rooms}`)]);
  const rates = await snapshotRates(healthy, () => misbehave(code, healthy[0]));
  expect(Math.min(...rates)).toBeGreaterThan(HEALTHY_RATE);
  expect(healthy.flatMap(({ history }) => history)).toEqual([]);
  expect(server.logs().filter(({ level }) => level === 'error')).toEqual([]);
}

const seated = async (code, options) => openSocket(server, (await book(server, code)).booking, options);

function dial(text) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  socket.resume().write(text);
  return new Promise((resolve) => socket.on('close', resolve));
}

const flood = (send) => (socket) => {
  for (let count = 0; count < 3000; count++) send(socket);
};
const sending = (frame) => (socket) => socket.send(frame);
const ready = encodeRequest({ type: 'ready', ready: false });
const rules = '{"type":"rules","rules":{"arena":"ring","stocks":1e999,"fillTo":2,"level":1}}';

test.each(
  Object.entries({
    'truncated messages': [gameFrame(), gameFrame(Kind.intents), gameFrame(...ready.subarray(0, 9))].map(sending),
    'oversized messages': [MAX_MESSAGE_BYTES + 1, 1 << 22].map((size) =>
      sending(Buffer.concat([gameFrame(Kind.intents), Buffer.alloc(size)])),
    ),
    'numbers that are not finite': [sending(gameFrame(Kind.request, ...Buffer.from(rules)))],
    'text, and frames that WebSocket forbids': [
      sending('hello'),
      sending(Buffer.from(gameFrame(...ready)).toString()),
      (socket) => socket.send(gameFrame(...ready), { mask: false }),
    ],
    "Colyseus's other messages": [
      [],
      [0xff],
      [Protocol.PING],
      [Protocol.ROOM_DATA, 0, 0xdd, 0xff, 0xff, 0xff, 0xff],
      [Protocol.ROOM_REQUEST, 1, 0xdb, 0xff],
      [Protocol.ROOM_INPUT_RELIABLE, 0xff],
      [Protocol.ROOM_DATA_BYTES, 0xdb, 0xff, 0xff, 0xff, 0x7f],
    ].map((bytes) => sending(Uint8Array.from(bytes))),
    'floods of messages, handshakes, pings or pongs': [
      flood(sending(gameFrame(...ready))),
      flood(sending(Uint8Array.of(Protocol.JOIN_ROOM))),
      flood((socket) => socket.ping()),
      flood((socket) => socket.pong()),
    ],
  }),
)('%s cost their senders their seats, and nobody else anything', async (_, offences) => {
  await harmlessly(async (code, witness) => {
    const sockets = await Promise.all(offences.map(() => seated(code)));
    await until(() => witness.room.members.length === offences.length + 1);
    for (const [index, offend] of offences.entries()) offend(sockets[index]);
    await Promise.all([until(() => witness.room.members.length === 1), ...sockets.map(({ closed }) => closed)]);
    const expulsions = server.logs().filter(({ event, room }) => event === 'expelled' && room === code);
    expect(expulsions).toHaveLength(offences.length);
  });
});

test('a page that is expelled is told why, and does not come back', async () => {
  const player = await join(server, 'TOLD');
  for (let count = 0; count < 100; count++) player.connection.send(ready);
  await until(() => player.trouble);
  expect([player.history, player.trouble.kind]).toEqual([['ended'], 'expelled']);
  expect(player.trouble.message).toMatch(/too many messages/);
});

test('requests to join that are garbage, too large or cut short are refused', async () => {
  const quick = { kind: 'quick' };
  const garbage = ['', 'null', '[]', '{"version":', '['.repeat(2000), Buffer.alloc(64, 0xff)];
  const wrong = [
    joinRequest({ kind: 'lobby' }),
    joinRequest(quick, { seat: '__proto__' }),
    joinRequest(quick, { identity: { ...IDENTITY, name: 7 } }),
    joinRequest(quick, { identity: null }),
  ];
  await harmlessly(async () => {
    for (const body of [...garbage, ...wrong]) {
      expect(await post(server, body)).toMatchObject({ status: 400, trouble: { kind: 'refused' } });
    }
    expect(await post(server, ' '.repeat(MAX_MESSAGE_BYTES + 1))).toMatchObject({ status: 413 });
    await dial(`POST /join HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n${'x'.repeat(1 << 22)}`);
    await dial('POST /join HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nnonsense\r\n');
  });
});

test('a socket without a booking, or with a used one, is closed', async () => {
  await harmlessly(async (code) => {
    const { booking } = await book(server, code);
    await openSocket(server, booking);
    const paths = ['', 'rooms/a/b', 'rooms/a/constructor?sessionId=a', booking.path.replace(/=.*/, '=__proto__')];
    for (const path of [...paths, booking.path]) {
      const socket = new WebSocket(server.url.replace('http', 'ws') + path).on('error', () => {});
      await new Promise((resolve) => socket.on('close', resolve));
    }
  });
});

test('whoever stops halfway in is cleared away, and holds no slot meanwhile', async () => {
  await harmlessly(async (code, witness) => {
    await Promise.all([book(server, 'UNUSED'), ...Array.from({ length: 30 }, () => book(server, code))]);
    const mute = await seated(code, { mute: true });
    const tcp = ['', 'GET / HTTP/1.1\r\n', 'POST /join HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{'].map(dial);
    expect((await join(server, code)).me.slot).toBe(1);
    await Promise.all([mute.closed, ...tcp]);
    await until(() => server.logs().some(({ event, room }) => event === 'closed' && room === 'UNUSED'));
    expect([witness.room.members.length, mute.heard.length]).toEqual([2, 1]);
  });
});

test('a client that stops reading is cut off, though it goes on sending pings and pongs', async () => {
  await harmlessly(async (code, witness) => {
    const socket = await seated(code);
    const [challenge] = await once(socket, 'ping');
    socket.pause();
    const chatter = setInterval(() => {
      socket.ping();
      socket.pong(challenge);
    }, 50);
    onTestFinished(() => clearInterval(chatter));
    await until(() => witness.room.members[1]?.connected === false, 6);
  });
});
