import { expect } from 'vitest';
import { BY_BUTTONS, STEP_TITLES, takeLesson } from '../support/pupils.js';
import { desktopSeat, touchSeat } from './rig/lesson.js';
import { findLayoutFaults } from './rig/page/layout.js';
import { test } from './rig/test.js';

const buttonNamed = (game, name) => game.page.getByRole('button', { name, exact: true });
const cardText = (game) => game.page.getByRole('region', { name: 'Lesson' }).textContent();

test('the lesson is done with keys and mouse, leads into a fight, and is not pressed on the player again', async ({
  open,
}) => {
  const game = await open();
  await buttonNamed(game, 'Learn to fight').click();
  await game.reach('fight');
  await expect.poll(() => game.page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  const seat = desktopSeat(game);
  await BY_BUTTONS.Move(seat);
  await seat.wait(3);
  expect(await cardText(game)).toContain('Press T to lock on');
  await game.page.keyboard.press('KeyT');
  expect(await takeLesson(seat, BY_BUTTONS)).toEqual(STEP_TITLES.slice(1));

  await buttonNamed(game, 'Fight').click();
  await game.step(2);
  expect((await game.snapshot()).phase).toBe('countdown');
  await game.page.reload();
  await buttonNamed(game, 'Lesson').waitFor();
  expect(await buttonNamed(game, 'Learn to fight').count()).toBe(0);
});

test('the lesson is done by touching only the controls that it points at', async ({ open }) => {
  const game = await open('', { touch: true });
  await buttonNamed(game, 'Learn to fight').tap();
  await game.reach('fight');
  await game.step(5);
  async function Abilities(seat) {
    expect((await seat.card()).text).toMatch(/0 of 2.*flick right/);
    await seat.flick(40);
    await seat.wait(1.5);
    await seat.flick(-40);
    await seat.wait(0.2);
  }
  expect(await takeLesson(touchSeat(game), { ...BY_BUTTONS, Abilities })).toEqual([...STEP_TITLES, 'Abilities']);
  expect(await game.page.getByRole('dialog').textContent()).not.toContain('Skipped');
});

test('on the smallest phones the card of every step is whole, and covers no control', async ({ open }) => {
  const game = await open('', { touch: true });
  await buttonNamed(game, 'Learn to fight').tap();
  await game.reach('fight');
  // Without lock-on the card has a line more.
  await buttonNamed(game, 'Lock-on').tap();
  for (const title of [...STEP_TITLES, 'Abilities']) {
    // Long enough for the dummy to land a blow, which adds to the card.
    await game.step(20, { hz: 5 });
    for (const [width, height] of [
      [320, 280],
      [480, 280],
      [320, 454],
      [360, 740],
      [640, 360],
    ]) {
      await game.page.setViewportSize({ width, height });
      expect(await game.page.evaluate(findLayoutFaults), `${title} at ${width} by ${height}`).toEqual([]);
    }
    await buttonNamed(game, 'Menu').tap();
    await buttonNamed(game, 'Skip this step').tap();
  }
});
