import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { expect, inject, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { invitation } from '../../src/cli/serve.ts';
import { runCli, startServer } from '../support/built-game.js';
import { book, join as joinRoom, openSocket } from '../support/online.js';

async function serve(options) {
  const server = await startServer(inject('cli'), options);
  onTestFinished(server.stop);
  return server;
}

test('by default the game is served on loopback, at the URL that is printed', async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('Clangor');
});

async function serveLan() {
  const config = mkdtempSync(join(tmpdir(), 'clangor-config-'));
  onTestFinished(() => rmSync(config, { recursive: true }));
  const { url } = await serve({ args: ['--lan', '--host', '127.0.0.1'], env: { XDG_CONFIG_HOME: config } });
  return { url, plainUrl: url.replace('https:', 'http:'), ca: readFileSync(join(config, 'clangor', 'lan.pem')) };
}

const statusOver = ({ url, ca }) =>
  new Promise((resolve, reject) => get(url, { ca }, (reply) => resolve(reply.resume().statusCode)).on('error', reject));

test('--lan serves HTTPS with the certificate that it keeps', async () => {
  expect(await statusOver(await serveLan())).toBe(200);
});

test('--lan serves a phone its page and its room with no certificate, and a headset its socket with one', async () => {
  const { url, plainUrl, ca } = await serveLan();
  expect(await (await fetch(plainUrl)).text()).toContain('Clangor');
  expect((await joinRoom({ url: plainUrl }, 'LAN')).trouble).toBeNull();
  const socket = await openSocket({ url }, (await book({ url: plainUrl }, 'LAN')).booking, { ca });
  expect([socket.url.slice(0, 4), socket.readyState]).toEqual(['wss:', socket.OPEN]);
});

test('--lan outlasts callers that hang up, reset or speak neither protocol', async () => {
  const server = await serveLan();
  for (const first of ['', '\x16', '\x16nonsense', '\0\0']) {
    for (const leave of ['end', 'resetAndDestroy']) {
      const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
      await once(socket.resume(), 'connect');
      socket.write(first, () => socket[leave]());
      await new Promise((resolve) => socket.on('close', resolve));
    }
  }
  expect(await statusOver(server)).toBe(200);
});

test("the invitation's QR code is of the plain address, and a headset is given HTTPS and the way past its warning", () => {
  const text = invitation('192.168.1.20', 8080);
  expect(text).toContain(renderUnicodeCompact('http://192.168.1.20:8080/', { border: 2 }));
  expect(text).toMatch(/headset.*https:\/\/192\.168\.1\.20:8080\/.*Advanced/s);
});

test('a port that is in use is named', async () => {
  const { port } = new URL((await serve()).url);
  const { status, stderr } = await runCli(inject('cli'), '--port', port);
  expect([status, stderr]).toEqual([1, `clangor: port ${port} is in use; choose another with --port\n`]);
});

test.each([
  [['fight'], /command cannot be "fight"; choose from serve/],
  [['--prot', '80'], /no option "--prot"; choose from --port, --host, --lan/],
  [['--constructor'], /no option "--constructor"/],
  [['--port'], /--port needs a value/],
  [['--port', '--lan'], /--port needs a value/],
  [['--host='], /--host needs a value/],
  [['--port', 'eighty'], /"eighty"; give a whole number from 0 to 65535/],
  [['--port', '-1'], /"-1"; give a whole number/],
  [['--port=65536'], /"65536"; give a whole number/],
  [['--lan=yes'], /--lan takes no value/],
  [['serve', '8080'], /no use for "8080"; it takes --port/],
])('clangor %j fails with one line', async (args, message) => {
  const { status, stdout, stderr } = await runCli(inject('cli'), ...args);
  expect(stderr).toMatch(message);
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([1, '', 1]);
});

test('every command that --help lists has a --help of its own', async () => {
  const commands = (await runCli(inject('cli'), '--help')).stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect(commands).toContain('serve');
  for (const command of commands) {
    const { status, stdout } = await runCli(inject('cli'), command, '--help');
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: clangor ${command}`)]);
  }
});

test('--version gives the version of the package', async () => {
  expect((await runCli(inject('cli'), '--version')).stdout).toBe(`${version}\n`);
});
