// One player's page, driven from outside through the game's public interfaces alone.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../support/built-game.js';
import { emulateCameras } from './page/cameras.js';
import { hurryCountdown } from './page/countdown.js';
import { countDraws } from './page/draws.js';
import { emulateLayers } from './page/layers.js';
import { goLean } from './page/lean.js';
import { emulateLenses } from './page/lenses.js';
import { watchLettering } from './page/lettering.js';
import { paceFrames } from './page/pace.js';
import { emulatePointerLock } from './page/pointer-lock.js';
import { emulateQuest } from './page/quest.js';
import { watchView } from './page/view.js';
import { takeOverClock } from './page/virtual-clock.js';
import { awaitWorkers } from './page/workers.js';

const PATIENCE_MS = 60_000;

/**
 * Opens the game at `?query` and waits for `phase`: by default the fight, or the menu if there is no query.
 * Pass `phase: null` not to wait, `init` for a function to run in the page before the game, `settings` for those in the
 * profile, `paced` for frames that keep up with the wall clock (true for the device's own rate, or so many a second),
 * `realLock` for the browser's own pointer lock, `lean` for a page without sound, physics or gzip, `server` for a second
 * address that the page may reach, and any of Playwright's context options, such as `viewport`. With `watched: false`
 * nothing reads a headset's words or view, which would cost time. With `layers: false` a headset has no projection
 * layers, as on a PC.
 */
export async function openGame(browser, siteUrl, query = '', options = {}) {
  const {
    vr = false,
    touch = false,
    paced = false,
    layers = true,
    phase = query ? 'fight' : 'menu',
    ...more
  } = options;
  const { init, settings, realLock = false, lean = false, watched = true, url = siteUrl, server = url, ...rest } = more;
  const pacedHz = paced === true ? (vr ? 90 : 60) : paced;
  const viewport = { width: 840, height: 400 };
  const context = await browser.newContext({
    viewport,
    hasTouch: touch,
    isMobile: touch,
    serviceWorkers: 'block',
    extraHTTPHeaders: lean ? { 'Accept-Encoding': 'identity' } : {},
    ...rest,
  });
  const page = await context.newPage();
  const faults = await collectFaults(page, [new URL(url).origin, new URL(server).origin]);
  if (lean) await context.route(/\/rapier-/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  const iwer = vr ? readFileSync(join(ROOT, 'node_modules/iwer/build/iwer.min.js'), 'utf8') : '';
  const parts = [
    countDraws,
    takeOverClock,
    !paced && awaitWorkers,
    ...(vr ? [emulateCameras, emulateQuest, emulateLenses] : []),
    vr && layers && emulateLayers,
    ...(vr && watched ? [watchLettering, watchView] : []),
    lean && goLean,
    !realLock && emulatePointerLock,
    paced && `(rig) => (${paceFrames})(rig, ${pacedHz})`,
    settings && storing(settings),
    init,
  ].filter(Boolean);
  await page.addInitScript(`${iwer}\n;window.rig = {};\n${parts.map((part) => `(${part})(window.rig);`).join('\n')}`);
  await page.goto(query ? `${url}?${query}` : url);

  const game = drive(page, faults);
  // The splash waits for the models, which the page's load event does not.
  const hasStarted = () => !document.querySelector(':root:not(.not-loaded) .splash');
  await page.waitForFunction(hasStarted, null, { polling: 10, timeout: PATIENCE_MS });
  if (phase === 'fight' && !paced) await page.evaluate(hurryCountdown);
  if (phase) await game.reach(phase);
  return game;
}

/** Only on the first visit, so that a reload finds what the game has saved since. */
const storing = (settings) =>
  `() => { localStorage['clangor.profile'] ??= ${JSON.stringify(JSON.stringify({ version: 1, settings }))}; }`;

async function collectFaults(page, origins) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
  );
  await page.context().route(
    (url) => !origins.includes(url.origin),
    (route) => {
      faults.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

function drive(page, faults) {
  let devtools;
  const game = {
    page,
    faults,
    /** As text it crosses far faster than by Playwright's own encoding. */
    snapshot: async () => JSON.parse(await page.evaluate(() => JSON.stringify(window.clangor?.snapshot() ?? null))),

    /** Plays frames, at 90 Hz unless `options.hz` says otherwise. */
    step: (frames, options) => page.evaluate(([count, how]) => window.rig.step(count, how), [frames, options]),

    /** Loading takes real time, so waiting alternates frames with real pauses. */
    async stepUntil(what, isDone, framesPerTry = 10) {
      for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
        await game.step(framesPerTry);
        if (await isDone()) return;
      }
      const { events: _, ...state } = (await game.snapshot()) ?? {};
      throw new Error(`timed out waiting for ${what}, at ${JSON.stringify(state)}\n${faults.join('\n')}`);
    },

    reach: (phase) => game.stepUntil(`the ${phase}`, async () => (await game.snapshot())?.phase === phase),

    async me() {
      const { fighters, you } = await game.snapshot();
      return fighters.find((fighter) => fighter.id === you);
    },

    async opponent() {
      const { fighters, you } = await game.snapshot();
      return fighters.find((fighter) => fighter.id !== you);
    },

    /** Draws one more frame and returns it as a PNG, which is also saved if there is a `path`. */
    async screenshot(path) {
      await game.step(1, { drawLast: true });
      return page.screenshot({ path, timeout: PATIENCE_MS });
    },

    /** `type` is touchStart, touchMove, touchEnd or touchCancel, and the points are every finger: `{ id, x, y }`. */
    async touch(type, ...touchPoints) {
      devtools ??= await page.context().newCDPSession(page);
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await sleep(60);
    },

    async enterVR() {
      await page.getByRole('button', { name: 'Enter VR' }).first().click();
      await game.stepUntil('VR', async () => (await game.snapshot()).device === 'vr');
      await game.step(10);
    },

    /** Plays a 90 Hz motion clip through the emulated headset. */
    perform: ({ frames }) =>
      page.evaluate(
        (rows) => window.rig.step(rows.length, { beforeFrame: (index) => window.rig.setPoses(rows[index]) }),
        frames,
      ),

    /** Plays any motion clip with a frame for each of its own, at its own times. */
    replay: ({ frames }) =>
      page.evaluate(async (rows) => {
        for (const [index, row] of rows.entries()) {
          const hz = index === 0 ? 90 : 1 / (row[0] - rows[index - 1][0]);
          await window.rig.step(1, { hz, beforeFrame: () => window.rig.setPoses(row) });
        }
      }, frames),

    /** Presses and releases a controller's `trigger`, `thumbstick`, `a-button`, `b-button`, `x-button` or `y-button`. */
    async press(hand, button) {
      for (const value of [1, 0]) {
        await page.evaluate(
          ([h, b, v]) => window.rig.device.controllers[h].updateButtonValue(b, v),
          [hand, button, value],
        );
        await game.step(3);
      }
    },

    squeeze: (hand, value = 1) =>
      page.evaluate(([h, v]) => window.rig.device.controllers[h].updateButtonValue('squeeze', v), [hand, value]),

    /** Holds a controller's stick, with `up` away from the player. */
    tilt: (hand, right, up) =>
      page.evaluate(([h, x, y]) => window.rig.device.controllers[h].updateAxes('thumbstick', x, y), [hand, right, -up]),
  };
  return game;
}
