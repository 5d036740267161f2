import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { frameDataOf } from '../../scripts/frame-data.js';
import { jsonSchemaOf, SCHEMA_KINDS } from '../../scripts/json-schemas.js';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { checkPalettes } from '../../src/content/palettes.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { simulateMatch } from '../../src/match/simulate.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { content } from '../support/bout.js';

const root = new URL('../../', import.meta.url);
/** Git on Windows may have checked the pages out with CRLF. */
const read = (path) => readFileSync(new URL(path, root), 'utf8').replaceAll('\r\n', '\n');

test('the frame data is that of the assets; `npm run docs` writes it anew', async () => {
  await expect(frameDataOf(content)).toMatchFileSnapshot('../../docs/players/frame-data.md');
});

test.each(Object.keys(SCHEMA_KINDS))(
  'the JSON Schema of %s is that of its validator; `npm run docs` writes it anew',
  async (kind) => {
    await expect(`${JSON.stringify(jsonSchemaOf(kind), null, 2)}\n`).toMatchFileSnapshot(
      `../../schemas/${kind}.schema.json`,
    );
  },
);

test('an editor that follows the JSON Schemas takes every asset, and marks what the game would refuse', () => {
  const ajv = new Ajv({ strictTuples: false });
  const checks = Object.fromEntries(Object.keys(SCHEMA_KINDS).map((kind) => [kind, ajv.compile(jsonSchemaOf(kind))]));
  const files = Object.entries(ASSET_FILES).filter(([file]) => !/palettes\/(figures|effects)/.test(file));
  const isTaken = (file, changes) => checks[file.split('/')[1]]({ ...JSON.parse(ASSET_FILES[file]), ...changes });
  expect(files.map(([file]) => file).filter((file) => !isTaken(file, { $schema: 'any' }))).toEqual([]);
  for (const kind of Object.keys(SCHEMA_KINDS).filter((each) => each.includes('/'))) {
    expect(pathsIn(`assets/${kind}`).filter((file) => !checks[kind](JSON.parse(read(file))))).toEqual([]);
  }
  const warden = 'assets/fighters/warden.json';
  expect(isTaken(warden, { model: 'models/knight.glb', bones: { head: 'Skull' } })).toBe(true);
  for (const wrong of [
    { model: 'knight' },
    { gravity: 9 },
    { nmae: 'x' },
    { bones: { tail: 'x' } },
    { name: undefined },
  ]) {
    expect([wrong, isTaken(warden, wrong)]).toEqual([wrong, false]);
  }
  expect(isTaken('assets/weapons/sword.json', { hold: [0, 999, 0] })).toBe(false);
  expect(isTaken('assets/abilities/bomb.json', { keys: 'sword.sweep' })).toBe(true);
  expect(isTaken('assets/abilities/bomb.json', { keys: [{ at: -1 }] })).toBe(false);
});

test('following the page on adding content gives a fighter, a weapon and an arena that can be played and drawn', () => {
  const page = read('docs/contributors/adding-content.md');
  const added = [...page.matchAll(/^`(assets\/.+\.json)`\n\n```json\n([^`]+)```/gm)].map(([, file, source]) => [
    file,
    source,
  ]);
  expect(added).toHaveLength(4);
  const files = { ...ASSET_FILES, ...Object.fromEntries(added) };
  const extended = loadContent(files);
  checkPalettes(extended.arenas, files);

  const flags = [...page.match(/clangor simulate (.*)/)[1].matchAll(/--(\w+) (\w+)/g)].map(([, name, value]) => [
    name,
    value,
  ]);
  const setup = parseSetup(extended, { ...Object.fromEntries(flags), level: '3' });
  const { winner, fighters, moves } = simulateMatch(extended, setup);
  expect([winner !== null, fighters[0]]).toEqual([true, { fighter: 'corsair', weapon: 'sabre', team: 0 }]);
  expect([moves['sabre.slash'].hits > 0, moves['parting-shot'].hits > 0]).toEqual([true, true]);

  const session = new LocalSession(extended, setup);
  expect(new MatchView(session.world).root.children.length).toBeGreaterThan(0);
});

test('the README opens with a looping GIF of under 3 MB', () => {
  const [, path] = read('README.md').match(/^# Clangor\s+!\[.+\]\((.+)\)/);
  const gif = readFileSync(new URL(path, root));
  expect(gif.toString('latin1', 0, 1000)).toMatch(/^GIF89a.*NETSCAPE2\.0/s);
  expect(gif.length).toBeLessThan(3_000_000);
});

/** Files and folders, by their paths from the root. */
const pathsIn = (folder) =>
  readdirSync(new URL(folder, root), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

const MANUAL = pathsIn('docs').filter((path) => path.endsWith('.md'));
const PAGES = ['README.md', 'tests/fixtures/README.md', ...MANUAL];

const withoutCodeBlocks = (text) => text.replace(/^```.*?^```/gms, '');

const anchorsOf = (text) =>
  [...withoutCodeBlocks(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each([...PAGES, 'CHANGELOG.md'])('every link in %s leads to a page and a heading that exist', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = readFileSync(new URL(path, new URL(page, root)), 'utf8');
    if (anchor) expect(anchorsOf(target), `${path}#${anchor}`).toContain(anchor);
  }
});

test('the README lists every page', () => {
  expect(MANUAL.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

const FOLDERS = ['assets', 'bench', 'public', 'schemas', 'scripts', 'src', 'tests', 'xr'];
const PATHS = [...readdirSync(root), ...FOLDERS.flatMap(pathsIn)];
/** What the build writes, what a reader is told to write, and names that only look like paths. */
const NOT_IN_THE_PROJECT = /^(sw\.js|\.json|assets\/\w+\/(sabre|parting-shot|corsair|jetty)\.json|my-pack\/.*)$/;

const codeIn = (page) => [...withoutCodeBlocks(read(page)).matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);
const isRooted = (code) => FOLDERS.some((folder) => code.startsWith(`${folder}/`));
const isPath = (code) => /^[\w./-]+$/.test(code) && (isRooted(code) || /\.(ts|js|json)$|^[\w-]+\/$/.test(code));

test.each(PAGES)('every file and folder that %s names exists', (page) => {
  // A page may name a path by its end, within a folder that it has already named.
  const exists = (name) => PATHS.some((path) => path === name || (!isRooted(name) && path.endsWith(`/${name}`)));
  const named = codeIn(page).filter((code) => isPath(code) && !NOT_IN_THE_PROJECT.test(code));
  expect(named.filter((name) => !exists(name.replace(/\/$/, '')))).toEqual([]);
});

test('every identifier that the pages name is in the code', () => {
  const sources = PATHS.filter((path) => /\.(ts|js|json)$/.test(path) && path !== 'package-lock.json');
  const words = new Set(sources.flatMap((path) => read(path).match(/\w+/g) ?? []));
  const identifiers = PAGES.flatMap(codeIn).filter((code) => /^[\w.]+(\(.*\))?$/.test(code) && !isPath(code));
  const named = identifiers.flatMap((code) => code.match(/\w*[A-Z]\w*/g) ?? []);
  expect(named.filter((word) => !words.has(word))).toEqual([]);
});

test.each(MANUAL.filter((page) => page.includes('/players/')))('%s names no source file', (page) => {
  expect(codeIn(page).filter((code) => /^(src|tests|xr)\/|\.(ts|js)$/.test(code))).toEqual([]);
});
