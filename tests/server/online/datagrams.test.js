import { randomBytes } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { Channel } from '../../../src/net/transport/joining.ts';
import { decodeAnswer, encodeSignal } from '../../../src/net/transport/signalling.ts';
import { encodeRequest, Kind } from '../../../src/net/wire/protocol.ts';
import { listen } from '../../../src/server/listen.ts';
import { startServer } from '../../support/built-game.js';
import { createPeer, openUdpRelay } from '../../support/datagrams.js';
import { book, HEALTHY_RATE, join, openSocket, snapshotRates, until, useBuiltGame } from '../../support/online.js';

const game = useBuiltGame();

const transportOf = ({ client }) => client.stats.transport;
const untilOn = (transport, player, seconds) => until(() => transportOf(player) === transport, seconds);
const drop = () => {};

async function joinByUdp(server, code) {
  const relay = await openUdpRelay(server);
  onTestFinished(relay.close);
  const player = await join(server, code, { createPeer: relay.createPeer });
  await untilOn('udp', player);
  return Object.assign(player, { relay });
}

async function bindUdp(port = 0) {
  const socket = createSocket('udp4');
  onTestFinished(() => socket.close());
  await once(socket.bind(port, '127.0.0.1'), 'listening');
  return socket;
}

const OFFER = { ufrag: 'abcd', password: 'p'.repeat(24), fingerprint: Array(32).fill('AB').join(':') };
const signalFrame = (signal) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, Channel.signal, ...encodeSignal(signal));

test.each([['up'], ['down'], ['up', 'down']])('play falls back when UDP is cut (%s), and returns', async (...ways) => {
  const player = await joinByUdp(await game.serve(), 'CUT');
  const { packets } = player.relay;
  const [packetsBefore, snapshotsBefore] = [packets.down, player.snapshots];
  await until(() => player.snapshots > snapshotsBefore + 60);
  expect(packets.down - packetsBefore).toBeGreaterThan(40);

  for (const way of ways) player.relay[way] = drop;
  await untilOn('websocket', player, 2);
  expect((await snapshotRates([player]))[0]).toBeGreaterThan(HEALTHY_RATE);
  player.relay.restore();
  await untilOn('udp', player);
  expect(player.history).toEqual([]);
});

test('a channel that is gone for good is replaced, and a server with channels open still stops cleanly', async () => {
  const server = await game.serve();
  const player = await joinByUdp(server, 'ANEW');
  player.relay.peer.close();
  await untilOn('websocket', player);
  await untilOn('udp', player);
  expect(player.history).toEqual([]);
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('damaged, repeated, reordered and stray packets cost nobody their link', async () => {
  const server = await game.serve();
  const [victim, bystander] = [await joinByUdp(server, 'NOISE'), await joinByUdp(server, 'NOISE')];
  let count = 0;
  const mangle = (packet, send) => {
    const damaged = Buffer.from(packet);
    damaged[++count % packet.length] ^= 1 << (count % 8);
    send(count % 2 ? damaged : packet.subarray(0, count % packet.length));
    setTimeout(() => [send(packet), send(packet)], (count * 17) % 50);
  };
  Object.assign(victim.relay, { up: mangle, down: mangle });
  const stranger = await bindUdp();
  const rates = await snapshotRates([victim, bystander], async () => {
    for (let burst = 0; burst < 100; burst++, await sleep(20)) {
      for (let size = 0; size < 1400; size += 20)
        stranger.send(randomBytes(size), +new URL(server.url).port, '127.0.0.1');
    }
  });
  expect(Math.min(...rates)).toBeGreaterThan(HEALTHY_RATE);
  expect([victim.history, bystander.history]).toEqual([[], []]);
  await untilOn('udp', bystander);
});

test('a datagram that no page would send, or a flood of them, costs only its sender', async () => {
  const server = await game.serve();
  const bystander = await joinByUdp(server, 'BAD');
  const offences = [
    ({ channel }) => channel.send('text'),
    ({ channel }) => channel.send(Uint8Array.of(Kind.intents, 255, 255)),
    ({ channel }) => channel.send(encodeRequest({ type: 'start' })),
    ({ peer }) => peer.createDataChannel('another'),
    ({ channel }) => {
      for (let count = 0; count < 3000 && channel.readyState === 'open'; count++) channel.send(Uint8Array.of(0xff));
    },
  ];
  const offenders = await Promise.all(offences.map(() => joinByUdp(server, 'BAD')));
  const [rate] = await snapshotRates([bystander], async () => {
    for (const [index, offend] of offences.entries()) {
      try {
        offend(offenders[index].relay);
      } catch (error) {
        // A flood may be cut off before it is over.
        expect(error.message).toMatch(/closed|not open|Sending failed/i);
      }
    }
    await until(() => offenders.every(({ trouble }) => trouble));
  });
  expect(offenders.map(({ trouble }) => trouble.kind)).toEqual(offences.map(() => 'expelled'));
  expect([rate > HEALTHY_RATE, bystander.history]).toEqual([true, []]);
});

test('the server names only its own address, sends nothing to one that an offer names, and limits offers', async () => {
  const server = await game.serve();
  const named = await bindUdp();
  const heard = [];
  named.on('message', (packet) => heard.push(packet));
  const candidate = `candidate:0 1 udp 1 127.0.0.1 ${named.address().port} typ host`;
  const enter = async () => openSocket(server, (await book(server, 'OFFER')).booking);
  const [asker, injector, flooder] = [await enter(), await enter(), await enter()];

  asker.send(signalFrame({ ...OFFER, candidate, hosts: ['127.0.0.1'], port: named.address().port }));
  injector.send(signalFrame({ ...OFFER, ufrag: `abcd\r\na=${candidate}` }));
  for (let count = 0; count < 10; count++) flooder.send(signalFrame(OFFER));
  const frame = await until(() => asker.heard.find((each) => each[1] === Channel.signal));
  expect(decodeAnswer(frame.subarray(2))).toMatchObject({ hosts: ['127.0.0.1'], port: +new URL(server.url).port });
  await Promise.all([injector.closed, flooder.closed, sleep(1000)]);
  const reasons = server.logs().flatMap(({ event, reason }) => (event === 'expelled' ? reason : []));
  expect([heard, reasons.sort()]).toEqual([[], ['an unreadable offer', 'too many offers']]);
});

async function expectWebSocketsOnly(server, reason) {
  onTestFinished(server.stop);
  const player = await join(server, 'PLAIN', { createPeer });
  expect((await snapshotRates([player]))[0]).toBeGreaterThan(HEALTHY_RATE);
  expect(transportOf(player)).toBe('websocket');
  expect(server.logs()[0]).toMatchObject({ event: 'no-udp', reason: expect.stringContaining(reason) });
}

test('a server whose UDP port is taken says so, and plays over WebSockets', async () => {
  const probe = createServer();
  const port = await listen(probe, '127.0.0.1', 0);
  await bindUdp(port);
  await once(probe.close(), 'close');
  await expectWebSocketsOnly(await startServer(game.cli, { args: ['--port', `${port}`] }), 'cannot be opened');
});

test('so does one that cannot load the optional package', async () => {
  await expectWebSocketsOnly(await startServer(game.cli, { env: { NODE_OPTIONS: '--no-addons' } }), 'node-datachannel');
});
