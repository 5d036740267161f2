import { join } from 'node:path';
import { expect } from 'vitest';
import { bundle } from '../../scripts/gallery/bundle.js';
import { ROOT } from '../support/built-game.js';
import { test } from './rig/test.js';

let page;

/** Renders offline through the game's own mixer. */
async function trial(browser, name, ...given) {
  if (!page) {
    page = await browser.newPage();
    await page.addScriptTag({ content: await bundle(join(ROOT, 'tests/audio/mix-trials.js'), 'trials') });
  }
  return page.evaluate(([which, values]) => window.trials[which](...values), [name, given]);
}

test.for(['brawl', 'pileUp'])('at full volume a %s is loud, and does not clip', async (name, { browser }) => {
  const { peak, rms } = await trial(browser, name);
  expect(rms).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(1);
});

test('a sound comes from its side, fades with distance, and obeys mono and the sliders', async ({ browser }) => {
  const ears = (...given) => trial(browser, 'earsFor', ...given);
  const [left, right] = await ears(3);
  expect(right).toBeGreaterThan(2 * left);
  expect((await ears(16))[1]).toBeLessThan(right / 3);
  const mono = await ears(3, { mono: true });
  expect(mono[0]).toBeGreaterThan(left);
  expect(mono[0]).toBe(mono[1]);
  expect([...(await ears(3, { volume: 0 })), ...(await ears(3, { effectsVolume: 0 }))]).toEqual([0, 0, 0, 0]);
});

test('twenty rematches, through every arena, leave as many audio nodes as they found', async ({ browser }) => {
  const { before, most, after } = await trial(browser, 'nodesOver', 20);
  expect(most).toBeGreaterThan(before);
  expect(after).toBe(before);
});
