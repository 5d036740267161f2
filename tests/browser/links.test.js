import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { served, test } from './rig/test.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const FOLDER = '/games/clangor/';

/** Any static host, with the site in a folder. `edit` may change a script on its way out. */
async function hostInFolder(edit = (script) => script) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = pathname.slice(FOLDER.length) || 'index.html';
    const body = pathname.startsWith(FOLDER) && (await readFile(join(served.site, file)).catch(() => null));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' });
    response.end(body && file.endsWith('.js') ? edit(`${body}`) : body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${FOLDER}`;
}

test('a link starts its match at once, with no menu in the way', async ({ open }) => {
  const game = await open('mode=stock&arena=ring&fighter=warden&weapon=sword&bots=3&seed=9', { phase: 'countdown' });
  expect((await game.snapshot()).fighters.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  expect(await game.page.getByRole('dialog').count()).toBe(0);
});

test('a snapshot has the promised fields, and changing it changes nothing', async ({ open }) => {
  const game = await open('mode=stock');
  const snapshot = await game.snapshot();
  expect(Object.keys(snapshot)).toEqual([
    'tick',
    'phase',
    'device',
    'you',
    'viewYaw',
    'fighters',
    'objects',
    'events',
    'secondsLeft',
    'wave',
    'link',
  ]);
  expect(Object.keys(snapshot.fighters[0]).join()).toBe(
    'id,team,bot,position,yaw,percent,stocks,points,stamina,grounded,name,fighter,weapon',
  );
  expect(snapshot.events.find(({ kind }) => kind === 'fight')).toMatchObject({ attacker: null, target: null });
  const held = snapshot.objects.filter(({ holder }) => holder === snapshot.you);
  expect(held.map(({ kind }) => kind).sort()).toEqual(['shield', 'sword']);
  expect(Object.keys(held[0]).join()).toBe('id,kind,holder,position');
  await game.page.evaluate(() => {
    const { fighters, events } = window.clangor.snapshot();
    fighters[0].position[0] = 99;
    events[0].kind = 'forged';
  });
  expect(await game.snapshot()).toEqual(snapshot);
});

for (const [query, message] of [
  ['mode=chess', /mode.*"chess".*training.*stock/],
  ['arena=<img src=x>', /arena.*"<img src=x>".*ring/],
  ['mode=stock&bots=many', /bots.*"many".*whole number/],
]) {
  test(`the link ?${query} is answered with its cause, the choices and a way to the title`, async ({ open }) => {
    const { page } = await open(query, { phase: 'menu' });
    expect(await page.getByRole('dialog').textContent()).toMatch(message);
    await page.getByRole('button', { name: 'Main menu' }).click();
    expect(await page.getByRole('button', { name: 'Fight', exact: true }).isVisible()).toBe(true);
  });
}

test('a wrong asset is named on the page', async ({ open }) => {
  const url = await hostInFolder((script) => script.replace('"prism"', '"blob"'));
  const { page } = await open('', { url, phase: null });
  expect(await page.getByRole('dialog').textContent()).toMatch(/cross.*shape.*box/);
});

test('the site plays from a folder of a static host, and a flat player fetches nothing of VR', async ({ open }) => {
  const game = await open('', { url: await hostInFolder() });
  await game.page.getByRole('button', { name: 'Fight', exact: true }).click();
  await game.step(10);
  expect((await game.snapshot()).phase).toBe('countdown');
  const fonts = await game.page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  expect(fonts).toEqual(['loaded']);

  const fetched = await game.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = fetched.filter((name) => name.endsWith('.js')).map((name) => name.split(FOLDER)[1]);
  const page = await readFile(join(served.site, 'index.html'), 'utf8');
  expect(scripts.filter((script) => !page.includes(script))).toEqual([]);
});
