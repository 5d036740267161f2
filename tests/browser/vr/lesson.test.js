import { expect } from 'vitest';
import { BY_CONTROLLER, STEP_TITLES, takeLesson } from '../../support/pupils.js';
import { choose, differences, openInVR, picture, stepOn, wordsIn } from '../rig/headset.js';
import { headsetSeat } from '../rig/lesson.js';
import { holding, pitch, yaw } from '../rig/motion.js';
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
  // The lesson may have arrived between two frames, with its board still to be painted.
  await game.step(1);
  expect(await takeLesson(headsetSeat(game), BY_CONTROLLER)).toEqual(STEP_TITLES);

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

test('no guard, in either hand, hides the board', async ({ open }) => {
  const game = await openInVR(open, '', { lean: false });
  await choose(game, 'Continue');
  await choose(game, 'Teach me');
  await game.reach('fight');
  /** How much of the board's dark plate shows above the horizon, where nothing else is as dark. */
  const boardIn = async (poses) => {
    await game.perform(holding(2, poses));
    const sky = (await picture(game)).slice(0, 210 * 45);
    return sky.filter(([red, green, blue]) => Math.abs(red - 26) + Math.abs(green - 20) + Math.abs(blue - 46) < 12)
      .length;
  };
  const whole = await boardIn({});
  expect(whole).toBeGreaterThan(200);
  for (const x of [0.2, 0, -0.2]) {
    const guard = { right: [x, 1.45, -0.4, ...pitch(1.35)], left: [-0.2, 1.3, -0.4, ...pitch(0.8)] };
    expect(await boardIn(guard), `with the sword at ${x}`).toBeGreaterThan(0.95 * whole);
  }
});
