// Installs the game as someone would who has no checkout, and uses what was installed.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { name, version } from '../../package.json';
import { ROOT, startServer } from '../support/built-game.js';
import { joinWithPacks, until } from '../support/online.js';
import { CORSAIR, heroIn, writeFolder } from '../support/packs.js';
import { buildRig } from '../support/rigs.js';

const folder = mkdtempSync(join(tmpdir(), 'clangor-install-'));
const repository = join(folder, 'repository');

/** What `npm test` has set would lead a second npm back to this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV$|VITEST|GIT_|CLANGOR_)/.test(key),
  ),
);

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, shell: process.platform === 'win32' })).stdout;

// The files as they are now, committed or not.
beforeAll(async () => {
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  await run(repository, 'git', 'init', '--quiet');
  await run(repository, 'git', 'add', '--all');
  await run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'All');
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const SOURCES = {
  async 'npm pack'() {
    symlinkSync(realpathSync(join(ROOT, 'node_modules')), join(repository, 'node_modules'), 'junction');
    await run(repository, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, `${name}-${version}.tgz`);
  },
  'a git URL': () => `git+${pathToFileURL(repository)}`,
};

test.for(Object.keys(SOURCES))(
  'installed from %s, clangor simulates, and serves a pack',
  { timeout: 400_000 },
  async (way) => {
    const home = join(folder, way.replaceAll(' ', '-'));
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await SOURCES[way]());
    expect(existsSync(join(home, 'node_modules', 'vite'))).toBe(false);

    const { matches } = JSON.parse(
      await run(home, 'npx', '--no', '--', 'clangor', 'simulate', '--stocks', '1', '--json'),
    );
    expect(matches).toMatchObject([{ winner: expect.any(Number), kos: [expect.anything()] }]);

    const pack = writeFolder(join(home, 'pirates'), { ...CORSAIR, ...heroIn(await buildRig()) });
    expect(existsSync(join(home, 'node_modules', name, 'schemas', 'fighters.schema.json'))).toBe(true);
    const server = await startServer(join(home, 'node_modules', name, 'dist', 'cli', 'clangor.js'), {
      args: ['--content', pack],
    });
    onTestFinished(server.stop);
    const page = await (await fetch(server.url)).text();
    const scripts = page.match(/assets\/[\w-]+\.js/g);
    expect(scripts).not.toBeNull();
    for (const file of [...scripts, 'manifest.webmanifest']) {
      expect([file, (await fetch(new URL(file, server.url))).status]).toEqual([file, 200]);
    }
    const guest = await joinWithPacks(server, 'HERE', { fighter: 'corsair', weapon: 'sabre' });
    guest.client.request({ type: 'rules', rules: { arena: 'jetty' } });
    guest.client.request({ type: 'start' });
    await until(() => !guest.room.round.lobby && guest.client.session.world.arena.id === 'jetty');
    const { world, you } = guest.client.session;
    expect(world.content.fighters[world.fighters[you].spec].name).toBe('Corsair');
  },
);
