// The view is read from what reaches the shaders, so these hold whatever the game believes that it did.
import { expect } from 'vitest';
import { eventKinds, metresBetween, openInVR, watch, wordsIn } from '../rig/headset.js';
import { holding, yaw } from '../rig/motion.js';
import { test } from '../rig/test.js';

const DEGREE = Math.PI / 180;
const HALF_IPD_METRES = 0.0315;
const SNAP_DEGREES = 45;
const TURN_SPEED = 90;

/**
 * Runs in the page. Takes a beating to the end, and now and then pushes the turning stick one way or the other. Returns
 * each frame's view, tilt and body, and the kinds of the events.
 */
async function takeBeating() {
  const { rig, clangor } = window;
  const frames = [];
  const kinds = new Set();
  let tilt = 0;
  const beforeFrame = () => {
    tilt = frames.length % 50 < 40 ? 0 : frames.length % 150 < 100 ? 1 : -1;
    rig.device.controllers.right.updateAxes('thumbstick', tilt, 0);
  };
  while (clangor.snapshot().phase !== 'over') {
    await rig.step(90, {
      beforeFrame,
      afterFrame: () => frames.push({ ...rig.view(), tilt, body: clangor.snapshot().fighters[0].position }),
    });
    for (const { kind } of clangor.snapshot().events) kinds.add(kind);
  }
  return { frames, kinds: [...kinds] };
}

/** It is the right eye that is drawn last. */
const headOf = ({ position: [x, y, z], forward }) => [
  x + HALF_IPD_METRES * forward[2],
  y,
  z - HALF_IPD_METRES * forward[0],
];
const yawOf = ({ forward: [x, , z] }) => Math.atan2(-x, -z);

/** Whether the body goes farther than any push in the next third of a second, and not by one leap as in a respawn. */
function isLaunch(_, at, frames) {
  const path = frames.slice(at, at + 30).map(({ body: [x, , z] }) => [x, z]);
  return (
    metresBetween(path[0], path.at(-1)) > 1.5 &&
    path.every((place, step) => metresBetween(place, path[Math.max(0, step - 1)]) < 1.4)
  );
}

function changes(frames, turning) {
  return frames.slice(1).map((now, at) => {
    const before = frames[at];
    const snapDegrees = now.tilt === before.tilt ? 0 : SNAP_DEGREES;
    const asked = -now.tilt * (turning === 'snap' ? snapDegrees : TURN_SPEED / 90) * DEGREE;
    const [x, rise, z] = headOf(now).map((value, axis) => value - headOf(before)[axis]);
    const added = Math.abs(Math.sin((yawOf(now) - yawOf(before) - asked) / 2)) * 2;
    const { fade, vignette } = now;
    return { at, added, tipped: metresBetween(now.up, [0, 1, 0]), slid: Math.hypot(x, z), rise, fade, vignette };
  });
}

test.for(['watch', 'blink', 'ride'].flatMap((view) => ['snap', 'smooth'].map((turning) => [view, turning])))(
  'with launches seen by "%s" and %s turning, a whole match turns the view only as the player does',
  async ([launchView, turning], { open }) => {
    // The default is left to the game.
    const settings = {
      ...(launchView !== 'watch' && { launchView }),
      turning,
      snapDegrees: SNAP_DEGREES,
      turnSpeed: TURN_SPEED,
    };
    const game = await openInVR(open, 'mode=stock&stocks=2&level=4&seed=3', { settings, phase: 'countdown' });
    const { frames, kinds } = await game.page.evaluate(takeBeating);
    expect(kinds).toEqual(expect.arrayContaining(['hit', 'ko', 'respawn']));
    expect(frames.some(isLaunch)).toBe(true);

    const steps = changes(frames, turning);
    expect(steps.filter(({ added, tipped }) => added > 1e-4 || tipped > 1e-4)).toEqual([]);
    // Falling with control is the player's own motion. Sideways and upward, nothing is theirs.
    const moves = steps.filter(({ slid, rise }) => slid > 0.002 || rise > 0.002);
    const seen = moves.filter(({ fade }) => fade < 1);
    expect(moves.length - seen.length).toBeGreaterThan(5);
    if (launchView === 'ride') expect(seen.length).toBeGreaterThan(30);
    expect(seen.filter(({ vignette }) => launchView !== 'ride' || vignette < 0.5)).toEqual([]);
  },
);

test('with the vignette off, a jump and a dash darken nothing', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&bots=0', { settings: { vignette: 0 } });
  await game.press('right', 'a-button');
  await game.press('right', 'b-button');
  const views = await watch(game, 30);
  expect(await eventKinds(game, ['jump', 'dash'])).toEqual(['jump', 'dash']);
  expect(views.filter(({ vignette }) => vignette > 0)).toEqual([]);
});

test('hand steering walks the way that the off hand points, wherever the head looks', async ({ open }) => {
  const game = await openInVR(open, 'mode=training&bots=0', { settings: { steering: 'hand' } });
  await game.page.evaluate((q) => window.rig.device.controllers.left.quaternion.set(...q) && null, yaw(90 * DEGREE));
  const [x, , z] = (await game.me()).position;
  await game.tilt('left', 0, 1);
  await game.step(45);
  const [toX, , toZ] = (await game.me()).position;
  expect([toX - x < -1, toZ - z]).toEqual([true, expect.closeTo(0, 1)]);
});

test('a player who goes off the stage with their back to it is told what they have left, and gets back', async ({
  open,
}) => {
  const game = await openInVR(open, 'mode=training&bots=0', { settings: { vignette: 1 } });
  await game.perform(holding(0.1, { head: [0, 1.65, 0, ...yaw(Math.PI)] }));
  await game.tilt('left', 0, 0.7);
  await game.stepUntil('the edge', async () => !(await game.me()).grounded, 3);
  await game.tilt('left', 0, -1);
  const views = await watch(game, 20);
  const pips = await game.page.evaluate(() => window.rig.lettering().filter(({ text }) => /^[AB] {2}/.test(text)));
  expect(await wordsIn(game)).toContain('Off the stage!');
  expect(pips).toMatchObject(['A  Jump', 'B  Dash'].map((text) => ({ text, plate: '#ffc83d' })));
  expect(views.at(-1)).toMatchObject({ fade: 0, vignette: expect.closeTo(0.6) });

  await game.press('right', 'a-button');
  await game.step(90);
  expect(await game.me()).toMatchObject({ grounded: true });
  expect(await eventKinds(game, ['airJump', 'ko'])).toEqual(['airJump']);
});
