import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { findPrivateNetwork } from '../../../support/private-network.js';
import { CADDY, findProgram, NFT } from '../../../support/programs.js';
import { served } from '../../rig/test.js';

const wrapper = served && findPrivateNetwork();
const [caddy, nft] = [CADDY, NFT].map((program) => wrapper && findProgram(program));

test.skipIf(!caddy || !nft)(
  'behind Caddy a match plays over UDP that loses packets, plays on when UDP is cut, and returns to it',
  async ({ signal }) => {
    const folder = mkdtempSync(join(tmpdir(), 'clangor-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const programs = JSON.stringify({ chrome: served.chrome, cli: served.cli, caddy, nft });
    const [program, ...args] = [
      ...wrapper,
      process.execPath,
      join(import.meta.dirname, '../public-server.js'),
      programs,
    ];
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
    const { stdout } = await promisify(execFile)(program, args, { env, signal, killSignal: 'SIGKILL' });
    const { lossy, cut, restored, fallBackMs, ...rest } = JSON.parse(stdout);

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
