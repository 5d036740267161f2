import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, test, vi } from 'vitest';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { playOut } from '../../src/match/simulate.ts';
import { writeReplay } from '../../src/replay/file.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { NONE } from '../../src/sim/specs.ts';
import { CHOP } from '../browser/rig/motion.js';
import { content } from '../support/bout.js';
import { runCli, startServer } from '../support/built-game.js';

const folder = mkdtempSync(join(tmpdir(), 'clangor-clips-'));
afterAll(() => rmSync(folder, { recursive: true }));

const clangor = (...args) => runCli(inject('cli'), ...args);

function file(name, data) {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

const chop = file('chop.json', JSON.stringify(CHOP));

test('judge prints a line of JSON for each clip, whatever its encoding', async () => {
  const wide = file('wide.json', Buffer.from(`\uFEFF${JSON.stringify(CHOP)}`, 'utf16le'));
  const { status, stdout } = await clangor('judge', '--json', chop, wide);
  const at = (seconds) => expect.closeTo(seconds, 1);
  const strokes = [{ hand: 'right', liveAt: at(0.88), heavyAt: at(0.97), endAt: at(1.15), arc: 'vertical' }];
  expect([
    status,
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toEqual([
    0,
    [
      { file: chop, strokes },
      { file: wide, strokes },
    ],
  ]);
});

test('judge reports a bad clip in one line, still judges the others, and fails', async () => {
  const huge = file('huge.json', '');
  truncateSync(huge, 2 ** 31);
  const { status, stdout, stderr } = await clangor('judge', huge, join(folder, 'gone.json'), folder, chop);
  expect(stderr.trim().split('\n')).toEqual([
    `clangor: ${huge} is larger than the limit of 32 MiB`,
    `clangor: cannot read ${join(folder, 'gone.json')}: there is no such file`,
    `clangor: cannot read ${folder}: it is a folder; name the files in it`,
  ]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/1 stroke, 1 heavy\n.*\nright +vertical/)]);
});

test('simulate gives each match the next seed, and the same seed the same match', async () => {
  const play = async (...args) =>
    JSON.parse((await clangor('simulate', '--json', '--stocks', '1', ...args)).stdout).matches;
  const [first, second] = await play('--arena', 'ring', '--bots', '3', '--matches', '2', '--seed', '4');
  const ko = { tick: expect.any(Number), percent: expect.any(Number), selfInflicted: expect.any(Boolean) };
  expect(first).toMatchObject({ ticks: first.kos[1].tick, winner: expect.any(Number), kos: [ko, ko] });
  expect(second.hash).not.toBe(first.hash);
  expect(await play('--bots', '3', '--seed', '5')).toEqual([second]);
});

test('simulate plays an expedition, names its route, and records it so that replay verifies it', async () => {
  const path = join(folder, 'run.clangor');
  const played = await clangor(
    'simulate',
    '--json',
    '--mode',
    'expedition',
    '--level',
    '2',
    '--difficulty',
    '3',
    '--record',
    path,
  );
  const [{ route, winner }] = JSON.parse(played.stdout).matches;
  expect([route.length > 1, route[0], winner === 0, played.stderr]).toEqual([
    true,
    expect.stringMatching(/^[a-z-]+$/),
    false,
    '',
  ]);
  expect(JSON.parse((await clangor('replay', path, '--json')).stdout)).toMatchObject({ verified: true });
}, 120_000);

test("simulate's help lists every mode that it plays", async () => {
  const { stderr } = await clangor('simulate', '--mode', 'tag');
  const [, modes] = stderr.match(/choose from (.+)/);
  expect((await clangor('simulate', '--help')).stdout).toContain(`One of ${modes} (`);
});

test('simulate warns of a flag that its mode has no use for, and plays on', async () => {
  const { status, stdout, stderr } = await clangor('simulate', '--json', '--stocks', '1', '--minutes', '2');
  expect([status, JSON.parse(stdout).matches.length]).toEqual([0, 1]);
  expect(stderr).toBe('clangor: warning: --minutes has no effect in this stock match\n');
});

test('simulate prints a table and a summary for people', async () => {
  expect((await clangor('simulate')).stdout.split('\n\n')).toEqual([
    expect.stringMatching(/^Match .*\n1 .*team \d/),
    expect.stringMatching(/^Move +Uses +Hits\n(.*\n)*sword\.slash +\d+ +\d+/),
    expect.stringMatching(/^Fighter .*\nwarden +2 +1 +50\.0%$/),
    expect.stringMatching(/^Weapon .*\nsword +2 +1 +50\.0%$/),
    expect.stringMatching(/^1 of 1 won.*\n\d knockouts: the median at \d+%/),
  ]);
});

test.each([
  [['simulate', '--arena', 'moon'], /^clangor: --arena cannot be "moon"; choose from .*ring.*\n$/],
  [['simulate', '--bots', '1'], /^clangor: --bots cannot be "1"; give a whole number from 2 to 16\n$/],
  [['simulate', '--matches', 'lots'], /^clangor: --matches cannot be "lots"; give a whole number/],
  [['judge'], /^clangor: judge needs at least one clip/],
])('%j is refused in one line', async (args, message) => {
  expect(await clangor(...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('simulate records a match, which replay summarises and verifies, and refuses once it is cut short', async () => {
  const path = join(folder, 'match.clangor');
  const played = await clangor('simulate', '--json', '--stocks', '1', '--record', path);
  const [{ ticks, winner, hash, kos }] = JSON.parse(played.stdout).matches;
  const { stdout } = await clangor('replay', path, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ ticks, winner, hash, kos: [{ tick: kos[0].tick }], verified: true });
  expect((await clangor('replay', path)).stdout).toMatch(/stock on ring, .* won by team \d\n\nName .*Verified/s);
  truncateSync(path, 100);
  const stderr = expect.stringMatching(/^clangor: cannot read .*: it is cut short: it has 100 of \d+ bytes\n$/);
  expect(await clangor('replay', path)).toEqual({ status: 1, stdout: '', stderr });
});

test("the knockouts of a replay that begins late, as an online round's does, are timed from its start", async () => {
  const setup = { ...parseSetup(content, { stocks: '1', level: '3' }), spectate: true };
  const match = createMatch(content, setup);
  while (match.world.tick < 120) advanceMatch(match);
  const recorder = new Recorder({ ...match, you: NONE }, 'local', setup);
  const { kos } = playOut(match, () => recorder.stepped(match.intents));
  const path = join(folder, 'late.clangor');
  writeFileSync(path, await writeReplay(recorder.take()));
  const [, seconds] = (await clangor('replay', path)).stdout.match(/Percent\n\s*([\d.]+)/);
  expect(Number(seconds)).toBeCloseTo(kos[0].tick / 60 - 2, 0);
});

test('every command works where Node may make no code from strings', async ({ onTestFinished }) => {
  vi.stubEnv('NODE_OPTIONS', '--disallow-code-generation-from-strings');
  onTestFinished(() => vi.unstubAllEnvs());
  const path = join(folder, 'strict.clangor');
  for (const args of [
    ['simulate', '--stocks', '1', '--record', path],
    ['replay', path],
    ['judge', chop],
  ]) {
    expect(await clangor(...args)).toMatchObject({ status: 0 });
  }
  const server = await startServer(inject('cli'));
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.url}health`)).status).toBe(200);
});
