// `npm run animation -- [--seed N] [--out FILE]` films a bot match in the built game's replay viewer, for the README.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { withGame } from '../../tests/browser/rig/browser.js';
import { ROOT } from '../../tests/support/built-game.js';
import { bundleForNode } from '../vite/bundle-for-node.js';
import { gifOf } from './gif.js';

const VIEWPORT = { width: 640, height: 360 };
/** A GIF counts in hundredths of a second. */
const FRAME_MS = 50;
const STEPS_PER_FRAME = 3;
const MAX_BYTES = 2_800_000;
const SCOUTED_SEEDS = 100;
/** Played before a shot, so that capes, trails and sparks are as they would have been. */
const RUN_UP_TICKS = 60;
/** As the viewer takes a drag and the wheel. */
const RADIANS_PER_HEIGHT = 3;
const ZOOM_PER_NOTCH = 1.15;

const tickOf = async (game) => (await game.snapshot()).tick;

async function watch(open, replay) {
  const game = await open('', { viewport: VIEWPORT, settings: { quality: 'high', volume: 0 } });
  const { page } = game;
  await page.getByRole('button', { name: 'Replays', exact: true }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  await (await choosing).setFiles({
    name: 'a.clangor',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(replay),
  });
  await game.stepUntil('the viewer', () => page.getByRole('slider', { name: 'Timeline' }).isVisible(), 1);
  return game;
}

/** Skips to well before a tick, and plays up to it. */
async function reach(game, tick) {
  const skip = async (key) => {
    await game.page.keyboard.press(key);
    await game.step(1, { hz: 60 });
  };
  while ((await tickOf(game)) < tick) await skip('ArrowRight');
  while ((await tickOf(game)) > tick - RUN_UP_TICKS) await skip('ArrowLeft');
  await game.step(tick - (await tickOf(game)), { hz: 60 });
}

async function aim(game, { tick, id, turn, zoom }) {
  const { keyboard, mouse } = game.page;
  const [x, y] = [VIEWPORT.width / 2, VIEWPORT.height / 2];
  const [right, up] = turn.map((radians) => (radians * VIEWPORT.height) / RADIANS_PER_HEIGHT);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y - up);
  await mouse.up();
  await mouse.move(x, y);
  for (let left = zoom; left < ZOOM_PER_NOTCH ** -0.5; left *= ZOOM_PER_NOTCH) await mouse.wheel(0, -100);
  await reach(game, tick);
  await keyboard.press('Space');
  for (let subject = 0; subject <= id; subject++) await keyboard.press('KeyC');
  await game.step(20, { hz: 10 });
  // The least touch frees the camera, and it stays where it is.
  await keyboard.down('KeyE');
  await game.step(1, { hz: 1000 });
  await keyboard.up('KeyE');
  await keyboard.press('Space');
}

/** Runs in the page. The canvas is read before the browser clears it, which also leaves out the viewer's bar. */
async function expose([steps, hz]) {
  let picture;
  const afterFrame = (step) => {
    if (step === steps - 1) picture = document.querySelector('canvas').toDataURL('image/png');
  };
  await window.rig.step(steps, { hz, drawLast: true, afterFrame });
  return picture.split(',')[1];
}

async function film(open, replay, shot) {
  const game = await watch(open, replay);
  await aim(game, shot);
  await reach(game, shot.from);
  const frames = [];
  while ((await tickOf(game)) < shot.to) {
    const picture = await game.page.evaluate(expose, [STEPS_PER_FRAME, (1000 * STEPS_PER_FRAME) / FRAME_MS]);
    frames.push(PNG.sync.read(Buffer.from(picture, 'base64')));
  }
  await game.page.context().close();
  if (game.faults.length > 0) throw new Error(game.faults[0]);
  return frames;
}

const { values } = parseArgs({
  options: { seed: { type: 'string' }, out: { type: 'string', default: join(ROOT, 'docs', 'play.gif') } },
});
if (values.seed && !/^\d{1,9}$/.test(values.seed))
  throw new Error(`--seed must be a whole number, not "${values.seed}"`);
const { scout } = await import(pathToFileURL(await bundleForNode('scripts/animation/scout.js', 'animation')).href);
const seeds = values.seed ? [Number(values.seed)] : [...Array(SCOUTED_SEEDS).keys()];
const { seed, shots, replay } = await scout(seeds, VIEWPORT.width / VIEWPORT.height);
console.log(`Filming seed ${seed}, ticks ${shots[0].from} to ${shots.at(-1).to}`);
const frames = await withGame(async (open) => {
  const all = [];
  for (const shot of shots) all.push(...(await film(open, replay, shot)));
  return all;
});
const gif = gifOf(frames, FRAME_MS, MAX_BYTES);
await writeFile(values.out, gif);
console.log(`${values.out}: ${(frames.length * FRAME_MS) / 1000} s, ${gif.length} bytes`);
