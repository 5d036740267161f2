import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, inject, onTestFinished } from 'vitest';
import { fixture, rewritten } from '../replay/recorded.js';
import { test, testOnLinux } from './shell.js';

const ENDLESS = 'simulate --stocks 1 --matches 100000';

testOnLinux('a log stops when its reader leaves', async ({ shell }) => {
  const { status, stdout, stderr } = await shell(`clangor ${ENDLESS} --log status | head -1`);
  expect([status, JSON.parse(stdout).match, stderr]).toEqual([0, 1, '']);
});

testOnLinux.for([`${ENDLESS} --log position`, 'simulate --stocks 1', 'judge c c', 'replay r', '--help', 'judge -h'])(
  '%s onto a full disk fails in one line',
  async (command, { folder, shell }) => {
    writeFileSync(join(folder, 'c'), fixture('chop.json'));
    writeFileSync(join(folder, 'r'), fixture('duel-1.clangor'));
    expect(await shell(`clangor ${command} >/dev/full`)).toMatchObject({
      status: 1,
      stderr: 'clangor: cannot write the output: the disk is full\n',
    });
  },
);

testOnLinux('output that fits only in part is not taken for success', async ({ shell }) => {
  expect(await shell('ulimit -f 1; clangor simulate --stocks 1 --matches 4 --json >out')).toMatchObject({
    status: 1,
    stderr: 'clangor: cannot write the output: the file is larger than the system allows\n',
  });
});

testOnLinux('a warning that cannot be written does not cost the results', async ({ shell }) => {
  const { status, stdout } = await shell('clangor simulate --stocks 1 --minutes 2 --json 2>/dev/full');
  expect([status, JSON.parse(stdout).matches.length]).toEqual([0, 1]);
});

testOnLinux.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('after %s the finished matches are reported', async ([signal, status], { folder, clangor }) => {
  const args = [inject('cli'), ...ENDLESS.split(' '), '--json', '--record', 'a'];
  const child = spawn(process.execPath, args, { cwd: folder });
  onTestFinished(() => child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  await expect.poll(() => existsSync(join(folder, 'a-2')), { timeout: 40_000 }).toBe(true);
  child.kill(signal);
  const [stdout, stderr, [code]] = await ended;
  const count = readdirSync(folder).length;
  expect([code, stderr]).toEqual([status, `clangor: stopped after ${count} of 100000 matches\n`]);
  expect(stdout).toBe((await clangor('simulate', '--stocks', '1', '--matches', `${count}`, '--json')).stdout);
});

testOnLinux('a terminal shows progress, and Ctrl-C there gives the table', async ({ shell }) => {
  const typist = 'for _ in {1..300}; do grep -qs "Match [2-9]" seen && break; sleep 0.1; done; printf "\\3"';
  const { status, stdout } = await shell(`(${typist}) | script -qfec 'exec "$NODE" "$CLI" ${ENDLESS}' seen`);
  expect(stdout).toMatch(/Match [2-9]\d* of 100000.*stopped after \d+ of.*Match +Time +Winner.*\d+ won/s);
  expect(status).toBe(130);
});

const UNRULY = 'a\x1b[2J\x9b\n\u202eb';
const SHOWN = String.raw`a\u001b[2J\u009b\u000a\u202eb`;

testOnLinux("a file's name reaches the terminal as plain text", async ({ folder, clangor }) => {
  const said = async (...args) => Object.values(await clangor(...args)).join('');
  expect(await said('judge', UNRULY)).toContain(`cannot read ${SHOWN}: `);
  for (const [command, name] of [
    ['judge', 'chop.json'],
    ['replay', 'duel-1.clangor'],
    ['judge', 'duel-1.clangor'],
    ['replay', 'chop.json'],
  ]) {
    writeFileSync(join(folder, UNRULY), fixture(name));
    expect(await said(command, UNRULY)).toContain(SHOWN);
  }
  expect(await said('simulate', '--record', UNRULY)).toContain(SHOWN);
  const { stdout } = await clangor('judge', '--json', UNRULY);
  expect([JSON.parse(stdout).file, stdout]).toEqual([UNRULY, expect.stringMatching(/^[ -~]+\n$/)]);
});

test.for([['simulate', '--log'], ['simulate', '--arena'], ['serve', '--port'], ['simulate'], []])(
  'so does a wrong argument after %j',
  async (args, { clangor }) => {
    expect((await clangor(...args, UNRULY)).stderr).toMatch(/^clangor: [ -~]+\n$/);
  },
);

test("a replay's names are plain text, and an invisible one counts as empty", async ({ folder, clangor }) => {
  const rename = ({ seats }) => {
    seats[0].name = '\u3164\u200d';
    seats[1].name = 'Zo\u202eë';
  };
  writeFileSync(join(folder, 'r'), await rewritten(fixture('duel-1.clangor'), rename));
  expect((await clangor('replay', 'r')).stdout).toMatch(/\nFighter 0 .*\nZoë /);
});
