import { expect } from 'vitest';
import { testInFull as test } from '../rig/test.js';
import { takeCensus } from './census.js';
import { CROWDS, drawCrowd } from './crowds.js';

/** The first is where fighters crowd closest, and the second is the heaviest. */
const CASES = [
  { ...CROWDS[0], arena: 'ring' },
  { ...CROWDS[1], arena: 'sanctum' },
];

for (const crowd of CASES) {
  test(`${crowd.fighters} fighters in VR keep to the budget, and compile no shader`, async ({ open }) => {
    const { fighters, calls, triangles, compiled } = await drawCrowd(open, crowd, crowd.arena, 5, 5);
    expect([fighters, compiled.since]).toEqual([crowd.fighters, 0]);
    expect(compiled.before).toBeGreaterThan(10);
    expect(calls).toBeLessThanOrEqual(crowd.calls);
    expect(triangles).toBeLessThanOrEqual(crowd.triangles);
    expect(triangles).toBeGreaterThan(crowd.triangles / 2);
  });
}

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

async function countWhenQuiet({ page, step }, devtools) {
  // Frames too short for a tick, in which the mixer makes up its spare nodes.
  await step(12, { hz: 10_000 });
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
