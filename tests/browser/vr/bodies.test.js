import { expect } from 'vitest';
import { choose, eventKinds, openInVR, putAway, stepOn, takePulses, watch, wordsIn } from '../rig/headset.js';
import { AT_EASE, CHOP, ease, holding, mirrored, moved, pitch, scripted } from '../rig/motion.js';
import { test } from '../rig/test.js';

const TRAINING = 'mode=training';
const HEAVY_CHOP = [{ heavy: true, arc: 'vertical' }];

const eventsOf = async (game, wanted) => (await game.snapshot()).events.filter(({ kind }) => kind === wanted);
const phaseOf = async (game) => (await game.snapshot()).phase;
const handsThatFelt = async (game) => [...new Set((await takePulses(game)).map(({ hand }) => hand))];
const eyeMetres = async (game) => (await watch(game, 20)).at(-1).position[1];
const seated = (clip) => moved(clip, ([x, y, z]) => [x, y - 0.45, z]);

async function holdStickIn(game, hand) {
  for (const [value, frames] of [
    [1, 50],
    [0, 3],
  ]) {
    await game.page.evaluate(
      ([h, v]) => window.rig.device.controllers[h].updateButtonValue('thumbstick', v),
      [hand, value],
    );
    await game.step(frames);
  }
}

async function push(game, hand, right, up) {
  await game.tilt(hand, right, up);
  await game.step(30);
  await game.tilt(hand, 0, 0);
  await game.step(10);
}

test('a left-handed player lands a heavy with the left, and has the sticks and buttons swapped', async ({ open }) => {
  const game = await openInVR(open, TRAINING, { settings: { mainHand: 'left' } });
  await game.perform(CHOP);
  expect(await eventsOf(game, 'hit')).toEqual([]);
  // The right hand's shield has touched the dummy.
  await takePulses(game);
  await game.perform(mirrored(CHOP));
  expect(await eventsOf(game, 'hit')).toMatchObject(HEAVY_CHOP);
  expect(await handsThatFelt(game)).toEqual(['left']);

  await push(game, 'right', 0, -1);
  expect((await game.me()).position[2]).toBeGreaterThan(3);
  await push(game, 'left', 1, 0);
  expect((await game.snapshot()).viewYaw).toBeCloseTo(-Math.PI / 6);
  for (const button of ['x-button', 'y-button']) await game.press('left', button);
  expect(await eventKinds(game, ['jump', 'dash'])).toEqual(['jump', 'dash']);
  await game.press('right', 'b-button');
  expect(await phaseOf(game)).toBe('paused');
});

test.for([
  ['right', 'left', ['a-button', 'b-button'], CHOP],
  ['left', 'right', ['x-button', 'y-button'], mirrored(CHOP)],
])(
  'with the %s controller alone, a player lands a heavy, moves, turns and works the menus',
  async ([hand, other, buttons, chop], { open }) => {
    const game = await openInVR(open, TRAINING, { settings: { mainHand: hand, oneHanded: true } });
    await putAway(game, other);
    await game.perform(chop);
    expect(await eventsOf(game, 'hit')).toMatchObject(HEAVY_CHOP);

    await push(game, hand, 0, -1);
    const { position } = await game.me();
    expect(position[2]).toBeGreaterThan(3);
    await push(game, hand, 1, 0);
    expect([(await game.snapshot()).viewYaw, (await game.me()).position]).toEqual([
      expect.closeTo(-Math.PI / 6),
      position,
    ]);
    for (const button of buttons) await game.press(hand, button);
    expect(await eventKinds(game, ['jump', 'dash'])).toEqual(['jump', 'dash']);

    await holdStickIn(game, hand);
    expect(await phaseOf(game)).toBe('paused');
    await choose(game, 'Resume', { hand });
    await game.step(90);
    expect(await phaseOf(game)).toBe('fight');
    expect(await wordsIn(game)).not.toContain('Pick up');
  },
);

test('a seated player stands eye to eye with the dummy, and lands a heavy', async ({ open }) => {
  const game = await openInVR(open, TRAINING, { settings: { seated: true } });
  await game.perform(seated(CHOP));
  expect(await eyeMetres(game)).toBeCloseTo(1.65);
  expect(await eventsOf(game, 'hit')).toMatchObject(HEAVY_CHOP);
});

test('a seated player ducks a slash by bending at the waist', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&dummy=attack', { settings: { seated: true }, phase: null });
  const bent = (t) => ({ head: [0, 1.65 - 0.37 * ease(t, 0, 0.3), -0.15 * ease(t, 0, 0.3), ...pitch(0)] });
  await game.perform(seated(holding(0.1)));
  await game.stepUntil('the wind-up', async () => (await eventKinds(game)).includes('windUp'), 1);
  await game.perform(seated(scripted(1, bent)));
  expect(await eventKinds(game, ['swing', 'hit', 'block'])).toEqual(['swing']);
});

test('a child is measured, meets the dummy at eye level, and lands a heavy with a swing that was too short', async ({
  open,
}) => {
  const small = (clip) => moved(clip, (place) => place.map((metres) => metres * 0.7));
  const shortChop = small(
    scripted(2, (t) => {
      const share = ease(t, 1, 1.2);
      return { right: [0.1, 1.8 - 0.5 * share, -0.3 - 0.3 * share, ...pitch(2.25 - 2.2 * share ** 3)] };
    }),
  );
  const game = await openInVR(open, TRAINING);
  await game.perform(shortChop);
  expect(await eventsOf(game, 'heavy')).toEqual([]);

  await game.press('left', 'y-button');
  for (const label of ['Settings', 'Body', 'Measure me']) await choose(game, label);
  await game.perform(small(holding(4, AT_EASE)));
  expect(await wordsIn(game)).toContain('Not yet');
  await game.perform(small(holding(2, { right: [0.18, 1.42, -0.54, ...pitch(0)] })));
  expect(await wordsIn(game)).toMatch(/Eye height ‹ 1\.1[56] m › Reach ‹ 7[02]%/);
  await game.press('left', 'y-button');
  expect(await eyeMetres(game)).toBeCloseTo(1.65, 1);

  await game.perform(small(holding(1)));
  await push(game, 'left', 0, 0.4);
  await game.perform(shortChop);
  expect((await eventsOf(game, 'hit')).at(-1)).toMatchObject(HEAVY_CHOP[0]);
});

test('presets are offered on first entry, and are kept through a reload', async ({ open }) => {
  const game = await openInVR(open, '');
  await stepOn(game, 'Comfort');
  await stepOn(game, 'Weapon hand');
  await choose(game, 'Off', { beside: 'Seated' });
  await choose(game, 'Continue');
  const { settings } = await game.page.evaluate(() => JSON.parse(localStorage['clangor.profile']));
  expect(settings).toMatchObject({ launchView: 'ride', turning: 'smooth', mainHand: 'left', seated: true });

  await game.page.reload();
  await game.stepUntil('the menu', async () => (await game.snapshot())?.phase === 'menu');
  await game.enterVR();
  expect(await wordsIn(game)).not.toContain('How do you play?');
});
