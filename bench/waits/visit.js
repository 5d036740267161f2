// A page on the wall clock, with an empty cache and a slowed processor.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countDraws } from '../../tests/browser/rig/page/draws.js';
import { emulatePointerLock } from '../../tests/browser/rig/page/pointer-lock.js';
import { emulateQuest } from '../../tests/browser/rig/page/quest.js';
import { ROOT } from '../../tests/support/built-game.js';

/** It applies to the page's own thread, and not to its workers. */
const SLOWDOWN = 4;
/** A browser reports no task that is shorter. */
const LONG_TASK_MS = 50;
const PATIENCE_MS = 120_000;
const SETTINGS = { welcomed: true, quality: 'high' };

/** Runs in the page. Nothing is rasterised, since a software GPU would take the processor from the script. */
function watchWaits(rig, settings) {
  rig.drawing = false;
  localStorage['clangor.profile'] = JSON.stringify({ version: 1, settings });
  rig.tasks = [];
  new PerformanceObserver((list) => rig.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  rig.actedMs = 0;
  for (const type of ['pointerdown', 'change'])
    addEventListener(type, ({ timeStamp }) => Object.assign(rig, { actedMs: timeStamp }), true);

  /** The moment at which a whole frame has been drawn with the splash gone and `isDone(snapshot)` true. */
  rig.until = async (isDone) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const holds = () => window.clangor && !document.querySelector('.splash') && isDone(window.clangor.snapshot());
    while (!holds()) await frame();
    await frame();
    return performance.now();
  };
}

/** Calls `play(visit)` on a new page at `?query`. With `loaded`, a test of the snapshot, it first waits for that. */
export async function visiting({ browser, server }, { query, loaded, vr = false }, play) {
  const context = await browser.newContext({ viewport: { width: 840, height: 400 }, serviceWorkers: 'block' });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const iwer = vr ? readFileSync(join(ROOT, 'node_modules/iwer/build/iwer.min.js'), 'utf8') : '';
    const parts = [countDraws, emulatePointerLock, ...(vr ? [emulateQuest] : []), watchWaits];
    const calls = parts.map((part) => `(${part})(rig, ${JSON.stringify(SETTINGS)});`).join('\n');
    await page.addInitScript(`${iwer}\n;window.rig = {};\n${calls}\nrig.loaded = rig.until(${loaded});`);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(`${server.url}?${query}`);

    const tasksSince = (fromMs) =>
      page.evaluate(
        (ms) => window.rig.tasks.filter((task) => task.startTime + task.duration > ms).map(({ duration }) => duration),
        fromMs,
      );
    const longestSince = async (fromMs) => Math.max(LONG_TASK_MS, ...(await tasksSince(fromMs)));
    const click = (name) => page.getByRole('button', { name, exact: true }).first().click();
    return await play({
      page,
      loadedMs: await page.evaluate(() => window.rig.loaded),
      click,
      tasksSince,
      longestSince,
      /** From the last press or choice of a file that `act` makes, until `isDone(snapshot)` has been drawn. */
      async time(act, isDone) {
        await page.evaluate(`void (rig.done = rig.until(${isDone}))`);
        await act();
        const [doneMs, actedMs] = await page.evaluate(async () => [await window.rig.done, window.rig.actedMs]);
        return { wait: doneMs - actedMs, 'longest task': await longestSince(actedMs) };
      },
    });
  } finally {
    await context.close();
  }
}
