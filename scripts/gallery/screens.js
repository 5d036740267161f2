// The `screens` sheet: each screen on each device, shot in the built game as a player reaches it.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { withGame } from '../../tests/browser/rig/browser.js';
import { choose, openInVR } from '../../tests/browser/rig/headset.js';
import { holding, yaw } from '../../tests/browser/rig/motion.js';

const size = (width, height) => ({ viewport: { width, height } });

const DEVICES = {
  portrait: { ...size(360, 640), touch: true },
  landscape: { ...size(800, 360), touch: true },
  desktop: size(1280, 720),
  '4k': { ...size(3840, 2160), deviceScaleFactor: 1 / 3 },
  vr: { ...size(1400, 700), vr: true, settings: { welcomed: true, taughtVr: true } },
};

const play = (game, seconds) => game.step(seconds * 10, { hz: 10 });

async function lose(game, { vr }) {
  if (vr) await game.tilt('left', 0, -1);
  else await game.page.keyboard.down('KeyS');
  await game.stepUntil('the end', async () => (await game.snapshot()).phase === 'over', 60);
  await play(game, 3);
}

/** `path` is the buttons that lead there from the title, or from the match that `link` starts. */
const SCREENS = {
  title: {},
  setup: { path: ['Match setup'] },
  fighter: { path: ['Match setup', { flat: 'Fighter', vr: 'Warden, Sword' }] },
  siege: { path: ['Siege'] },
  training: { path: ['Training'] },
  online: { path: ['Online'] },
  controls: { path: ['Controls'] },
  settings: { path: ['Settings'] },
  hud: { link: 'mode=stock&foe=fuse&level=4', seconds: 8 },
  'siege-hud': { link: 'mode=siege&arena=sanctum&allies=3', seconds: 6 },
  results: { link: 'mode=stock&stocks=1&foe=wisp', reach: lose },
  'team-results': { link: 'mode=stock&stocks=1&foe=any&bots=5&teams=2&level=5', reach: lose },
};

export const SCREEN_ROWS = Object.keys(DEVICES).flatMap((device) =>
  Object.keys(SCREENS).map((screen) => `screens/${device}/${screen}`),
);

/** Playwright's own `networkidle` never comes in a Siege, though nothing is loading. */
function watchLoading(page) {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => pending.delete(request));
  return async () => {
    do await page.waitForTimeout(500);
    while (pending.size > 0);
  };
}

async function shoot(open, device, { link = '', path = [], seconds = 3, reach }, file) {
  const options = { ...device, reducedMotion: 'reduce' };
  const game = device.vr ? await openInVR(open, link, options) : await open(link, options);
  const loaded = watchLoading(game.page);
  for (const step of path) {
    if (device.vr) await choose(game, step.vr ?? step);
    else await game.page.getByRole('button', { name: step.flat ?? step, exact: true }).click();
  }
  await loaded();
  await reach?.(game, device);
  await play(game, seconds);
  // A glance to the left takes in both a panel and its figure.
  if (device.vr && (reach || path.length > 0)) await game.perform(holding(0.1, { head: [0, 1.65, 0, ...yaw(0.25)] }));
  await game.screenshot(file);
  await game.page.context().close();
  if (game.faults.length > 0) throw new Error(game.faults[0]);
}

/** `rows` are some of `SCREEN_ROWS`. */
export async function drawScreens(rows, out) {
  await mkdir(out, { recursive: true });
  await withGame(async (open) => {
    for (const row of rows) {
      const [, device, screen] = row.split('/');
      const file = join(out, `${row.replaceAll('/', '-')}.png`);
      await shoot(open, DEVICES[device], SCREENS[screen], file);
      console.log(`${file}: ${row}`);
    }
  });
}
