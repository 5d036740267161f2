import { expect } from 'vitest';
import { test } from '../rig/test.js';
import { takeCensus } from './census.js';
import { CROWDS, drawCrowd } from './crowds.js';

async function expectWithinBudget(open, crowd, arena) {
  const { game, ...drawn } = await drawCrowd(open, crowd, arena, 5, 5);
  expect(drawn).toMatchObject({ fighters: crowd.fighters, compiled: { since: 0 } });
  expect(drawn.compiled.before).toBeGreaterThan(10);
  expect(drawn.calls).toBeLessThanOrEqual(crowd.calls);
  expect(drawn.triangles).toBeLessThanOrEqual(crowd.triangles);
  expect(drawn.triangles).toBeGreaterThan(crowd.triangles / 2);
  return game;
}

test('a Siege of 64 in VR keeps to its budget, and compiles no shader', ({ open }) =>
  expectWithinBudget(open, CROWDS[1], 'sanctum'));

test("so do 16 fighters, and a second visit to VR has the first one's foveation and frame rate", async ({ open }) => {
  const game = await expectWithinBudget(open, CROWDS[0], 'ring');
  await game.page.evaluate(() => void window.rig.device.activeSession.end());
  await game.stepUntil('the flat view', async () => (await game.snapshot()).device === 'desktop', 1);
  await game.enterVR();
  const pace = await game.page.evaluate(() => ({
    foveations: [...window.rig.foveations.values()],
    hertz: window.rig.device.activeSession.frameRate,
  }));
  expect(pace).toEqual({ foveations: [0.5, 0.5], hertz: 90 });
});

/** Runs in the page. Takes the rematch if one is on offer, backs off the edge, and plays on until the next is. */
async function lose() {
  const key = (type) => document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyS', bubbles: true }));
  const rematch = () => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Rematch');
  rematch()?.click();
  await window.rig.step(1);
  key('keydown');
  for (let frame = 0; frame < 300 && !rematch(); frame++) await window.rig.step(1, { hz: 5 });
  key('keyup');
  await window.rig.step(2);
  if (!rematch()) throw new Error('the match did not end');
}

/** Which layers of music play depends on the real time. Each is a source and a gain, with one listener. */
const LOOP = { nodes: 2, listeners: 1, most: 12 };

async function countWhenQuiet({ page }, devtools) {
  await page.waitForFunction(() => window.rig.ringing === 0, null, { polling: 50 });
  // An audio node goes in two stages.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  const [alive, compiled, loops] = await page.evaluate(() => [
    window.rig.alive,
    window.rig.compiled,
    window.rig.looping,
  ]);
  expect(loops).toBeLessThan(LOOP.most);
  return {
    ...alive,
    compiled,
    listeners: metric('JSEventListeners') - loops * LOOP.listeners,
    audioNodes: metric('AudioHandlers') - loops * LOOP.nodes,
  };
}

test('twenty rematches leave the counts of geometries, textures, listeners and audio nodes where they were', async ({
  open,
}) => {
  const viewport = { width: 400, height: 300 };
  const game = await open('mode=stock&stocks=1&level=1', { init: takeCensus, viewport, phase: 'countdown' });
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  // A real key starts the sound. The first two matches load the physics, the music and the replays.
  await page.keyboard.press('KeyS');
  await page.evaluate(lose);
  await page.waitForFunction(() => window.rig.hasPhysics, null, { polling: 50 });
  await page.evaluate(lose);

  const before = await countWhenQuiet(game, devtools);
  for (const kind of ['Buffer', 'Texture', 'listeners', 'audioNodes']) expect(before[kind]).toBeGreaterThan(3);
  for (let rematch = 0; rematch < 20; rematch++) await page.evaluate(lose);
  expect(await countWhenQuiet(game, devtools)).toEqual(before);
});
