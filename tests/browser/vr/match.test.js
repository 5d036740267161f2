import { expect } from 'vitest';
import { choose, eventKinds, metresBetween, openInVR, pointAt, stepOn, watch, wordsIn } from '../rig/headset.js';
import { holding } from '../rig/motion.js';
import { test } from '../rig/test.js';

const phaseOf = async (game) => (await game.snapshot()).phase;

/**
 * Runs in the page, and plays as a simple person would until the match is over: turn to the opponent, walk up with the
 * sword raised, chop, and head for the middle when near the edge.
 */
async function fight(maxFrames) {
  const { rig, clangor } = window;
  const { left, right } = rig.device.controllers;
  let swingFrames = 0;
  for (let frame = 0; frame < maxFrames; frame++) {
    const { phase, fighters, you, viewYaw } = clangor.snapshot();
    if (phase === 'over') break;
    const [x, y, z] = fighters[you].position;
    const [toX, , toZ] = fighters[1 - you].position;
    const bearing = (dx, dz) => Math.atan2(-dx, -dz) - viewYaw;
    const metres = Math.hypot(toX - x, toZ - z);
    const aside = Math.atan2(Math.sin(bearing(toX - x, toZ - z)), Math.cos(bearing(toX - x, toZ - z)));
    right.updateAxes('thumbstick', Math.abs(aside) > 0.3 && frame % 8 < 4 ? -Math.sign(aside) : 0, 0);

    const nearEdge = Math.hypot(x, z) > 5.5;
    const way = nearEdge ? bearing(-x, -z) : aside;
    const tilt = nearEdge || metres > 1.3 ? 1 : 0;
    left.updateAxes('thumbstick', -Math.sin(way) * tilt, -Math.cos(way) * tilt);
    right.updateButtonValue('a-button', y < -0.3 && frame % 10 < 5 ? 1 : 0);

    if (swingFrames > 0 || metres < 2.1) swingFrames = (swingFrames + 1) % 100;
    const down = Math.min(1, swingFrames / 28) - Math.min(1, Math.max(0, swingFrames - 35) / 30);
    const angle = 2.3 - 3 * down * down * (3 - 2 * down);
    const sword = [
      0.05,
      1.4 + 0.55 * Math.sin(angle),
      -0.55 * Math.cos(angle),
      Math.sin(angle / 2),
      0,
      0,
      Math.cos(angle / 2),
    ];
    rig.setPoses([0, 0, 1.65, 0, 0, 0, 0, 1, -0.3, 1.3, -0.3, 0.38, 0, 0, 0.92, ...sword]);
    await rig.step(1);
  }
  for (const hand of [left, right]) hand.updateAxes('thumbstick', 0, 0);
}

test('from the title, a match is set up, fought to its result and played again with the controllers alone', async ({
  open,
}) => {
  // The title gives each match a random seed.
  const game = await openInVR(open, '', { init: () => Object.assign(Math, { random: () => 0.25 }) });
  await choose(game, 'Continue');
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

test('through a whole beating the view is never turned, and is moved only in the dark', async ({ open }) => {
  const game = await openInVR(open, 'mode=stock&stocks=2&level=4&seed=3');
  const views = await watch(game, 1);
  const seen = new Set();
  while ((await phaseOf(game)) !== 'over') {
    views.push(...(await watch(game, 450)));
    for (const kind of await eventKinds(game)) seen.add(kind);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['hit', 'ko', 'respawn']));

  const turned = ({ forward, up }) => metresBetween([...forward, ...up], [...views[0].forward, 0, 1, 0]) > 1e-4;
  expect(views.filter(turned)).toEqual([]);
  // Falling with control is the player's own motion, and is ridden behind a vignette. Sideways, nothing is theirs.
  const level = ({ position: [x, , z] }) => [x, z];
  const moves = views.filter((view, at) => at > 0 && metresBetween(level(view), level(views[at - 1])) > 0.002);
  expect(moves.length).toBeGreaterThan(10);
  expect(moves.filter(({ fade }) => fade < 1)).toEqual([]);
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
