import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { expect } from 'vitest';
import { listen } from '../../src/server/listen.ts';
import { openInVR } from './rig/headset.js';
import { served, testInFull as test } from './rig/test.js';

const SUB_PATH = '/games/clangor';

test('the site works from a plain static host under a sub-path, VR and its controllers included', async ({
  open,
  onTestFinished,
}) => {
  const sendFile = serveStatic(served.site);
  const server = createServer((request, response) => {
    const refuse = () => response.writeHead(404).end();
    if (!request.url.startsWith(`${SUB_PATH}/`)) return refuse();
    request.url = request.url.slice(SUB_PATH.length);
    sendFile(request, response, refuse);
  });
  const port = await listen(server, '127.0.0.1', 0);
  onTestFinished(() => server.close());

  const game = await openInVR(open, 'mode=training', { url: `http://127.0.0.1:${port}${SUB_PATH}/` });
  await game.press('left', 'y-button');
  expect(await game.snapshot()).toMatchObject({ device: 'vr', phase: 'paused' });
});

test('the page is served under a policy that forbids eval, and a fight does not break it', async ({ open }) => {
  const policy = (await fetch(served.url)).headers.get('content-security-policy');
  expect(policy).toMatch(/^script-src 'self' 'wasm-unsafe-eval' 'sha256-[^']+';/);
  const init = (rig) => {
    rig.violations = [];
    addEventListener('securitypolicyviolation', ({ blockedURI }) => rig.violations.push(blockedURI));
  };
  const game = await open('mode=stock&bots=1', { init });
  await game.step(60);
  expect(await game.page.evaluate(() => window.rig.violations)).toEqual([]);
});

/** The gzipped size of the page and of all that it has fetched, by address. */
const downloadsOf = ({ page }) =>
  page.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, encodedBodySize }) => [name, encodedBodySize]),
  );

async function expectWithin(game, budgetBytes) {
  const downloads = new Map(await downloadsOf(game));
  const bytes = [...downloads.values()].reduce((sum, size) => sum + size, 0);
  expect(bytes, [...downloads].join('\n')).toBeLessThanOrEqual(budgetBytes);
  // three alone is more than this, so a measure that missed the scripts cannot pass.
  expect(bytes).toBeGreaterThan(80_000);
  return [...downloads.keys()];
}

test('a flat fight begins within 400 kB, with nothing of VR, online play, packs, the dojo, the lesson or the replay viewer', async ({
  open,
}) => {
  const fetched = await expectWithin(await open('mode=stock', { touch: true }), 400_000);
  expect(
    fetched.filter((url) =>
      /\/(vr|online|expedition|views|dojo|lesson|replays|packs|importer|importer.worker|sound|simplifier.worker|three)-/.test(
        url,
      ),
    ),
  ).toEqual([expect.stringContaining('/three-')]);
  expect(fetched).toContainEqual(expect.stringContaining('/workshop.worker-'));
});

test('a fight in VR begins within 850 kB', async ({ open }) => {
  expect(await expectWithin(await openInVR(open, 'mode=training'), 850_000)).toContainEqual(
    expect.stringContaining('/vr-'),
  );
});

test("VR is a small download, without its library's emulator or model loader", () => {
  const assets = join(served.site, 'assets');
  const lazy = readdirSync(assets).filter((name) => /^(vr|emulate)-/.test(name));
  expect(lazy).toContainEqual(expect.stringMatching(/^vr-/));
  expect(lazy.reduce((bytes, name) => bytes + statSync(join(assets, name)).size, 0)).toBeLessThan(100_000);
});

test('online play is a download of its own, and a modest one', () => {
  const assets = join(served.site, 'assets');
  const sizes = readdirSync(assets).flatMap((name) => (/^online-/.test(name) ? statSync(join(assets, name)).size : []));
  // Its script and its style sheet.
  expect(sizes).toHaveLength(2);
  expect(sizes[0] + sizes[1]).toBeLessThan(220_000);
});
