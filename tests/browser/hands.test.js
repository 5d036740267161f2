import { expect } from 'vitest';
import { eventsOf, takePointer } from './rig/desk.js';
import { emulateGamepad, press } from './rig/gamepad.js';
import { eventKinds, openInVR, takePulses, wordsIn } from './rig/headset.js';
import { ease, overarm, pitch, scripted } from './rig/motion.js';
import { test } from './rig/test.js';

const TRAINING = 'mode=training&arena=sanctum';
const VERBS = ['grab', 'throw', 'pickUp'];

const ownSword = async (game) => (await game.snapshot()).objects.find(({ kind }) => kind === 'sword');
const until = (game, kind) => game.stepUntil(kind, async () => (await eventsOf(game, kind)).length > 0);

test('by keys, a guarding dummy is grabbed and thrown, and a sword is thrown and called back', async ({ open }) => {
  const game = await open(`${TRAINING}&dummy=guard`);
  const { keyboard } = game.page;
  await takePointer(game);
  await keyboard.press('Tab');
  await until(game, 'hit');
  await game.step(60);
  await keyboard.down('KeyH');
  await game.step(40);
  await keyboard.up('KeyH');
  await game.stepUntil('the cue', () => game.page.getByText('Call it back: Tab').isVisible());
  expect((await ownSword(game)).holder).toBeNull();
  await keyboard.press('Tab');
  await until(game, 'pickUp');
  expect(await eventKinds(game, VERBS)).toEqual(['grab', 'throw', 'throw', 'pickUp']);
  expect((await ownSword(game)).holder).toBe(0);
});

test('a gamepad grabs', async ({ open }) => {
  const game = await open(TRAINING);
  await game.page.evaluate(`(${emulateGamepad})(window.rig)`);
  await press(game, 'left');
  await until(game, 'grab');
  expect(await eventsOf(game, 'grab')).toMatchObject([{ attacker: 0, target: 1 }]);
});

test('on touch, one button says what it will do, and does it', async ({ open }) => {
  const game = await open('mode=training&arena=sanctum&bots=0&off-hand=axe', { touch: true });
  const button = game.page.getByRole('button', { name: 'Hand', exact: true });
  const { x, y, width, height } = await button.boundingBox();
  const hold = async (frames) => {
    await game.touch('touchStart', { id: 9, x: x + width / 2, y: y + height / 2 });
    await game.step(frames);
    await game.touch('touchEnd');
  };
  expect(await button.innerText()).toMatch(/grab/i);
  await hold(40);
  await game.stepUntil('the call', async () => /call/i.test(await button.innerText()));
  expect((await game.snapshot()).objects.find(({ kind }) => kind === 'axe').holder).toBeNull();
  await hold(2);
  await until(game, 'pickUp');
});

test('in VR a sword is thrown by letting go, and comes back to a squeeze', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&arena=sanctum&bots=0');
  await game.squeeze('right');
  // The hand is behind the head, where the headset can only estimate it, and not for long.
  await game.perform(scripted(0.77, (t) => overarm(0.6 + t)));
  await game.squeeze('right', 0);
  await game.perform(scripted(1.6, (t) => overarm(1.37 + t)));
  expect((await ownSword(game)).holder).toBeNull();
  expect(await wordsIn(game)).toContain('Call it back');
  await takePulses(game);
  await game.squeeze('right');
  await until(game, 'pickUp');
  expect(await eventKinds(game, VERBS)).toEqual(['throw', 'pickUp']);
  expect((await takePulses(game)).map(({ hand }) => hand)).toContain('right');
});

test('in VR the shield hand seizes a dummy and flings it', async ({ open }) => {
  const game = await openInVR(open, `${TRAINING}&dummy=guard`);
  const left = (x, z) => ({ left: [x, 1.3, z, ...pitch(0.8)] });
  await game.perform(scripted(1, (t) => left(-0.25, -0.2 - 0.55 * ease(t, 0.1, 0.9))));
  await game.squeeze('left');
  await game.perform(scripted(1, (t) => left(-0.25 + 0.7 * ease(t, 0.5, 0.7), -0.75 + 0.3 * ease(t, 0.5, 0.7))));
  expect(await eventKinds(game, VERBS)).toEqual(['grab', 'throw']);
});
