import { expect } from 'vitest';
import { BY_HAND, STEP_TITLES, takeLesson } from '../../support/pupils.js';
import { choose, differences, openInVR, picture, stepOn, wordsIn } from '../rig/headset.js';
import { headsetSeat } from '../rig/lesson.js';
import { holding, yaw } from '../rig/motion.js';
import { fight } from '../rig/page/fight.js';
import { test } from '../rig/test.js';

test('with the controllers alone: into VR, the presets, the whole lesson, a match, the settings and out', async ({
  open,
}) => {
  // The match gets a random seed.
  const game = await openInVR(open, '', { init: () => Object.assign(Math, { random: () => 0.25 }) });
  await stepOn(game, 'Comfort');
  await stepOn(game, 'Comfort');
  await choose(game, 'Continue');
  await choose(game, 'Teach me');
  await game.reach('fight');
  expect(await takeLesson(headsetSeat(game), BY_HAND)).toEqual(STEP_TITLES);

  await choose(game, 'Fight');
  expect((await game.snapshot()).phase).toBe('countdown');
  await game.page.evaluate(fight, 90 * 300);
  await game.stepUntil('the results', async () => /Victory|Defeat/.test(await wordsIn(game)));

  await choose(game, 'Main menu');
  await choose(game, 'Settings');
  await stepOn(game, 'Volume');
  await choose(game, 'Back');
  await choose(game, 'Exit VR');
  await game.stepUntil('the flat title', async () => (await game.snapshot()).device === 'desktop');
  const { settings } = await game.page.evaluate(() => JSON.parse(localStorage['clangor.profile']));
  expect(settings).toMatchObject({ walkVignette: true, taughtVr: true, volume: 0.85 });
});

test('the board stays behind when the head turns, and then comes round', async ({ open }) => {
  const game = await openInVR(open, '', { lean: false });
  await choose(game, 'Continue');
  await choose(game, 'Teach me');
  await game.reach('fight');
  await game.perform(holding(0.5));
  const turned = { head: [0, 1.65, 0, ...yaw(Math.PI)] };
  const inkIn = (colours) => colours.filter(([red, green, blue]) => red + green + blue < 110).length;
  await game.perform(holding(0.4, turned));
  const left = await picture(game);
  await game.perform(holding(0.8, turned));
  const followed = await picture(game);
  expect(differences(left, followed).length).toBeGreaterThan(200);
  expect(inkIn(followed)).toBeGreaterThan(inkIn(left) + 100);
});
