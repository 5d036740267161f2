import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { expect } from 'vitest';
import { listen } from '../../src/server/listen.ts';
import { openInVR } from './rig/headset.js';
import { served, test } from './rig/test.js';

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

test('a browser without VR never downloads it, nor does a solo player download online play', async ({ open }) => {
  const game = await open('mode=training');
  const fetched = await game.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => /\/(vr|online|three)-/.test(url))).toEqual([expect.stringContaining('/three-')]);
});

test("VR is a small download, without its library's emulator or model loader", () => {
  const assets = join(served.site, 'assets');
  const lazy = readdirSync(assets).filter((name) => name.endsWith('.js') && !/^(index|three|online)-/.test(name));
  expect(lazy).toContainEqual(expect.stringMatching(/^vr-/));
  expect(lazy.reduce((bytes, name) => bytes + statSync(join(assets, name)).size, 0)).toBeLessThan(80_000);
});

test('online play is a download of its own, and a modest one', () => {
  const assets = join(served.site, 'assets');
  const sizes = readdirSync(assets).flatMap((name) => (/^online-/.test(name) ? statSync(join(assets, name)).size : []));
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(220_000);
});
