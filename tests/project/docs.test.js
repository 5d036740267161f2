import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frameDataOf } from '../../scripts/frame-data.js';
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
  await expect(frameDataOf(content)).toMatchFileSnapshot('../../docs/frame-data.md');
});

test('following the page on adding content gives a fighter, a weapon and an arena that can be played and drawn', () => {
  const page = read('docs/adding-content.md');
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

const PAGES = [
  'README.md',
  ...readdirSync(new URL('docs', root)).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads to a page and a heading that exist', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = readFileSync(new URL(path, new URL(page, root)), 'utf8');
    if (anchor) expect(anchorsOf(target), `${path}#${anchor}`).toContain(anchor);
  }
});
