import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CORSAIR, heroIn, like, renamed, writeFolder, zipped } from '../support/packs.js';
import { buildRig } from '../support/rigs.js';
import { test, testOnLinux } from './shell.js';

test('check gives a folder and its zip one hash, and says what it leaves out', async ({ folder, clangor }) => {
  const files = { ...CORSAIR, ...heroIn(await buildRig()), 'notes.txt': 'x' };
  writeFolder(join(folder, 'pirates'), files);
  writeFileSync(join(folder, 'pirates.zip'), await zipped(renamed(files, (path) => `pirates/${path}`)));
  const [loose, zip] = await Promise.all([clangor('check', 'pirates'), clangor('check', 'pirates.zip')]);
  expect(loose).toEqual({
    status: 0,
    stdout: expect.stringMatching(
      /^pirates is sound: 1 in abilities\/, 1 in arenas\/, 2 in fighters\/, 1 in models\/, 1 in weapons\/\. Its hash is \w{32}\.\n$/,
    ),
    stderr: 'clangor: warning: pirates: left out, as neither assets nor models: notes.txt\n',
  });
  expect(zip.stdout).toBe(loose.stdout);
});

test('a model by itself is a fighter, whether it is a file, or a download with no JSON', async ({
  folder,
  clangor,
}) => {
  const rig = await buildRig();
  writeFolder(folder, { 'Sir Rig.glb': rig, 'sir.fbx': 'x' });
  writeFileSync(join(folder, 'sir-rig.zip'), await zipped({ 'sir/scene.glb': rig, 'sir/license.txt': 'x' }));
  const [checked, played, refused] = await Promise.all([
    clangor('check', 'Sir Rig.glb'),
    clangor(...'simulate --content sir-rig.zip --fighter sir-rig --stocks 1'.split(' ')),
    clangor('check', 'sir.fbx'),
  ]);
  expect(checked.stdout).toMatch(/^Sir Rig is sound: 1 in fighters\/, 1 in models\//);
  expect(played.status).toBe(0);
  expect(refused.stderr).toBe('clangor: sir.fbx: it is an FBX; export it as glTF Binary (.glb)\n');
});

test('check, simulate and serve all give a line for each fault, and exit with 1', async ({ folder, clangor }) => {
  writeFolder(join(folder, 'p'), { ...heroIn('junk'), 'weapons/club.json': like('weapons/axe', { speed: 0 }) });
  const stderr =
    'clangor: p: weapons/club.json: speed cannot be 0; give a number from 0.25 to 4\n' +
    'clangor: p: fighters/hero.json: model cannot be models/hero.glb: it is not a glTF file, or is cut short or damaged\n' +
    'clangor: gone: cannot read it: there is no such file or folder\n';
  const flags = ['--content', 'p', '--content=gone'];
  for (const args of [
    ['check', 'p', 'gone'],
    ['simulate', ...flags],
    ['serve', '--port', '0', ...flags],
  ]) {
    expect(await clangor(...args)).toEqual({ status: 1, stdout: '', stderr });
  }
});

test('simulate plays packs that build on each other, and its replay is verified without them', async ({
  folder,
  clangor,
}) => {
  const { 'fighters/corsair.json': corsair, ...rest } = CORSAIR;
  writeFolder(join(folder, 'a'), rest);
  writeFolder(join(folder, 'b'), { 'fighters/corsair.json': corsair });
  const flags = '--content a --content b --fighter corsair --arena jetty --stocks 1 --record m.clangor --json';
  const [match] = JSON.parse((await clangor('simulate', ...flags.split(' '))).stdout).matches;
  expect(match.fighters[0]).toMatchObject({ fighter: 'corsair', weapon: 'sabre' });
  expect(JSON.parse((await clangor('replay', 'm.clangor', '--json')).stdout)).toMatchObject({
    arena: 'jetty',
    hash: match.hash,
    verified: true,
  });
});

testOnLinux('a link in a pack cannot reach the rest of the disk', async ({ folder, clangor }) => {
  writeFolder(folder, { 'private.png': 'x', ...renamed(CORSAIR, (path) => `p/${path}`) });
  mkdirSync(join(folder, 'p/models'));
  symlinkSync('../../private.png', join(folder, 'p/models/skin.png'));
  expect(await clangor('check', 'p')).toMatchObject({
    status: 1,
    stderr: 'clangor: p: models/skin.png is a link that leads out of the pack\n',
  });
});
