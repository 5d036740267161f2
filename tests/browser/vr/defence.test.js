// The dummy attacks as a desktop player does: a level slash at shoulder height, which comes from the player's left.
import { expect } from 'vitest';
import { eventKinds, openInVR, takePulses } from '../rig/headset.js';
import { AT_EASE, CHOP, ease, holding, multiply, pitch, scripted, yaw } from '../rig/motion.js';
import { test } from '../rig/test.js';

const RESULTS = ['hit', 'block', 'parry', 'clash', 'guardBreak'];
const UPRIGHT = pitch(Math.PI / 2);
const BLADE_ON_THE_LEFT = [-0.5, 1.1, -0.25, ...UPRIGHT];
const BLADE_ON_THE_RIGHT = [0.5, 1.05, -0.1, ...UPRIGHT];
const SHIELD_ON_THE_LEFT = [-0.35, 1.35, -0.3, ...multiply(yaw(0.7), pitch(Math.PI / 4))];

/** Stands as `answer` begins until the dummy winds up, then performs it. Its time runs from the wind-up. */
async function face(open, answer) {
  const game = await openInVR(open, 'mode=training&dummy=attack', { phase: null });
  await game.perform(holding(0.1, answer(0)));
  expect(await eventKinds(game, ['windUp'])).toEqual([]);
  await game.stepUntil('the wind-up', async () => (await eventKinds(game)).includes('windUp'), 1);
  await takePulses(game);
  await game.perform(scripted(1, answer));
  const hands = new Set((await takePulses(game)).map(({ hand }) => hand));
  const { percent, stamina } = await game.me();
  return { results: await eventKinds(game, RESULTS), percent, stamina, felt: [...hands].sort() };
}

test("a blade in the attack's path blocks it, at a cost in stamina", async ({ open }) => {
  const outcome = await face(open, () => ({ right: BLADE_ON_THE_LEFT }));
  expect(outcome).toMatchObject({ results: ['block'], percent: 0, felt: ['right'] });
  expect(outcome.stamina).toBeLessThan(100);
});

test("a shield in the attack's path blocks it", async ({ open }) => {
  const outcome = await face(open, () => ({ left: SHIELD_ON_THE_LEFT }));
  expect(outcome).toMatchObject({ results: ['block'], percent: 0 });
  expect(outcome.felt).toContain('left');
});

test('a blade held elsewhere blocks nothing', async ({ open }) => {
  const outcome = await face(open, () => ({ right: BLADE_ON_THE_RIGHT }));
  expect(outcome).toMatchObject({ results: ['hit'], felt: ['left', 'right'] });
  expect(outcome.percent).toBeGreaterThan(0);
});

test('striking the incoming blade parries it, for free', async ({ open }) => {
  const outcome = await face(open, (t) => ({ right: [-0.15 - 0.5 * ease(t, 0.12, 0.37), 1.1, -0.25, ...UPRIGHT] }));
  expect(outcome).toMatchObject({ results: ['parry'], percent: 0, stamina: 100, felt: ['right'] });
});

test('ducking lets the slash pass overhead', async ({ open }) => {
  const lowered = ([x, y, ...rest], t) => [x, y - 0.65 * ease(t, 0, 0.3), ...rest];
  const outcome = await face(open, (t) =>
    Object.fromEntries(Object.entries(AT_EASE).map(([part, pose]) => [part, lowered(pose, t)])),
  );
  expect(outcome).toMatchObject({ results: [], percent: 0 });
});

test('a wound-up chop lands as one vertical heavy, and only the sword hand feels it', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  await game.perform(CHOP);
  const hits = (await game.snapshot()).events.filter(({ kind }) => kind === 'hit');
  expect(hits).toMatchObject([{ heavy: true, arc: 'vertical' }]);
  const pulses = await takePulses(game);
  expect(pulses.every(({ hand }) => hand === 'right')).toBe(true);
  expect(pulses.some(({ strength }) => strength === 1)).toBe(true);
});
