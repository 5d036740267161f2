import { expect } from 'vitest';
import { eventsOf, isLocked, phase, takePointer } from './rig/desk.js';
import { testWithRealLock as test } from './rig/test.js';

const TRAINING = 'mode=training&arena=ring';

test('the first click only takes the pointer; then left is a light and right a heavy', async ({ open }) => {
  const game = await open(TRAINING);
  await takePointer(game);
  await game.step(90);
  expect(await eventsOf(game, 'windUp')).toEqual([]);
  for (const button of ['left', 'right']) {
    await game.page.mouse.click(420, 200, { button });
    await game.step(150);
  }
  expect((await eventsOf(game, 'hit')).map(({ heavy }) => heavy)).toEqual([false, true]);
  const percent = Math.floor((await game.opponent()).percent);
  expect(await game.page.locator('.card:not(.you) .percent').textContent()).toBe(`${percent}%`);
});

test('Esc frees the pointer and freezes the fight, and Resume takes both up again', async ({ open }) => {
  const game = await open(TRAINING);
  await takePointer(game);
  await game.page.keyboard.press('Escape');
  await expect.poll(() => isLocked(game)).toBe(false);
  const paused = await game.snapshot();
  await game.step(30);
  expect(await game.snapshot()).toEqual({ ...paused, phase: 'paused' });

  await game.page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(() => isLocked(game), { timeout: 10_000 }).toBe(true);
  expect(await phase(game)).toBe('fight');

  // A real Esc never reaches the page: the lock just ends.
  await game.page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => phase(game)).toBe('paused');
});

test.for(['promise', 'event'])('a pointer lock that is refused by %s is asked for again', async (way, { open }) => {
  const init = (rig) => {
    const request = Element.prototype.requestPointerLock;
    let refusals = 2;
    Element.prototype.requestPointerLock = function (options) {
      if (refusals-- <= 0) return request.call(this, options);
      if (rig.way === 'promise') return Promise.reject(new DOMException('too soon', 'SecurityError'));
      setTimeout(() => document.dispatchEvent(new Event('pointerlockerror')));
      return undefined;
    };
  };
  const game = await open(TRAINING, { init });
  await game.page.evaluate((chosen) => (window.rig.way = chosen), way);
  await takePointer(game);
  expect(await phase(game)).toBe('fight');
});
