// What a player sees, and keeps, while the headset has lost them. The other field faults are in faults.test.js.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startServer } from '../../support/built-game.js';
import { freshCode } from '../online/rooms.js';
import { differences, eventKinds, openInVR, picture } from '../rig/headset.js';
import { AT_EASE, CHOP, holding, pitch, straightArm } from '../rig/motion.js';
import { served, test } from '../rig/test.js';

const ALONE = 'mode=training&bots=0';
/** Pointing ahead, since a weapon that is drawn back glows. */
const SWORD_IN_VIEW = { right: [0.05, 1.45, -0.35, ...pitch(0.5)] };
const BOTH_IN_VIEW = { ...SWORD_IN_VIEW, left: [-0.2, 1.5, -0.4, ...pitch(0.8)] };

const setVisibility = (game, state) => game.page.evaluate((to) => window.rig.device.updateVisibilityState(to), state);

test.for([
  ['guessed', () => window.rig.setTracked('right', false)],
  ['missing', () => Object.assign(window.rig.device.controllers.right, { connected: false }) && null],
])('a weapon whose pose is %s for long stays in view, and turns red', async ([, lose], { open }) => {
  const game = await openInVR(open, ALONE);
  const empty = await picture(game);
  await game.perform(holding(0.5, SWORD_IN_VIEW));
  const held = await picture(game);
  await game.page.evaluate(lose);
  await game.step(120);
  const lost = await picture(game);

  const sword = differences(empty, held);
  const redness = (colours) => sword.reduce((sum, at) => sum + colours[at][0] - colours[at][1], 0) / sword.length;
  expect(sword.length).toBeGreaterThan(100);
  expect(differences(empty, lost).length).toBeGreaterThan(sword.length / 2);
  expect(differences(held, lost).length).toBeGreaterThan(sword.length / 2);
  expect(redness(lost)).toBeGreaterThan(redness(held) + 25);
});

test('while the system menu is open the arena is drawn, and the hands are not', async ({ open }) => {
  const game = await openInVR(open, ALONE);
  const seen = [];
  const empty = await picture(game);
  for (const poses of [BOTH_IN_VIEW, AT_EASE]) {
    await setVisibility(game, 'visible');
    await game.perform(holding(0.2, poses));
    if (seen.length === 0) expect(differences(empty, await picture(game)).length).toBeGreaterThan(500);
    await setVisibility(game, 'visible-blurred');
    await game.step(30);
    seen.push(await picture(game));
  }
  expect(new Set(seen[0].map(String)).size).toBeGreaterThan(500);
  expect(differences(...seen)).toEqual([]);
});

/** A hand hovers before the dummy, through frames of 3 to 128 ms. It freezes for 0.8 s, and leaps for single frames. */
function roughClip() {
  const FRAME_MS = [11, 3, 19, 11, 46, 8, 11, 128, 3, 14, 11, 25, 0, 11, 71, 5, 11];
  const frames = [];
  for (let index = 0, seconds = 0; seconds < 8; seconds += FRAME_MS[index++ % FRAME_MS.length] / 1000) {
    const seenSeconds = seconds > 3 && seconds < 3.8 ? 3 : seconds;
    const right = straightArm(pitch(1.2 + 0.7 * Math.sin(1.5 * seenSeconds)));
    if (index % 23 === 22) right.splice(0, 7, ...straightArm(pitch(-0.1)));
    frames.push([seconds, ...AT_EASE.head, ...AT_EASE.left, ...right]);
  }
  return { frames };
}

test('uneven frames, a frozen controller and one-frame leaps make no strike, and lose no time', async ({ open }) => {
  const game = await openInVR(open, 'mode=training');
  const clip = roughClip();
  await game.perform({ frames: Array(30).fill(clip.frames[0]) });
  const { tick } = await game.snapshot();
  await game.replay(clip);
  expect(((await game.snapshot()).tick - tick) / 60).toBeCloseTo(clip.frames.at(-1)[0], 1);
  expect(await eventKinds(game, ['swing', 'hit'])).toEqual([]);
  await game.perform(CHOP);
  expect(await eventKinds(game, ['heavy', 'hit'])).toEqual(['heavy', 'hit']);
});

test('online, a headset that is taken off keeps its seat for longer than a dropped link would', async ({ open }) => {
  // A dropped link has a minute. Here it has a second, after the five in which a silent one is noticed.
  const server = await startServer(served.cli, { args: ['--seat-seconds', '1'] });
  onTestFinished(server.stop);
  const game = await openInVR(open, `room=${freshCode()}`, { phase: 'lobby', url: server.url });
  await game.tilt('left', 0.4, 0);
  await game.stepUntil('a step aside', async () => (await game.me()).position[0] > 1, 1);
  await game.tilt('left', 0, 0);
  await setVisibility(game, 'hidden');
  const { tick, you } = await game.snapshot();
  // A headset that is off gets no frames at all, and the server keeps real time.
  await sleep(8000);
  await setVisibility(game, 'visible');
  await game.stepUntil('the present', async () => (await game.snapshot()).tick > tick + 8 * 60, 1);
  expect(await game.snapshot()).toMatchObject({ phase: 'lobby', device: 'vr', you });
  // A new seat would begin at the spawn.
  expect((await game.me()).position[0]).toBeGreaterThan(0.3);
  await game.page.close();
});
