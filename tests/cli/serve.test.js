import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { invitation } from '../../src/cli/serve.ts';
import { runCli, startServer } from '../support/built-game.js';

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

test('--lan serves HTTPS with the certificate that it keeps', async () => {
  const config = mkdtempSync(join(tmpdir(), 'clangor-config-'));
  onTestFinished(() => rmSync(config, { recursive: true }));
  const { url } = await serve({ args: ['--lan', '--host', '127.0.0.1'], env: { XDG_CONFIG_HOME: config } });
  const ca = readFileSync(join(config, 'clangor', 'lan.pem'));
  const reply = await new Promise((resolve, reject) => get(url, { ca }, resolve).on('error', reject));
  expect(reply.resume().statusCode).toBe(200);
});

test("the invitation to the network has a QR code, the URL and the way past the browser's warning", () => {
  expect(invitation('https://192.168.1.20:8080/')).toMatch(/[▀▄█]{5}.*https:\/\/192\.168\.1\.20:8080\/.*Advanced/s);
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
