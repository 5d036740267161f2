import { expect } from 'vitest';
import { findLayoutFaults } from './rig/page/layout.js';
import { test } from './rig/test.js';

const ZOOMS = [1, 1.5, 1.75, 2, 3];

/** As a browser zooms: to fewer, denser CSS pixels. */
async function zoomer({ page }) {
  const devtools = await page.context().newCDPSession(page);
  return async (width, height, zoom) => {
    const metrics = { width: Math.round(width / zoom), height: Math.round(height / zoom), deviceScaleFactor: zoom };
    await devtools.send('Emulation.setDeviceMetricsOverride', { ...metrics, mobile: false });
  };
}

test('zooming enlarges the lettering of menus, and cuts off none of their buttons', async ({ open }) => {
  const game = await open();
  const zoomTo = await zoomer(game);
  const rem = () => game.page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  for (const next of ['Settings', 'Back']) {
    for (const [width, height] of [
      [1920, 950],
      [1440, 850],
    ]) {
      const sizes = [];
      for (const zoom of ZOOMS) {
        await zoomTo(width, height, zoom);
        sizes.push(zoom * (await rem()));
        expect(await game.page.evaluate(findLayoutFaults), `before ${next}, ${width} at ${zoom}`).toEqual([]);
      }
      expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
      expect(sizes[ZOOMS.indexOf(1.5)] / sizes[0]).toBeGreaterThan(1.2);
      expect(sizes[ZOOMS.indexOf(2)] / sizes[0]).toBeGreaterThan(1.4);
    }
    await game.page.getByRole('button', { name: next }).click();
  }
});

test("the canvas keeps to the screen's own pixels, at any zoom and on a screen of another density", async ({
  open,
}) => {
  const game = await open();
  const zoomTo = await zoomer(game);
  const canvasWidth = () => game.page.locator('body > canvas').evaluate(({ width }) => width);
  // The first three are one size in CSS pixels, so nothing is resized.
  for (const [width, height, zoom] of [
    [840, 400, 1],
    [1680, 800, 2],
    [1260, 600, 1.5],
    [1920, 960, 3],
  ]) {
    await zoomTo(width, height, zoom);
    await game.step(1);
    await expect.poll(canvasWidth).toBe(width);
  }
});
