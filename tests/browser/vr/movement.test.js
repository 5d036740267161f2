import { expect } from 'vitest';
import { eventKinds, metresBetween, openInVR, watch } from '../rig/headset.js';
import { ease, holding, multiply, pitch, scripted, yaw } from '../rig/motion.js';
import { test } from '../rig/test.js';

const ALONE = 'mode=training&bots=0';
const DEGREE = Math.PI / 180;

/** Where the fighter goes under a held stick, once it is up to speed. */
async function stride(game, right, up) {
  await game.tilt('left', right, up);
  await game.step(20);
  const [x, , z] = (await game.me()).position;
  await game.step(18);
  const [toX, , toZ] = (await game.me()).position;
  await game.tilt('left', 0, 0);
  await game.step(30);
  return { speed: Math.hypot(toX - x, toZ - z) / 0.2, degrees: Math.atan2(x - toX, z - toZ) / DEGREE };
}

test('a player enters VR in their fighter and facing its way, however they stand in the room', async ({ open }) => {
  const game = await open('mode=training', { vr: true });
  const before = await game.me();
  await game.page.evaluate((turned) => {
    window.rig.device.position.set(1.2, 1.7, -0.8);
    window.rig.device.quaternion.set(...turned);
  }, yaw(2));
  await game.enterVR();
  const { position, forward } = (await watch(game, 30)).at(-1);
  expect(metresBetween((await game.me()).position, before.position)).toBeLessThan(0.01);
  expect(metresBetween(position, [before.position[0], 1.7, before.position[2]])).toBeLessThan(0.05);
  expect(metresBetween(forward, [-Math.sin(before.yaw), 0, -Math.cos(before.yaw)])).toBeLessThan(0.01);
});

test('the left stick moves at any speed and angle, by the way that the head faces', async ({ open }) => {
  const game = await openInVR(open, ALONE);
  expect(await stride(game, 0, 0.55)).toEqual({ speed: expect.closeTo(2, 0), degrees: expect.closeTo(0, 0) });
  await game.perform(holding(0.2, { head: [0, 1.65, 0, ...multiply(yaw(70 * DEGREE), pitch(-0.9))] }));
  expect(await stride(game, 0, 1)).toEqual({ speed: expect.closeTo(4, 0), degrees: expect.closeTo(70, -0.5) });
});

test('a push of the right stick turns the view by one step, about the head', async ({ open }) => {
  const game = await openInVR(open, ALONE);
  const carried = ([x, ...rest]) => [x + 1, ...rest];
  const walk = (t) => ({ head: [ease(t, 0, 1.5), 1.65, 0, 0, 0, 0, 1], left: carried([-0.5, 1, 0, ...pitch(0)]) });
  await game.perform(scripted(3, walk));
  const [before] = await watch(game, 1);
  await game.tilt('right', 1, 0);
  const views = await watch(game, 60);
  expect((await game.snapshot()).viewYaw / DEGREE).toBeCloseTo(-30, 1);
  for (const { position, forward } of views) {
    // An eye is 3 cm from the middle of the head, and so moves half that in the turn.
    expect(metresBetween(position, before.position)).toBeLessThan(0.025);
    expect(forward[0]).toBeCloseTo(0.5);
  }
  expect((await stride(game, 0, 1)).degrees).toBeCloseTo(-30, -0.5);
});

test('walking in the room moves the view exactly as far, and the fighter follows', async ({ open }) => {
  const game = await openInVR(open, ALONE);
  const [before] = await watch(game, 1);
  const start = (await game.me()).position;
  await game.perform(scripted(3, (t) => ({ head: [0.7 * ease(t, 0, 1), 1.65, 0, 0, 0, 0, 1] })));
  const [after] = await watch(game, 1);
  expect(metresBetween(after.position, before.position)).toBeCloseTo(0.7, 1);
  expect((await game.me()).position[0] - start[0]).toBeGreaterThan(0.55);
});

test('A jumps and B dashes, both behind a vignette', async ({ open }) => {
  const game = await openInVR(open, ALONE);
  for (const [button, kind] of [
    ['a-button', 'jump'],
    ['b-button', 'dash'],
  ]) {
    await game.press('right', button);
    const views = await watch(game, 150);
    expect(await eventKinds(game, [kind])).toEqual([kind]);
    expect(views[6].vignette).toBeGreaterThan(0.5);
    expect(views.at(-1).vignette).toBeLessThan(0.05);
  }
});
