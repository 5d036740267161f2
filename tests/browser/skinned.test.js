import { join } from 'node:path';
import { expect } from 'vitest';
import { bundle } from '../../scripts/gallery/bundle.js';
import { ROOT } from '../support/built-game.js';
import { test } from './rig/test.js';

test('a model with four weights and a texture follows each of its bones, and shows its picture', async ({
  browser,
}) => {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle(join(ROOT, 'tests/render/skin-trial.js'), 'trial') });
  const rowWith = (...places) => page.evaluate((given) => window.trial.rowWithBonesAt(given), places);
  expect(await rowWith(0, 0, 0, 0)).toBe('......rrbb......');
  expect(await rowWith(2, 4, -8, 10)).toBe('..........rrbb..');
  await page.close();
});
