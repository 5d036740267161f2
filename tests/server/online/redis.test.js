import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../src/server/listen.ts';
import { runCli } from '../../support/built-game.js';
import { createPeer } from '../../support/datagrams.js';
import {
  book,
  HEALTHY_RATE,
  health,
  join,
  namesIn,
  snapshotRates,
  until,
  useBuiltGame,
  whileStarved,
} from '../../support/online.js';
import { findProgram, REDIS } from '../../support/programs.js';

const program = findProgram(REDIS);
const game = useBuiltGame();

const PASSWORD = 'hunter2';
const urlAt = (port, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;

async function freePort() {
  const server = createServer();
  const port = await listen(server, '127.0.0.1', 0);
  await once(server.close(), 'close');
  return port;
}

async function startRedis(wantedPort) {
  const port = wantedPort ?? (await freePort());
  const args = ['--port', port, '--bind', '127.0.0.1', '--requirepass', PASSWORD, '--save', '', '--dir', tmpdir()];
  const child = spawn(program, args);
  const exited = once(child, 'exit');
  const stop = () => child.kill('SIGKILL') && exited;
  onTestFinished(stop);
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  await until(() => output.includes('Ready to accept'));
  return { port, url: urlAt(port), stop, freeze: () => child.kill('SIGSTOP') };
}

async function expectOneLine(url, message) {
  const { status, stdout, stderr } = await runCli(game.cli, '--port', '0', '--redis', url);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
  expect(stderr).not.toContain('hunter');
}

test('a Redis that is missing, mute, something else or no URL gives one line, without the password', async () => {
  const standIn = (answer) => {
    const server = createServer((socket) => socket.on('error', () => {}).on('data', () => answer(socket)));
    onTestFinished(() => server.close());
    return listen(server, '127.0.0.1', 0);
  };
  await Promise.all([
    expectOneLine(urlAt(await freePort()), /cannot use Redis at 127\.0\.0\.1:\d+: ECONNREFUSED/),
    expectOneLine(urlAt(await standIn(() => {})), /does not answer/),
    expectOneLine(urlAt(await standIn((socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'))), /is not Redis/),
    expectOneLine(`:${PASSWORD}@127.0.0.1`, /--redis must be a URL/),
  ]);
});

describe.skipIf(!program)('with a real Redis', () => {
  const startPair = ({ url }) => Promise.all([game.serve('--redis', url), game.serve('--redis', url)]);

  test('a wrong password or database gives one line', async () => {
    const { port, url } = await startRedis();
    await expectOneLine(urlAt(port, 'hunter3'), /password is wrong/);
    await expectOneLine(`${url}/99`, /no database of that number/);
  });

  test('friends who ask two processes for one new code at once get one room', async () => {
    const servers = await startPair(await startRedis());
    const codes = ['A', 'B', 'C', 'D', 'E'];
    const players = await Promise.all(codes.flatMap((code) => [...servers, ...servers].map((at) => join(at, code))));
    await until(() => players.every(({ room }) => room.members.length === 4));
    const [first, second] = await Promise.all(servers.map(health));
    expect(first.rooms + second.rooms).toBe(codes.length);
  });

  test('an overloaded process has new rooms made by another, whose UDP port their players use', async () => {
    const { url } = await startRedis();
    const [busy, spare] = await Promise.all([
      game.serve('--redis', url, '--max-load', '95'),
      game.serve('--redis', url),
    ]);
    await join(busy, 'FIRST');
    await whileStarved(busy, async () => {
      const player = await join(busy, 'SECOND', { createPeer });
      await until(() => player.client.stats.transport === 'udp');
    });
    expect([await health(busy), await health(spare)]).toMatchObject([{ rooms: 1 }, { rooms: 1, connections: 1 }]);
  });

  test("when a process is killed its players are told, its codes come free, and the other's rooms play on", async () => {
    const [doomed, survivor] = await startPair(await startRedis());
    const owner = await join(doomed, 'DOOMED', { name: 'Ada' });
    const guest = await join(survivor, 'DOOMED', { name: 'Bo' });
    const stranger = await join(doomed, { kind: 'quick' });
    const bystander = await join(survivor, 'SAFE');
    expect([namesIn(guest), await health(doomed)]).toMatchObject([['Ada', 'Bo'], { rooms: 2, connections: 3 }]);

    const [rate] = await snapshotRates([bystander], async () => {
      await doomed.kill('SIGKILL');
      const [quick] = await Promise.all([join(survivor, { kind: 'quick' }), until(() => guest.trouble, 10)]);
      expect(quick.room.code).not.toBe(stranger.room.code);
    });
    expect(rate).toBeGreaterThan(HEALTHY_RATE);
    expect(guest.trouble).toMatchObject({ kind: 'lost', message: expect.stringContaining('room is no longer there') });
    expect([owner.history, bystander.history]).toEqual([['interrupted'], []]);
    expect(namesIn(await join(survivor, 'DOOMED', { name: 'Cy' }))).toEqual(['Cy']);
    expect(await survivor.kill('SIGTERM')).toBe(0);
    expect(survivor.logs().filter(({ level, event }) => level !== 'info' && event !== 'refused')).toEqual([]);
  });

  test('someone who joins while Redis is frozen is told that the rooms are out of reach', async () => {
    const redis = await startRedis();
    const [server] = await startPair(redis);
    redis.freeze();
    await expect(join(server, 'COLD')).rejects.toThrow(/cannot reach its rooms/);
  });

  test('rooms play on while Redis is down, and can be found again when it comes back empty', async () => {
    const redis = await startRedis();
    const [owner, other] = await startPair(redis);
    const player = await join(owner, 'LASTING', { name: 'Ada' });
    const haveStatus = async (wanted) =>
      (await Promise.all([owner, other].map(health))).every(({ status }) => status === wanted);
    await redis.stop();
    await until(() => haveStatus('no-redis'));
    await expect(join(other, 'LASTING')).rejects.toThrow(/cannot reach its rooms/);
    expect((await snapshotRates([player]))[0]).toBeGreaterThan(HEALTHY_RATE);

    const again = await startRedis(redis.port);
    await until(() => haveStatus('ok'));
    expect(namesIn(await join(other, 'LASTING', { name: 'Bo' }))).toEqual(['Ada', 'Bo']);

    await again.stop();
    expect(await owner.kill('SIGTERM')).toBe(0);
    await until(() => player.trouble);
    expect(player.trouble.kind).toBe('closed');
  });

  test("--public-address is where a process's rooms are reached, whichever process was asked", async () => {
    const { url } = await startRedis();
    const servers = await Promise.all([
      game.serve('--redis', url, '--public-address', 'one.example:8443/clangor'),
      game.serve('--redis', url),
    ]);
    for (const server of servers) {
      expect((await book(server, 'FAR')).booking.address).toBe('//one.example:8443/clangor');
    }
  });
});
