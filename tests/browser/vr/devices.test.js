// Where real headsets and their browsers differ from the emulator.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { choose, openInVR, picture, putAway, wordsIn } from '../rig/headset.js';
import { CHOP, holding, STAB, yaw } from '../rig/motion.js';
import { test } from '../rig/test.js';

const TRAINING = 'mode=training';
const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile Safari/537.36';

test.for([
  ['projection layers', true],
  ['a base layer', false],
])('with %s, a chop from behind the head and a straight stab are heavies', async ([, layers], { open }) => {
  const game = await openInVR(open, `${TRAINING}&bots=0`, { layers });
  for (const clip of [CHOP, STAB]) await game.perform(clip);
  const { events } = await game.snapshot();
  expect(events.filter(({ kind }) => kind === 'heavy').map(({ arc }) => arc)).toEqual(['vertical', 'thrust']);
  expect(new Set((await picture(game)).map(String)).size).toBeGreaterThan(500);
});

test('a fighter whom only one eye can see is drawn, whichever eye it is', async ({ open }) => {
  const game = await openInVR(open, `${TRAINING}&arena=pit`);
  await game.tilt('left', 0, -1);
  await game.stepUntil('a distance', async () => (await game.me()).position[2] > 13, 10);
  await game.tilt('left', 0, 0);
  const trianglesAt = async (degrees) => {
    await game.perform(holding(0.3, { head: [0, 1.65, 0, ...yaw((degrees * Math.PI) / 180)] }));
    return game.page.evaluate(() => window.rig.frame.triangles);
  };
  for (const side of [1, -1])
    expect((await trianglesAt(56 * side)) - (await trianglesAt(72 * side))).toBeGreaterThan(500);
});

test('an Android phone, which could only show a Cardboard view, is not offered VR', async ({ open }) => {
  const init = `() => Object.defineProperty(navigator, 'userAgent', { value: '${ANDROID}' })`;
  const [phone, headset] = [await open('', { vr: true, touch: true, init }), await open('', { vr: true })];
  const offers = (game) => game.page.getByRole('button', { name: 'Enter VR' }).count();
  await headset.stepUntil('the offer', () => offers(headset));
  await phone.step(5);
  expect(await offers(phone)).toBe(0);
});

test('VR with no controllers is left by holding a pinch, and the match waits', async ({ open }) => {
  const game = await openInVR(open, TRAINING);
  for (const hand of ['left', 'right']) await putAway(game, hand);
  await game.step(90);
  expect(await wordsIn(game)).toContain('To leave VR');
  await game.page.evaluate(() => window.rig.device.activeSession.dispatchEvent(new Event('selectstart')));
  await game.stepUntil('the screen', async () => (await game.snapshot()).device === 'desktop', 30);
  expect((await game.snapshot()).phase).toBe('paused');
});

test('the device report has the headset, its poses, frame times and errors, and nothing personal', async ({ open }) => {
  const game = await openInVR(open, `${TRAINING}&seed=4242`, { settings: { standingEyes: 1.6543 } });
  await game.perform(CHOP);
  await game.page.evaluate(() => reportError(new Error(`no room at ${location.href}&room=K7QP for "Ada"`)));
  expect(game.faults.splice(0)).toHaveLength(1);
  await game.press('left', 'y-button');
  await choose(game, 'Settings');
  const [saved] = await Promise.all([game.page.waitForEvent('download'), choose(game, 'Device report')]);
  const text = readFileSync(await saved.path(), 'utf8');
  const { vr, frames, errors, device } = JSON.parse(text);

  expect(device.userAgent).toContain('Quest');
  expect(vr).toMatchObject({ layer: 'projection', frameRate: 90, features: expect.arrayContaining(['local-floor']) });
  expect(vr.inputs.map(({ handedness, readAs }) => `${handedness} ${readAs}`)).toEqual([
    'left buttons',
    'right buttons',
  ]);
  expect(vr.poses.left.estimatedPercent).toBe(0);
  expect((vr.poses.right.estimatedPercent / 100) * (vr.poses.right.frames / 90)).toBeCloseTo(0.9, 1);
  expect(frames.vr.frameMs.median).toBe(11.1);
  expect(errors).toMatchObject([{ times: 1, text: expect.stringContaining('no room at <address> for "…"') }]);
  expect(text).not.toMatch(/K7QP|Ada|4242|1\.6543|127\.0\.0\.1|localhost/);
});
