import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listen } from '../../src/server/listen.ts';
import { createSiteHandler } from '../../src/server/site.ts';

const SCRIPT = 'console.log("clang");\n'.repeat(20_000);
const folder = mkdtempSync(join(tmpdir(), 'clangor-site-'));
let server;
let port;

beforeAll(async () => {
  mkdirSync(join(folder, 'site/assets'), { recursive: true });
  writeFileSync(join(folder, 'site/index.html'), '<title>Clangor</title>');
  writeFileSync(join(folder, 'site/assets/game-1a2b.js'), SCRIPT);
  for (const name of ['sw.js', 'manifest.webmanifest']) writeFileSync(join(folder, 'site', name), '{}');
  writeFileSync(join(folder, 'site/.hidden'), 'private');
  writeFileSync(join(folder, 'site-notes.txt'), 'private');
  server = createServer(createSiteHandler(join(folder, 'site')));
  port = await listen(server, '127.0.0.1', 0);
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

// `fetch` would tidy the path and unpack the body before a test could see either.
async function get(path, headers = {}, method = 'GET') {
  const reply = await new Promise((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }, resolve).on('error', reject).end(),
  );
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

test('the page is served at the root, whatever the link asks of the game', async () => {
  const { status, headers, body } = await get('/?mode=stock&bots=1');
  expect([status, headers['content-type'], `${body}`]).toEqual([
    200,
    'text/html; charset=utf-8',
    '<title>Clangor</title>',
  ]);
});

test('hashed files are cached for good, and the page is checked every time', async () => {
  expect((await get('/assets/game-1a2b.js')).headers['cache-control']).toContain('immutable');
  const { headers } = await get('/');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await get('/', { 'If-None-Match': headers.etag })).status).toBe(304);
});

test('the service worker and the manifest are checked every time, or no new version would be found', async () => {
  const [worker, manifest] = await Promise.all([get('/sw.js'), get('/manifest.webmanifest')]);
  expect([worker, manifest].map(({ headers }) => headers['cache-control'])).toEqual(['no-cache', 'no-cache']);
  expect(manifest.headers['content-type']).toContain('application/manifest+json');
});

test('files are compressed only for a browser that asks', async () => {
  const packed = await get('/assets/game-1a2b.js', { 'Accept-Encoding': 'gzip, br' });
  expect(packed.body.length).toBeLessThan(SCRIPT.length / 10);
  expect(`${gunzipSync(packed.body)}`).toBe(SCRIPT);
  expect(`${(await get('/assets/game-1a2b.js')).body}`).toBe(SCRIPT);
});

test.each([
  '/../site-notes.txt',
  '/assets/../../site-notes.txt',
  '/%2e%2e/site-notes.txt',
  '/..%2fsite-notes.txt',
  '/..%5csite-notes.txt',
  '/.hidden',
  '/assets',
  '/assets/',
  '/%00',
  '/%',
  '/missing.js',
])('%s is not found', async (path) => {
  const { status, body } = await get(path, { 'Accept-Encoding': 'gzip' });
  expect([status, `${body}`]).toEqual([404, 'Not Found']);
});

test('a senseless range gets the whole file, and only reading is allowed', async () => {
  expect(`${(await get('/assets/game-1a2b.js', { Range: 'bytes=9-2' })).body}`).toBe(SCRIPT);
  expect((await get('/', {}, 'DELETE')).status).toBe(404);
});

test('a site that was never built is named, with what to do', () => {
  expect(() => createSiteHandler(join(folder, 'nowhere'))).toThrow(/no site in .*nowhere; run npm run build/);
});
