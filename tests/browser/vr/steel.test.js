import { expect } from 'vitest';
import { eventKinds, openInVR, takePulses, wordsIn } from '../rig/headset.js';
import { ease, holding, multiply, pitch, scripted, straightArm, yaw } from '../rig/motion.js';
import { STEEL_SCENES } from '../rig/steel.js';
import { test } from '../rig/test.js';

test('a cut at a wall rebounds, and the sword hand feels it scrape on', async ({ open }) => {
  const { link, approach, at } = STEEL_SCENES['on-a-wall'];
  const game = await openInVR(open, link);
  await approach(game);
  await game.perform(holding(0.6, at(0)));
  await game.perform(scripted(0.45, at));
  expect(await eventKinds(game, ['rebound'])).toEqual(['rebound']);
  await takePulses(game);
  await game.perform(scripted(0.25, (t) => at(0.45 + t)));
  const pulses = await takePulses(game);
  expect(pulses.length).toBeGreaterThan(10);
  expect(pulses.every(({ hand }) => hand === 'right')).toBe(true);
});

test('a slap with the flat says so at the blade', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&rival=daggers');
  const slap = (t) => ({ right: straightArm(multiply(yaw(-1 + 1.6 * ease(t, 0.5, 0.8)), pitch(-0.1))) });
  await game.perform(scripted(0.9, slap));
  const words = await game.page.evaluate(() => window.rig.lettering().map(({ text }) => text));
  expect(words, await wordsIn(game)).toContain('Glancing');
});
