import { expect } from 'vitest';
import { emulateGamepad, press } from './rig/gamepad.js';
import { test } from './rig/test.js';

/** Goes down the menu to an item. */
async function reach(game, label) {
  const focused = () =>
    game.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (let tries = 0; tries < 20 && (await focused()) !== label; tries++) await press(game, 'down');
  expect(await focused()).toBe(label);
}

async function choose(game, ...labels) {
  for (const label of labels) {
    await reach(game, label);
    await press(game, 'A');
  }
}

const kinds = async (game) => (await game.snapshot()).events.map(({ kind }) => kind);

test('a gamepad alone changes a setting, rebinds itself and fights, with no pointer lock', async ({ open }) => {
  const game = await open('', { init: emulateGamepad });
  await choose(game, 'Settings');
  await reach(game, 'Volume');
  await press(game, 'right');
  expect(await game.page.getByRole('slider', { name: 'Volume' }).inputValue()).toBe('0.85');
  await choose(game, 'Gamepad', 'Jump: A');
  await press(game, 'RB', 'B', 'B');
  await choose(game, 'Fight');
  await game.step(35, { hz: 10 });
  await press(game, 'RB');
  await game.step(3);
  const { events, you } = await game.snapshot();
  expect(
    events.filter(({ kind, attacker, target }) => kind === 'jump' && [attacker, target].includes(you)),
  ).toHaveLength(1);
  expect(await game.page.locator('.hint').textContent()).toContain('RBJump');
  expect(await game.page.getByText('Click to play').isVisible()).toBe(false);
  expect(await game.page.evaluate(() => document.pointerLockElement)).toBe(null);

  await press(game, 'start');
  expect((await game.snapshot()).phase).toBe('paused');
  await press(game, 'start');
  expect((await game.snapshot()).phase).toBe('fight');
});

test('on a phone a gamepad puts the touch buttons away, and unplugging it pauses and brings them back', async ({
  open,
}) => {
  const game = await open('mode=training', { touch: true, init: emulateGamepad });
  const light = game.page.getByRole('button', { name: 'Light', exact: true });
  await press(game, 'X');
  await game.step(60);
  expect([await kinds(game), await light.isVisible()]).toEqual([expect.arrayContaining(['hit']), false]);

  await game.page.evaluate(() => window.rig.gamepads.fill(null));
  await game.step(2);
  expect((await game.snapshot()).phase).toBe('paused');
  expect(await game.page.locator('.notices').textContent()).toMatch(/disconnected/);
  await game.page.getByRole('button', { name: 'Resume' }).tap();
  expect(await light.isVisible()).toBe(true);
});

test('a gamepad alone unbinds an action, and a held step repeats', async ({ open }) => {
  const game = await open('mode=training', { init: emulateGamepad, settings: { gamepad: { step: ['rightBumper'] } } });
  const holdRB = (value) => game.page.evaluate((to) => Object.assign(window.rig.gamepads[0].buttons[5], to), { value });
  await game.page.keyboard.press('Digit2');
  await holdRB(1);
  const { tick } = await game.snapshot();
  await game.step(10, { hz: 10 });
  await holdRB(0);
  await game.step(10, { hz: 10 });
  expect((await game.snapshot()).tick - tick).toSatisfy((steps) => steps > 3 && steps < 11);

  await press(game, 'start');
  await choose(game, 'Settings', 'Gamepad', 'Jump: A');
  for (const down of [1, 0]) {
    await game.page.evaluate((tilt) => window.rig.gamepads[0].axes.fill(tilt, 1, 2), down);
    await game.step(1);
  }
  await choose(game, 'Unbind');
  expect(
    await game.page
      .getByRole('button', { name: /^Jump: / })
      .first()
      .getAttribute('aria-label'),
  ).not.toMatch(/: A$/);
});
