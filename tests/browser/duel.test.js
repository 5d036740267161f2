import { expect } from 'vitest';
import { choose, eventKinds, metresBetween, openInVR, watch, wordsIn } from './rig/headset.js';
import { test } from './rig/test.js';

const scoreOf = async (game) => (await game.snapshot()).fighters.map(({ points }) => points);

test('on a desktop, a duel goes from the title to results that count touches', async ({ open }) => {
  const game = await open('');
  for (const name of ['Duel', 'Fence']) await game.page.getByRole('button', { name, exact: true }).click();
  await game.reach('fight');
  expect(await game.page.locator('.hint').innerText()).not.toMatch(/Jump|Dash/);
  await game.stepUntil('the results', () => game.page.getByText('Touches').isVisible(), 200);
  expect(await scoreOf(game)).toEqual([0, 5]);
});

test('on a touch screen, the buttons that a duel forbids are put away', async ({ open }) => {
  const game = await open('mode=duel', { touch: true });
  const names = ['Light', 'Heavy', 'Guard', 'Jump', 'Dash', 'Abilities'];
  const shown = names.map((name) => game.page.getByRole('button', { name, exact: true }).isVisible());
  expect(await Promise.all(shown)).toEqual([true, true, true, false, false, false]);
});

test('on a small phone, a cue leaves the middle of the screen to the opponent', async ({ open }) => {
  const game = await open('mode=duel', { touch: true, viewport: { width: 667, height: 340 } });
  const right = await game.page.locator('.cue').evaluate((cue) => {
    Object.assign(cue, { hidden: false, textContent: 'Chops will not score for now. Steer as you press Heavy.' });
    return cue.getBoundingClientRect().right;
  });
  expect(right).toBeLessThan(667 / 3);
});

test('a headset is offered it as the gentlest fight, and through a whole duel its view neither moves nor darkens', async ({
  open,
}) => {
  const game = await openInVR(open, '', { settings: { welcomed: true, taughtVr: true } });
  await choose(game, 'Duel');
  expect(await wordsIn(game)).toContain('gentlest');
  await choose(game, 'Fence');
  await game.reach('fight');
  for (const button of ['a-button', 'b-button', 'trigger']) await game.press('right', button);
  expect(await eventKinds(game, ['jump', 'dash', 'cast'])).toEqual([]);
  const views = [];
  while ((await game.snapshot()).phase === 'fight') views.push(...(await watch(game, 90)));
  expect(await scoreOf(game)).toEqual([0, 5]);
  // The rig keeps the last fade that was drawn, which is that of the match's opening blink.
  const disturbed = views.filter(
    ({ position, fade }) => fade !== views[0].fade || metresBetween(position, views[0].position) > 1e-3,
  );
  expect(disturbed.map((view) => [views.indexOf(view), view.fade].join())).toEqual([]);
});
