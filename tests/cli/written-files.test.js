import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test, testOnLinux } from './shell.js';

const RECORD = ['simulate', '--stocks', '1', '--record'];
const REPLAY = expect.stringMatching(/^CLANGOR/);

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

test.for([
  [['mine.json', 'mine-2.json'], 'mine.json and 1 more of the 3 files already exist; add --force to replace them'],
  [['mine-3.json'], 'mine-3.json already exists; add --force to replace it'],
])('with %j there, no match is played', async ([names, message], { folder, clangor }) => {
  for (const name of names) writeFileSync(join(folder, name), 'precious');
  const before = contentsOf(folder);
  expect(await clangor(...RECORD, 'mine.json', '--matches', '3', '--log', 'status')).toEqual({
    status: 1,
    stdout: '',
    stderr: `clangor: ${message}, or choose another name\n`,
  });
  expect(contentsOf(folder)).toEqual(before);
});

test('--force replaces the files of its matches, and no others', async ({ folder, clangor }) => {
  for (const name of ['a.json', 'a-2.json', 'a-3.json']) writeFileSync(join(folder, name), 'old');
  expect(await clangor(...RECORD, 'a.json', '--matches', '2', '--force')).toMatchObject({ status: 0, stderr: '' });
  expect(contentsOf(folder)).toEqual({ 'a.json': REPLAY, 'a-2.json': REPLAY, 'a-3.json': 'old' });
});

test.for([
  ['gone/a', 'gone/a: there is no such folder'],
  ['gone/', 'gone/: it is a folder'],
  ['a', 'a-2: it is a folder'],
])('--record %s is refused before any match, even with --force', async ([path, cause], { folder, clangor }) => {
  mkdirSync(join(folder, 'a-2'));
  expect(await clangor(...RECORD, path, '--matches', '2', '--force', '--log', 'status')).toEqual({
    status: 1,
    stdout: '',
    stderr: `clangor: cannot write ${cause}\n`,
  });
});

test('--force alone is said to have no effect', async ({ clangor }) => {
  expect((await clangor('simulate', '--stocks', '1', '--force')).stderr).toBe(
    'clangor: warning: --force has no effect without --record\n',
  );
});

testOnLinux('a write that fails leaves the old file whole, and the match is reported', async ({ folder, shell }) => {
  writeFileSync(join(folder, 'a'), 'a good replay');
  const { status, stdout, stderr } = await shell(`ulimit -f 4; clangor ${RECORD.join(' ')} a --force --json`);
  expect([status, stderr]).toEqual([1, 'clangor: cannot write a: the file is larger than the system allows\n']);
  expect(contentsOf(folder)).toEqual({ a: 'a good replay' });
  expect(JSON.parse(stdout).matches).toHaveLength(1);
});

testOnLinux('a link is followed, and the file keeps its permissions', async ({ folder, clangor }) => {
  writeFileSync(join(folder, 'real'), 'old');
  chmodSync(join(folder, 'real'), 0o600);
  symlinkSync('real', join(folder, 'link'));
  expect((await clangor(...RECORD, 'link')).status).toBe(1);
  await clangor(...RECORD, 'link', '--force');
  expect(contentsOf(folder)).toEqual({ link: REPLAY, real: REPLAY });
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(lstatSync(join(folder, 'real')).mode & 0o777).toBe(0o600);
});

testOnLinux('a pipe needs no --force, and stays a pipe', async ({ shell }) => {
  const script = `mkfifo p; clangor ${RECORD.join(' ')} p >/dev/null & clangor replay p && wait $! && test -p p`;
  expect(await shell(script)).toEqual({ status: 0, stdout: expect.stringContaining('Verified'), stderr: '' });
});

testOnLinux('a file that appears during the match is not replaced', async ({ folder, shell }) => {
  // The log fills the pipe, so the match cannot end until the reader goes on.
  const reader = '{ read -r; echo precious >a; cat >/dev/null; }';
  const { status, stderr } = await shell(`clangor ${RECORD.join(' ')} a --bots 8 --log position | ${reader}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^clangor: a already exists; add --force/)]);
  expect(contentsOf(folder)).toEqual({ a: 'precious\n' });
});

testOnLinux('a replay is recorded and verified within 2 GB of address space', async ({ shell }) => {
  const script = `ulimit -v 2000000; clangor ${RECORD.join(' ')} a && clangor replay a`;
  expect(await shell(script)).toEqual({ status: 0, stdout: expect.stringContaining('Verified'), stderr: '' });
});

testOnLinux('a certificate that cannot be written leaves no stub either', async ({ folder, shell }) => {
  const { status, stderr } = await shell(
    'ulimit -f 0; XDG_CONFIG_HOME=. clangor serve --lan --host 127.0.0.1 --port 0',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^clangor: cannot keep a certificate .*\n$/)]);
  expect(readdirSync(join(folder, 'clangor'))).toEqual([]);
});
