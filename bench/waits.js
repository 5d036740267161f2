// Each thing that a user waits for, through the real interface, on a small case and a large one. With CLANGOR_BESIDE set
// to another built checkout, the two take turns and each figure is compared. CLANGOR_WAITS picks cases by a pattern.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { launchBrowser } from '../tests/browser/rig/browser.js';
import { buildGame, startServer } from '../tests/support/built-game.js';
import { findProgram, QUICKEST_CHROME } from '../tests/support/programs.js';
import { report } from './report.js';
import { COMMANDS } from './waits/commands.js';
import { PAGES } from './waits/pages.js';
import { ROOMS } from './waits/rooms.js';

/** Other work on the machine only ever adds to a wait, so the least of these counts. */
const RUNS = Number(process.env.CLANGOR_RUNS ?? 3);

const wanted = new RegExp(process.env.CLANGOR_WAITS ?? '');
const beside = process.env.CLANGOR_BESIDE;

/** `measure(target)` gives milliseconds by name. One that speaks the wire's protocol `isOwn`, and has no other to compare with. */
async function compare(name, { measure, isOwn }, targets) {
  const least = targets.slice(0, isOwn ? 1 : 2).map(() => ({}));
  for (let run = 0; run < RUNS; run++) {
    for (const [at, figures] of least.entries()) {
      for (const [what, ms] of Object.entries(await measure(targets[at])))
        figures[what] = Math.min(figures[what] ?? ms, ms);
    }
  }
  const [own, other] = least;
  for (const [what, ms] of Object.entries(own)) {
    const comparison = other ? `ms, ${(ms / other[what]).toFixed(2)} of ${Math.round(other[what])}` : 'ms';
    report(`${name}: ${what}`, ms, comparison);
  }
}

const chrome = findProgram(QUICKEST_CHROME);
if (!chrome) throw new Error(`${QUICKEST_CHROME.name} is needed`);
const build = await buildGame({ CLANGOR_WORKER: 'off' });
const browser = await launchBrowser(chrome);
const targets = [];
try {
  for (const cli of [build.cli, ...(beside ? [resolve(beside, 'dist/cli/clangor.js')] : [])]) {
    const folder = await mkdtemp(join(tmpdir(), 'clangor-waits-'));
    targets.push({ cli, browser, folder, server: await startServer(cli, { ignoresLoad: false }) });
  }
  for (const [name, wait] of Object.entries({ ...PAGES, ...ROOMS, ...COMMANDS }))
    if (wanted.test(name)) await compare(name, wait, targets);
} finally {
  await browser.close();
  for (const { server, folder } of targets) await Promise.all([server.stop(), rm(folder, { recursive: true })]);
  await build.remove();
}
