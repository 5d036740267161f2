// How long packs take to check, add, send and join, and what the heaviest does to another room on the same server.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kind } from '../src/net/wire/protocol.ts';
import { click, untilPhase } from '../tests/browser/online/rooms.js';
import { launchBrowser } from '../tests/browser/rig/browser.js';
import { openGame } from '../tests/browser/rig/game.js';
import { buildGame, runCli, startServer } from '../tests/support/built-game.js';
import { CORSAIR, heroIn, like, scratchFolder, zipped } from '../tests/support/packs.js';
import { findProgram, QUICKEST_CHROME } from '../tests/support/programs.js';
import { buildRig, picture } from '../tests/support/rigs.js';
import { report } from './report.js';
import { enterRoom } from './served.js';

const many = (count, make) => Object.assign({}, ...Array.from({ length: count }, (_, at) => make(at)));

const rig = await buildRig({ sides: 32, rings: 8, texture: picture() });
const heavy = await buildRig({ sides: 100, rings: 50, texture: picture() });

const PACKS = {
  'four assets': CORSAIR,
  'one rig of 14,000 triangles': { ...CORSAIR, ...heroIn(rig) },
  'one rig of 280,000 triangles': heroIn(heavy),
  '32 such rigs of 14,000, 32 weapons, 64 abilities and 8 Sanctums': {
    ...many(32, (at) => ({
      [`models/${at}.glb`]: rig,
      [`fighters/f${at}.json`]: like('fighters/warden', { model: `models/${at}.glb` }),
      [`weapons/w${at}.json`]: like('weapons/sword'),
    })),
    ...many(64, (at) => ({ [`abilities/a${at}.json`]: like('abilities/volley') })),
    ...many(8, (at) => ({ [`arenas/s${at}.json`]: like('arenas/sanctum') })),
  },
};

async function timed(name, work) {
  const startMs = performance.now();
  await work();
  report(name, (performance.now() - startMs) / 1000, 's');
}

const cleanUps = [];
const folder = scratchFolder((cleanUp) => cleanUps.push(cleanUp));
const build = await buildGame({ CLANGOR_WORKER: 'off' });
const server = await startServer(build.cli);
const browser = await launchBrowser(findProgram(QUICKEST_CHROME));
const open = (query, options) => openGame(browser, server.url, query, { lean: true, paced: 10, ...options });
try {
  let [heardMs, longestMs] = [0, 0];
  const bystander = await enterRoom(server.url, 'OTHER', ([kind]) => {
    if (kind !== Kind.snapshot) return;
    if (heardMs > 0) longestMs = Math.max(longestMs, performance.now() - heardMs);
    heardMs = performance.now();
  });
  for (const [name, files] of Object.entries(PACKS)) {
    const zip = join(folder, 'pack.zip');
    writeFileSync(zip, await zipped(files));
    console.log(`  ${name}`);
    await timed('clangor check', () => runCli(build.cli, 'check', zip));
    const host = await open('');
    await click(host, 'Packs');
    const [chooser] = await Promise.all([host.page.waitForEvent('filechooser'), click(host, 'Add a pack')]);
    await timed('added in the page', () =>
      chooser.setFiles(zip).then(() => host.page.getByText('Kept in this browser.').waitFor()),
    );
    for (const label of ['Back', 'Back', 'Online']) await click(host, label);
    longestMs = 0;
    await timed('its host is in a room', () => click(host, 'New room').then(() => untilPhase(host, 'lobby')));
    await sleep(500);
    report("meanwhile, another room's longest gap", longestMs, 'ms');
    await timed('a guest is in it, from their link', () =>
      open(new URL(host.page.url()).search.slice(1), { phase: 'lobby' }),
    );
    for (const context of browser.contexts()) await context.close();
  }
  bystander.leave();
} finally {
  await browser.close();
  await server.stop();
  await build.remove();
  for (const cleanUp of cleanUps) cleanUp();
}
