import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { emulateGamepad, press } from './rig/gamepad.js';
import { metresBetween, watch, wordsIn } from './rig/headset.js';
import { holding } from './rig/motion.js';
import { test } from './rig/test.js';

const DUEL = fileURLToPath(new URL('../fixtures/duel-1.clangor', import.meta.url));
const QUIET = JSON.stringify({ version: 1, settings: { volume: 0, welcomed: true } });

const click = ({ page }, name) => page.getByRole('button', { name, exact: true }).first().click();
const tickOf = async (game) => (await game.snapshot()).tick;

async function saved(game, name) {
  const downloading = game.page.waitForEvent('download');
  await click(game, name);
  return (await downloading).path();
}

async function pick(game, name, path) {
  const choosing = game.page.waitForEvent('filechooser');
  await click(game, name);
  await (await choosing).setFiles(path);
}

test('a match and a profile are saved and opened, a dropped file is scrubbed, and the watching goes on in VR', async ({
  open,
}) => {
  const game = await open('mode=training', { vr: true, settings: { welcomed: true } });
  const { page } = game;
  const bar = page.getByRole('slider', { name: 'Timeline' });
  await game.step(10, { hz: 10 });
  await page.keyboard.press('Escape');
  const match = await saved(game, 'Save replay');
  await click(game, 'Main menu');
  for (const name of ['Settings', 'Profile']) await click(game, name);
  expect(JSON.parse(readFileSync(await saved(game, 'Export'), 'utf8')).settings.welcomed).toBe(true);
  await pick(game, 'Import', { name: 'quiet.json', mimeType: 'application/json', buffer: Buffer.from(QUIET) });
  await click(game, 'Replace');
  expect(await page.evaluate(() => localStorage['clangor.profile'])).toBe(QUIET);
  for (const name of ['Back', 'Back']) await click(game, name);
  await click(game, 'Replays');
  await pick(game, 'Open a file', match);
  await game.stepUntil('the viewer', () => bar.isVisible(), 1);
  expect(await game.snapshot()).toMatchObject({ you: null, fighters: [{ name: 'You' }, { name: 'Dummy' }] });

  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'duel.clangor'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...readFileSync(DUEL)],
  );
  await game.stepUntil('the duel', async () => (await game.snapshot()).fighters[0].bot, 1);
  // The file is read between frames, and the next one puts up its controls.
  await game.step(1);
  await page.keyboard.press('Space');
  await bar.click();
  await game.step(2);
  const middle = await tickOf(game);
  expect(Math.abs(middle - 314)).toBeLessThan(4);
  await page.keyboard.press('Period');
  await game.step(5);
  expect(await tickOf(game)).toBe(middle + 1);

  await game.enterVR();
  await game.perform(holding(0.3));
  // The head has risen since the board was placed, and recentring stands it before the eyes again.
  await page.evaluate(() => window.rig.device.recenter());
  await game.step(5);
  expect(await wordsIn(game)).toContain('0:05 / 0:10 1× Everyone');
  await game.press('right', 'a-button');
  const still = await watch(game, 30);
  expect(await tickOf(game)).toBeGreaterThan(middle + 15);
  expect(metresBetween(still[0].position, still.at(-1).position)).toBeLessThan(0.001);
  await game.tilt('left', 0, 1);
  const flown = await watch(game, 30);
  expect(metresBetween(flown[0].position, flown.at(-1).position)).toBeGreaterThan(0.8);
  expect(await wordsIn(game)).toContain('Free camera');

  // From the eyes, the timeline is 27° down, and a quarter of the way along it is 15° to the left.
  await game.tilt('left', 0, 0);
  await page.evaluate(() => {
    const { position, controllers } = window.rig.device;
    const [yaw, pitch] = [0.26 / 2, -0.465 / 2];
    controllers.right.position.set(position.x, position.y, position.z);
    const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    controllers.right.quaternion.set(cy * sp, sy * cp, -sy * sp, cy * cp);
  });
  await game.press('right', 'trigger');
  expect(await wordsIn(game)).toContain('0:02 / 0:10');
});

test('two fingers free the camera, and a gamepad works the viewer and leaves it', async ({ open }) => {
  const game = await open('', { touch: true, init: emulateGamepad, viewport: { width: 360, height: 640 } });
  const bar = game.page.locator('.replay .deck');
  await click(game, 'Replays');
  await pick(game, 'Open a file', DUEL);
  await game.stepUntil('the viewer', () => bar.isVisible(), 1);
  expect((await bar.boundingBox()).height).toBeLessThan(150);
  const fingers = (y) => [100, 200].map((x, id) => ({ id, x, y }));
  await game.touch('touchStart', ...fingers(200));
  await game.touch('touchMove', ...fingers(300));
  await game.touch('touchEnd');
  await press(game, 'A', 'up');
  expect(await bar.textContent()).toMatch(/2×Free camera$/);
  const before = await tickOf(game);
  await press(game, 'right');
  expect(await tickOf(game)).toBe(before + 300);
  await press(game, 'start', 'up', 'A');
  expect((await game.snapshot()).phase).toBe('menu');
});
