import { expect } from 'vitest';
import { runCli } from '../../support/built-game.js';
import { choose, eventKinds, metresBetween, openInVR, pointAt, watch, wordsIn } from '../rig/headset.js';
import { AT_EASE, CHOP, ease, holding, multiply, pitch, roll, scripted, straightArm, yaw } from '../rig/motion.js';
import { served, test } from '../rig/test.js';

const FLICK = scripted(2, (t) => ({ right: [0.05, 1.3, -0.5, ...pitch(2.3 - 3 * ease(t, 1, 1.35))] }));
const SWEEP = scripted(2, (t) => ({
  right: straightArm(multiply(yaw(-1.6 + 2.6 * ease(t, 1, 1.35)), roll(Math.PI / 2))),
}));
const JAB = scripted(2, (t) => ({ right: [0.1, 1.3, -0.35 * ease(t, 1, 1.18), 0, 0, 0, 1] }));

const tick = async (game) => (await game.snapshot()).tick;

test('the board says what each swing came to, and why, at any speed', async ({ open }) => {
  const game = await openInVR(open, 'mode=training', { settings: { frameFigures: true }, lean: false });
  await game.perform(FLICK);
  expect(await wordsIn(game)).toMatch(/No strike .*Wrist only Swing from the shoulder/);
  await game.press('left', 'thumbstick');
  await game.press('left', 'thumbstick');
  await game.perform(CHOP);
  const words = await wordsIn(game);
  expect(words).toMatch(/Heavy chop [\d.]+% to the head.* 1\/4 speed Before: No strike/);
  // The count follows what is in view, and the plate shows it a moment later.
  await game.step(180);
  expect(await wordsIn(game)).toContain(`${await game.page.evaluate(() => window.rig.frame.calls)} draws`);

  await game.page.evaluate(() => window.rig.device.controllers.left.updateButtonValue('thumbstick', 1));
  await game.step(70);
  expect((await game.opponent()).percent).toBe(0);
});

test('a frozen scene can be walked round and stepped, and the fighter stays where it stood', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  await game.press('right', 'thumbstick');
  const [frozenAt, { position }, [from]] = [await tick(game), await game.me(), await watch(game, 1)];
  await game.perform(scripted(1, (t) => ({ head: [t, ...AT_EASE.head.slice(1)] })));
  await game.tilt('left', 1, 0);
  await game.step(45);
  await game.tilt('left', 0, 0);
  await game.press('right', 'a-button');
  const [away] = await watch(game, 1);
  expect(await tick(game)).toBe(frozenAt + 1);
  // A veil that is clear is not drawn, so the rig still reports the last shade of the opening blink.
  expect(away.fade).toBe(from.fade);
  expect(away.position[0] - from.position[0]).toBeCloseTo(1.6, 1);

  await game.press('right', 'thumbstick');
  const back = (await watch(game, 40)).at(-1);
  expect(metresBetween(back.position, from.position)).toBeLessThan(0.1);
  expect(metresBetween((await game.me()).position, position)).toBeLessThan(0.05);
  expect(await eventKinds(game, ['jump', 'swing'])).toEqual([]);
});

test('the menu changes the dummy in mid-session', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  await game.press('left', 'y-button');
  await choose(game, 'Dojo');
  // The topmost arrow to the left steps the dummy back from standing still to fighting.
  await choose(game, '‹', { rightRadians: -0.05 });
  expect(await wordsIn(game)).toContain('Fights back');
  await choose(game, 'Resume', { rightRadians: 0.25 });
  await game.stepUntil('its attack', async () => (await eventKinds(game)).includes('windUp'), 60);
});

test('the menu stays where it is through a change of weapon, wherever the head has turned', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  await game.press('left', 'y-button');
  await choose(game, 'Dojo');
  await game.perform(holding(0.2, { head: [0, 1.65, 0, ...yaw(-0.3)] }));
  const weapons = new Set([(await game.me()).weapon]);
  await pointAt(game, '›', { rightRadians: 0.02, beside: 'Your weapon' });
  for (let presses = 0; presses < 2; presses++) {
    await game.press('right', 'trigger');
    weapons.add((await game.me()).weapon);
  }
  expect(weapons.size).toBe(3);
});

test('a clip saved in the headset is judged as it was played, and can be had again outside', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&bots=0');
  for (const clip of [CHOP, FLICK, SWEEP, JAB, holding(0.2)]) await game.perform(clip);
  const { events } = await game.snapshot();
  await game.press('left', 'y-button');
  const [saved] = await Promise.all([game.page.waitForEvent('download'), choose(game, 'Save last 30 s')]);
  await game.step(2);
  expect(await wordsIn(game)).toContain(saved.suggestedFilename());

  const { strokes } = JSON.parse((await runCli(served.cli, 'judge', '--json', await saved.path())).stdout);
  expect(strokes.map(({ arc, heavyAt }) => [arc, heavyAt !== null])).toEqual([
    ['vertical', true],
    ['horizontal', true],
    ['thrust', false],
  ]);
  const ticksOf = (wanted) => events.filter(({ kind }) => kind === wanted).map((event) => event.tick);
  const heavyTicks = strokes.slice(0, 2).map(({ heavyAt }) => Math.round(heavyAt * 60));
  expect(ticksOf('swing')).toHaveLength(3);
  expect(ticksOf('heavy')[1] - ticksOf('heavy')[0]).toBe(heavyTicks[1] - heavyTicks[0]);

  await game.press('right', 'b-button');
  await choose(game, 'Exit VR');
  await game.stepUntil('the screen', async () => (await game.snapshot()).device !== 'vr');
  await game.page.getByRole('button', { name: 'Motion clips' }).click();
  const download = game.page.getByRole('button', { name: /^Download/ });
  const [again] = await Promise.all([game.page.waitForEvent('download'), download.click()]);
  expect(again.suggestedFilename()).toBe(saved.suggestedFilename());
});
