import { expect } from 'vitest';
import { choose, eventKinds, openInVR, pointAt, stepOn, wordsIn } from '../rig/headset.js';
import { holding } from '../rig/motion.js';
import { fight } from '../rig/page/fight.js';
import { testInFull as test } from '../rig/test.js';

const phaseOf = async (game) => (await game.snapshot()).phase;

test('from the title, a match is set up, fought to its result and played again with the controllers alone', async ({
  open,
}) => {
  // The title gives each match a random seed.
  const game = await openInVR(open, '', { init: () => Object.assign(Math, { random: () => 0.25 }) });
  await choose(game, 'Continue');
  await choose(game, 'Not now');
  await choose(game, 'Match setup');
  await choose(game, 'Fight', { hand: 'left' });
  expect(await phaseOf(game)).toBe('countdown');
  await game.page.evaluate(fight, 90 * 300);
  const { events, you, phase } = await game.snapshot();
  expect(phase).toBe('over');
  expect(events.some(({ kind, attacker }) => kind === 'hit' && attacker === you)).toBe(true);

  await game.stepUntil('the results', async () => /Victory|Defeat/.test(await wordsIn(game)));
  await choose(game, 'Rematch');
  expect(await game.snapshot()).toMatchObject({
    phase: 'countdown',
    device: 'vr',
    fighters: [0, 1].map(() => ({ percent: 0, stocks: 3 })),
  });
});

test('Y pauses, the menu stays put when the head turns, and its settings can be worked', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  await game.press('left', 'y-button');
  expect(await phaseOf(game)).toBe('paused');
  await choose(game, 'Settings');
  await stepOn(game, 'Volume');
  expect(await wordsIn(game)).toContain('85%');
  await game.press('right', 'b-button');

  await game.perform(holding(0.5, { head: [0, 1.65, 0, 0, Math.sin(0.4), 0, Math.cos(0.4)] }));
  await expect(pointAt(game, 'Resume')).rejects.toThrow();
  await choose(game, 'Resume', { rightRadians: 0.8 });
  await game.step(30);
  expect(await phaseOf(game)).toBe('fight');
  expect(await eventKinds(game, ['dash', 'jump'])).toEqual([]);
});

test("the player's percent and their opponent's are shown in the headset", async ({ open }) => {
  const game = await openInVR(open, 'mode=training&dummy=attack');
  await game.stepUntil('a hit', async () => (await game.me()).percent > 0);
  const words = await wordsIn(game);
  expect(words).toContain(`You ${Math.floor((await game.me()).percent)}%`);
  expect(words).toContain('Dummy 0%');
});
