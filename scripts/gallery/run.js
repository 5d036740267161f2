// `npm run gallery -- [options] [patterns]` draws contact sheets with the game's own view, into out/gallery/.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../../tests/browser/rig/browser.js';
import { ROOT } from '../../tests/support/built-game.js';
import { findProgram, QUICKEST_CHROME } from '../../tests/support/programs.js';
import { bundleForNode } from '../vite/bundle-for-node.js';
import { bundle } from './bundle.js';
import { drawScreens, SCREEN_ROWS } from './screens.js';
import { drawSteel, STEEL_ROWS } from './steel.js';

const USAGE = `npm run gallery -- [options] [patterns]

Draws each row whose name, such as moves/sword/slash, matches one of the regular expressions. With none, draws them all.
A pattern for what is shot in the built game, such as screens/desktop/title, must begin with "screens" or "steel".

  --list        Prints the rows' names instead
  --hitboxes    Shows what the simulation tests
  --no-physics  Draws reactions and ragdolls as they are until Rapier has loaded
  --content PATH  Adds a pack, with its models. Give it once for each
  --fighter ID  Who performs. By default the Warden, and in moves and stances whoever is known for the weapon
  --weapon ID   What abilities are cast with. By default, the fighter's own. "all" gives a row to each weapon
  --angle DEG   Where the camera stands: 0 is in front, 90 to the right (default 75)
  --out FOLDER  Where the pictures go (default out/gallery)`;

const OPTIONS = {
  help: { type: 'boolean' },
  list: { type: 'boolean' },
  hitboxes: { type: 'boolean', default: false },
  'no-physics': { type: 'boolean' },
  content: { type: 'string', multiple: true, default: [] },
  fighter: { type: 'string' },
  weapon: { type: 'string' },
  angle: { type: 'string', default: '75' },
  out: { type: 'string', default: join(ROOT, 'out', 'gallery') },
};

/** Those that are shot in the built game. */
const PLAYED_SHEETS = [
  ['screens', SCREEN_ROWS, drawScreens],
  ['steel', STEEL_ROWS, drawSteel],
];

async function draw(page, { list, out, ...options }, patterns) {
  const plan = await page.evaluate((request) => window.gallery.plan(...request), [options, patterns]);
  if (plan.error) throw new Error(plan.error);
  if (list) return console.log(plan.pages.flatMap(({ rows }) => rows).join('\n'));
  await mkdir(out, { recursive: true });
  for (const [index, { name, rows }] of plan.pages.entries()) {
    const file = join(out, `${name}.png`);
    await writeFile(file, await page.evaluate((at) => window.gallery.draw(at), index), 'base64');
    console.log(`${file}: ${rows.join(' ')}`);
  }
}

/** As JSON, for packs.js. */
async function readPacks(paths) {
  if (paths.length === 0) return '[]';
  const reader = await import(pathToFileURL(await bundleForNode('src/server/packs/read-packs.ts', 'gallery-packs')));
  const packs = (await reader.readPacks(paths)).map(({ assets, models }) => ({ assets, models }));
  return JSON.stringify(packs, (_, value) =>
    value instanceof Map ? [...value].map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]) : value,
  );
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const angle = Number(values.angle);
  if (!Number.isFinite(angle)) throw new Error(`--angle must be a number of degrees, not "${values.angle}"`);
  // The other sheets refuse a pattern that matches none of their rows.
  let patterns = positionals;
  for (const [sheet, all, shoot] of PLAYED_SHEETS) {
    const rows = all.filter(
      (row) => positionals.length === 0 || positionals.some((each) => each.startsWith(sheet) && row.match(each)),
    );
    if (rows.length === 0) continue;
    await (values.list ? console.log(rows.join('\n')) : shoot(rows, values.out));
    patterns = patterns.filter((each) => !each.startsWith(sheet));
  }
  if (patterns.length < positionals.length && patterns.length === 0) return;
  const chrome = findProgram(QUICKEST_CHROME);
  if (!chrome) throw new Error(`${QUICKEST_CHROME.name} is needed`);
  const content = await bundle(join(ROOT, 'scripts', 'gallery', 'page.js'), 'gallery');
  const browser = await launchBrowser(chrome);
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.evaluate((json) => Object.assign(window, { galleryPacks: json }), await readPacks(values.content));
    await page.addScriptTag({ content });
    await draw(page, { ...values, angle }, patterns);
  } finally {
    await browser.close();
  }
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
