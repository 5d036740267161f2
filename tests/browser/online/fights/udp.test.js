import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { findPrivateNetwork } from '../../../support/private-network.js';
import { CADDY, findProgram, IP, NFT } from '../../../support/programs.js';
import { served } from '../../rig/test.js';

const wrapper = served && findPrivateNetwork();
const [caddy, nft] = [CADDY, NFT].map((program) => wrapper && findProgram(program));

/** Runs a script beside this folder in a network of its own, and returns what it printed. */
async function runPrivately(script, programs, signal) {
  const folder = mkdtempSync(join(tmpdir(), 'clangor-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const given = JSON.stringify({ chrome: served.chrome, cli: served.cli, ...programs });
  const [program, ...args] = [...wrapper, process.execPath, join(import.meta.dirname, '..', script), given];
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
  const { stdout } = await promisify(execFile)(program, args, { env, signal, killSignal: 'SIGKILL' });
  return JSON.parse(stdout);
}

test.skipIf(!wrapper)('with --lan a page over HTTPS and one over plain HTTP both play over UDP', async ({ signal }) => {
  const { url, walks, faults } = await runPrivately('lan-server.js', { ip: findProgram(IP) }, signal);
  expect([url, faults]).toEqual(['https://192.168.7.1:8080/', []]);
  expect(walks.map(({ transport }) => transport)).toEqual(['udp', 'udp']);
  for (const { metres } of walks) expect(metres).toBeGreaterThan(0.25);
});

test.skipIf(!caddy || !nft)(
  'behind Caddy a match plays over UDP that loses packets, plays on when UDP is cut, and returns to it',
  async ({ signal }) => {
    const { lossy, cut, restored, fallBackMs, ...rest } = await runPrivately(
      'public-server.js',
      { caddy, nft },
      signal,
    );

    expect([lossy, cut, restored].map(({ transport }) => transport)).toEqual(['udp', 'websocket', 'udp']);
    for (const { metres } of [lossy, cut, restored]) expect(metres).toBeGreaterThan(0.25);
    expect(lossy).toMatchObject({ pingMs: expect.any(Number), lossPercent: expect.any(Number) });
    // A link that was silent for 3 s would have been made anew.
    expect(fallBackMs).toBeLessThan(2000);
    expect(rest).toEqual({
      phase: 'fight',
      routes: { health: 200, metrics: 403 },
      events: ['opened', 'joined', 'joined'],
      faults: [],
    });
  },
);
