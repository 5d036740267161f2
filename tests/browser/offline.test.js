import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { listen } from '../../src/server/listen.ts';
import { createSiteHandler } from '../../src/server/site.ts';
import { served, testInFull as test } from './rig/test.js';

const BASE = '/games/clangor/';

/** A copy of the site under a sub-path. A test may answer any request first, by setting `intercept`. */
async function host(onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'clangor-offline-'));
  cpSync(served.site, folder, { recursive: true });
  const send = createSiteHandler(folder);
  const site = { folder, asked: [], intercept: () => false };
  const server = createServer((request, response) => {
    request.url = request.url.slice(BASE.length - 1);
    site.asked.push(request.url);
    if (!site.intercept(request, response)) send(request, response);
  });
  site.stop = () => server.close().closeAllConnections();
  site.url = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}${BASE}`;
  onTestFinished(() => {
    site.stop();
    rmSync(folder, { recursive: true });
  });
  return site;
}

/** Makes the site a later version, whose lesson is in another file. */
function release({ folder }, title) {
  const assets = join(folder, 'assets');
  const lesson = readdirSync(assets).find((name) => name.startsWith('lesson-'));
  renameSync(join(assets, lesson), join(assets, `lesson-${title}.js`));
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
  edit('index.html', (html) => html.replace(/<title>\w+/, `<title>${title}`));
  edit('sw.js', (code) =>
    code.replace(lesson, `lesson-${title}.js`).replace(/(index\.html",revision:")/, `$1${title}`),
  );
  return `assets/${lesson}`;
}

const click = (game, name) => game.page.getByRole('button', { name, exact: true }).click();
const statusOf = (game, path) => game.page.evaluate(async (url) => (await fetch(url)).status, path);
const isControlled = (game) => game.page.evaluate(() => navigator.serviceWorker.controller !== null);

async function openKept(open, site, options) {
  const game = await open('mode=training', { url: site.url, serviceWorkers: 'allow', ...options });
  expect(site.asked).not.toContain('/sw.js');
  await game.step(55, { hz: 10 });
  await game.stepUntil('the worker', () => isControlled(game), 1);
  return game;
}

test("once played, the game starts from any link with no network, in VR too, and leaves the server's routes alone", async ({
  open,
  onTestFinished,
}) => {
  const site = await host(onTestFinished);
  const game = await openKept(open, site, { vr: true });
  expect(readFileSync(join(site.folder, 'sw.js'), 'utf8')).not.toMatch(/url:"(assets\/)?(rapier|packs|importer)/);
  const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  for (const { src } of manifest.icons) expect(await statusOf(game, src)).toBe(200);
  site.intercept = ({ url }, response) => url === '/health' && response.end('well');
  await game.page.goto(`${site.url}health`);
  expect(await game.page.textContent('body')).toBe('well');

  site.stop();
  await game.page.goto(`${site.url}?mode=stock&bots=2`);
  await game.reach('countdown');
  await game.enterVR();
  await game.press('left', 'y-button');
  expect(await game.snapshot()).toMatchObject({ device: 'vr', phase: 'paused', fighters: { length: 3 } });
  // The physics is not kept until it has been used, and the game plays without it.
  game.faults.splice(0, Number.POSITIVE_INFINITY, ...game.faults.filter((fault) => !/rapier|favicon/.test(fault)));
});

test('a new version waits for the match and its replay, or is fetched at once for a server that demands it', async ({
  open,
  onTestFinished,
}) => {
  const site = await host(onTestFinished);
  const game = await openKept(open, site);
  const oldLesson = release(site, 'Second');
  const isWaiting = () => game.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await game.stepUntil('the new version', isWaiting, 1);
  await game.step(30, { hz: 10 });
  await game.page.keyboard.press('Escape');
  await game.step(30, { hz: 10 });
  expect([await isWaiting(), await game.page.title(), await statusOf(game, oldLesson)]).toEqual([true, 'Clangor', 200]);

  await click(game, 'Main menu');
  await game.step(30, { hz: 10 });
  expect([await isWaiting(), await game.page.title()]).toEqual([true, 'Clangor']);

  // A match that is left this soon is not listed under Replays, so there is nothing to lose.
  await game.page.goto(`${site.url}?mode=training`);
  await game.reach('fight');
  await game.page.keyboard.press('Escape');
  await game.step(30, { hz: 10 });
  expect([await isWaiting(), await game.page.title()]).toEqual([true, 'Clangor']);
  await click(game, 'Main menu');
  // The reload cuts short whatever is being asked of the page.
  const titleAfterFrames = () => game.step(5, { hz: 10 }).then(() => game.page.title(), String);
  await expect.poll(titleAfterFrames, { timeout: 30_000 }).toBe('Second');

  release(site, 'Third');
  site.intercept = ({ method }, response) =>
    method === 'POST' &&
    response.writeHead(409).end(JSON.stringify({ trouble: { kind: 'version', message: 'Too old.' } }));
  await game.page.goto(`${site.url}?room=ABCD`);
  expect(await game.page.title()).toBe('Second');
  await click(game, 'Reload');
  await expect.poll(() => game.page.title().catch(String), { timeout: 30_000 }).toBe('Third');
  game.faults.splice(0, Number.POSITIVE_INFINITY, ...game.faults.filter((fault) => !/409|favicon/.test(fault)));
});

test('the splash counts what has arrived, and offers to try again when a part does not', async ({
  open,
  onTestFinished,
}) => {
  const site = await host(onTestFinished);
  const game = await open('', { url: `${site.url}manifest.webmanifest`, phase: null });
  const held = [];
  site.intercept = ({ url }, response) => url.includes('/three-') && held.push(response);
  await game.page.goto(site.url, { waitUntil: 'commit' });
  const percent = async () => Number(await game.page.getByRole('progressbar').getAttribute('aria-valuenow'));
  await expect.poll(percent, { timeout: 30_000 }).toBeGreaterThan(65);
  expect(await percent()).toBeLessThan(90);

  site.intercept = () => false;
  for (const response of held) response.writeHead(503).end();
  await click(game, 'Try again');
  await game.page.getByRole('button', { name: 'Fight', exact: true }).waitFor();
  expect(game.faults.splice(0)).toContainEqual(expect.stringContaining('503'));
});
