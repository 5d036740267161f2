import { expect } from 'vitest';
import { served, test } from './rig/test.js';

const buttonNamed = (game, name) => game.page.getByRole('button', { name, exact: true });
const goBack = (game) => game.page.evaluate(() => history.back());
const phaseOf = async (game) => (await game.snapshot())?.phase;

/** Arrives from another page, as a player does, and answers "stay" whenever the browser asks. */
async function arrive(open, query) {
  const game = await open('', { touch: true, url: `${served.url}health`, phase: null });
  await game.page.goto(`${served.url}?${query}`);
  await game.stepUntil('the game', () => phaseOf(game));
  const asked = [];
  game.page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  return Object.assign(game, { asked });
}

async function touch(game) {
  await game.page.touchscreen.tap(140, 260);
  await game.step(1);
}

async function press(game, name) {
  await buttonNamed(game, name).tap();
  await game.step(1);
}

const wouldAsk = (game) => game.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('Back pauses a fight each time, and Back again, or a reload, asks first', async ({ open }) => {
  const game = await arrive(open, 'mode=siege');
  await touch(game);
  for (let time = 0; time < 2; time++) {
    if (time > 0) await press(game, 'Resume');
    await goBack(game);
    await expect.poll(() => phaseOf(game)).toBe('paused');
  }
  await game.step(1);
  expect(await game.page.locator('.notices').textContent()).toContain('Go back again');
  expect(game.asked).toEqual([]);
  await goBack(game);
  await expect.poll(() => game.asked).toEqual(['beforeunload']);
  await game.page.evaluate(() => location.reload());
  await expect.poll(() => game.asked.length).toBe(2);
  expect(await phaseOf(game)).toBe('paused');
});

test('a recording is asked about until it is saved, and then one Back leaves', async ({ open }) => {
  const game = await arrive(open, 'mode=training');
  await touch(game);
  await game.step(50, { hz: 5 });
  await press(game, 'Menu');
  await press(game, 'Main menu');
  expect(await wouldAsk(game)).toBe(true);
  await goBack(game);
  await game.stepUntil('a warning', async () => /recordings/.test(await game.page.locator('.notices').textContent()));
  expect(game.page.url()).toBe(served.url);

  await press(game, 'Replays');
  await game.page.locator('.summary').tap();
  await game.step(1);
  await game.page.keyboard.press('Escape');
  await Promise.all([game.page.waitForEvent('download'), press(game, 'Save replay')]);
  await game.step(1);
  expect(await wouldAsk(game)).toBe(false);
  await goBack(game);
  await game.page.waitForURL(/health/);
  expect(game.asked).toEqual([]);
});

test("Back opens a room's menu, and the address is still its invitation", async ({ open }) => {
  const game = await arrive(open, '');
  await press(game, 'Online');
  await press(game, 'New room');
  await game.reach('lobby');
  // The room may have been joined since the last frame, and it is a frame that guards the history.
  await game.step(1);
  const invitation = game.page.url();
  await goBack(game);
  await buttonNamed(game, 'Resume').waitFor({ timeout: 5000 });
  expect([invitation, game.page.url()]).toEqual([expect.stringContaining('room='), invitation]);
});
