// How online play is tied into the build, the development server and the command line.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join as joinPath } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { gameVersion } from '../../../scripts/vite/game-version.ts';
import { ROOT } from '../../support/built-game.js';
import { join, namesIn, until, useBuiltGame } from '../../support/online.js';

const game = useBuiltGame();

test('the version follows the rules, the wire and the content, and neither looks nor line endings', () => {
  const root = mkdtempSync(joinPath(tmpdir(), 'clangor-version-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(joinPath(root, path)), { recursive: true });
    writeFileSync(joinPath(root, path), text);
  };
  const changes = (path, text) => {
    const before = gameVersion(root);
    write(path, text);
    return gameVersion(root) !== before;
  };
  const counted = [
    'src/sim/math/a.ts',
    'src/match/frames/a.ts',
    'src/net/a.ts',
    'src/content/a.ts',
    'assets/weapons/a.json',
  ];
  for (const path of counted) write(path, 'one\ntwo\n');
  expect(counted.filter((path) => changes(path, 'one\r\ntwo\r\n'))).toEqual([]);
  expect(counted.filter((path) => changes(path, 'three\n'))).toEqual(counted);
  expect(
    ['src/render/a.ts', 'assets/palettes/a.json', 'src/sim/.DS_Store'].filter((path) => changes(path, '')),
  ).toEqual([]);
});

test('the development server has rooms on its own port, beside the site', async () => {
  const args = [joinPath(ROOT, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1', '--port', '0'];
  const vite = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, NODE_ENV: 'development' } });
  const exited = once(vite, 'exit');
  onTestFinished(() => vite.kill() && exited);
  let output = '';
  vite.stdout.on('data', (text) => {
    output += stripVTControlCharacters(`${text}`);
  });
  const [url] = await until(() => output.match(/http:\/\/127\S+\//), 30);
  // The first request waits for the rooms' code to load.
  expect((await fetch(`${url}health`)).status).toBe(200);
  await join({ url }, 'DEV', { name: 'Ada' });
  expect(namesIn(await join({ url }, 'DEV', { name: 'Bo' }))).toEqual(['Ada', 'Bo']);
  expect(await (await fetch(url)).text()).toContain('Clangor');
});

test('only serving loads Colyseus', async () => {
  const loads = async (...args) => {
    const options = { env: { ...process.env, NODE_DEBUG: 'esm' }, maxBuffer: 1 << 28 };
    const { stderr } = await promisify(execFile)(process.execPath, [game.cli, ...args], options).catch(
      (error) => error,
    );
    return stderr.includes('@colyseus');
  };
  expect([await loads('simulate'), await loads('judge'), await loads('--redis', 'wrong')]).toEqual([
    false,
    false,
    true,
  ]);
});
