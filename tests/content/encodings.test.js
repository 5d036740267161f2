import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { decodeText } from '../../src/content/text.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import { readReplay } from '../../src/replay/file.ts';
import { parseProfile } from '../../src/settings/profile/profile-file.ts';
import { fixture, rewritten } from '../replay/recorded.js';
import { ROOT, runCli } from '../support/built-game.js';

const folder = mkdtempSync(join(ROOT, 'out', 'encodings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, data) {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

/** Builds a program of one asset with the game's own configuration. */
async function buildAsset(bytes) {
  saved('asset.json', bytes);
  const ssr = saved('entry.js', "export { default } from './asset.json?raw';");
  const { output } = await build({ root: ROOT, logLevel: 'silent', build: { ssr, write: false } });
  return JSON.parse(new Function(output[0].code.replace(/export \{ (\w+) as default \}/, 'return $1'))()).name;
}

async function judge(bytes) {
  const { stdout, stderr } = await runCli(inject('cli'), 'judge', saved('clip.json', bytes));
  if (stderr) throw new Error(stderr);
  return stdout.match(/\d+ heavy/)[0];
}

const { frames } = JSON.parse(Buffer.from(fixture('chop.json')));
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['an asset', { name: 'Zoë' }, buildAsset, 'Zoë'],
  ['a profile', { name: 'Zoë', version: 1, settings: {} }, async (bytes) => parseProfile(bytes).name, 'Zoë'],
  ['a clip', { name: 'Zoë', frames }, judge, '1 heavy'],
])('%s', (_, data, read, expected) => {
  const text = JSON.stringify(data, null, 1);

  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
  ])('in %s is read', async (_, bytes) => expect(await read(bytes)).toBe(expected));

  test.each([
    ['Windows-1252', Buffer.from(text, 'latin1'), 2],
    ['UTF-16 with no BOM', utf16(text), 1],
    ['UTF-16 with half a pair', utf16(`\uFEFF${text.replace('ë', '\ud800')}`), 2],
  ])('in %s is refused with the line and the fix', async (_, bytes, line) => {
    await expect(read(bytes)).rejects.toThrow(new RegExp(`is not UTF-8 text.* line ${line}\\b.*save it as UTF-8`));
  });
});

test('a file that is no text at all is named as such', () => {
  expect(() => decodeText('duel.gz', Uint8Array.of(31, 139, 8, 0, 0, 0))).toThrow('duel.gz is not a text file');
});

test("a replay's description is refused unless it is UTF-8, and may hold any character", async () => {
  const file = await rewritten(fixture('duel-1.clangor'), ({ seats }) => (seats[0].name = 'Zo\uFFFD'));
  expect((await readReplay(file)).seats[0].name).toBe('Zo\uFFFD');
  const { body } = await unseal(file, 1);
  body[Buffer.from(body).indexOf('Zo\uFFFD')] = 0xeb;
  await expect(readReplay(await seal(1, body))).rejects.toThrow('it is damaged: its description is not UTF-8 text');
});
