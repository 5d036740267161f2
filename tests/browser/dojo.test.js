import { expect } from 'vitest';
import { test } from './rig/test.js';

const tick = async (game) => (await game.snapshot()).tick;

async function ticksIn(game, frames) {
  const before = await tick(game);
  await game.step(frames);
  return (await tick(game)) - before;
}

const boardOf = (game) => game.page.getByRole('region', { name: 'Dojo' }).innerText();
const draws = (game) => game.page.evaluate(() => window.rig.frame.calls);

test('at a desk, keys slow, freeze and step the match, and the board follows the move', async ({ open }) => {
  const game = await open('mode=training');
  const { keyboard, mouse } = game.page;
  await keyboard.press('Digit1');
  await keyboard.press('Digit1');
  expect(await ticksIn(game, 60)).toBe(10);
  await mouse.click(420, 200);
  await game.stepUntil('the pointer', () => game.page.evaluate(() => document.pointerLockElement !== null), 1);
  await keyboard.press('Digit2');
  expect(await ticksIn(game, 30)).toBe(0);

  await mouse.down();
  await mouse.up();
  for (let step = 0; step < 3; step++) {
    await keyboard.down('Digit3');
    expect(await ticksIn(game, 4)).toBe(1);
  }
  expect(await boardOf(game)).toMatch(/Light slash\s+Startup\s+3 of \d+/);
  for (const key of ['Digit2', 'Digit1', 'Digit1']) await keyboard.press(key);
  await game.step(90);
  expect(await boardOf(game)).toMatch(/% to the .*launch/);
  await keyboard.press('Digit4');
  expect((await game.opponent()).percent).toBe(0);
});

test('on a phone, the tools work beside a held stick, and the menu sets the dummy', async ({ open }) => {
  const game = await open('mode=training', { touch: true });
  const button = (name) => game.page.getByRole('button', { name, exact: true });
  const fingerOn = async (name) => {
    const { x, y, width, height } = await button(name).boundingBox();
    return { id: 1, x: x + width / 2, y: y + height / 2 };
  };
  const thumb = { id: 0, x: 140, y: 260 };
  await game.touch('touchStart', thumb);
  await game.touch('touchStart', thumb, await fingerOn('Freeze'));
  await game.touch('touchEnd');
  expect(await ticksIn(game, 20)).toBe(0);
  await game.touch('touchStart', await fingerOn('Step'));
  expect(await ticksIn(game, 20)).toBe(1);
  expect(await ticksIn(game, 60)).toBeGreaterThan(3);
  await game.touch('touchEnd');
  const plain = await draws(game);
  await button('Hitboxes').tap();
  await game.step(2);
  expect(await draws(game)).toBe(plain + 1);

  await button('Menu').tap();
  await button('Dojo').tap();
  await game.page.getByRole('slider', { name: 'Its percent' }).fill('120');
  await button('Resume').tap();
  expect([await ticksIn(game, 10), (await game.opponent()).percent]).toEqual([0, 120]);
});

test('the performance overlay counts what is drawn, outside training too', async ({ open }) => {
  const game = await open('mode=stock', { lean: false });
  await game.page.keyboard.press('Escape');
  for (const name of ['Settings', 'Overlays']) await game.page.getByRole('button', { name }).click();
  await game.page.getByRole('switch', { name: 'Show performance' }).click();
  await game.step(60);
  expect(await game.page.locator('.frames').textContent()).toMatch(
    new RegExp(`^Frame 11.1 ms, worst 11.1Script .*${await draws(game)} draws`),
  );
});
