import { expect } from 'vitest';
import { test } from '../rig/test.js';
import { takeCensus } from './census.js';
import { CROWDS, drawCrowd } from './crowds.js';

const ARENAS = { 16: 'ring', 64: 'sanctum' };

test.for(CROWDS)('$fighters fighters in VR keep to the budget, and compile no shader', async (crowd, { open }) => {
  const drawn = await drawCrowd(open, crowd, ARENAS[crowd.fighters], 6, 6);
  expect(drawn).toMatchObject({ fighters: crowd.fighters, compiled: { since: 0 } });
  expect(drawn.compiled.before).toBeGreaterThan(10);
  expect(drawn.calls).toBeLessThanOrEqual(crowd.calls);
  expect(drawn.triangles).toBeLessThanOrEqual(crowd.triangles);
  expect(drawn.triangles).toBeGreaterThan(crowd.triangles / 2);
});

test("each visit to VR gets the quality's foveation and frame rate", async ({ open }) => {
  const game = await open('mode=training', { vr: true, init: takeCensus, settings: { quality: 'high' } });
  for (let visit = 1; visit <= 2; visit++) {
    await game.enterVR();
    const pace = await game.page.evaluate(() => {
      const { foveations, device } = window.rig;
      const hertz = device.activeSession.frameRate;
      device.activeSession.end();
      return { foveations: [...foveations.values()], hertz };
    });
    expect(pace).toEqual({ foveations: new Array(visit).fill(0.5), hertz: 90 });
    await game.stepUntil('the flat view', async () => (await game.snapshot()).device === 'desktop', 1);
  }
});

/** Runs in the page. Backs off the edge, and plays on until the results offer a rematch. */
async function lose() {
  const key = (type) => document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyS', bubbles: true }));
  const rematch = () => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Rematch');
  rematch()?.click();
  await window.rig.step(1);
  key('keydown');
  for (let frame = 0; frame < 300 && !rematch(); frame++) await window.rig.step(1, { hz: 5 });
  key('keyup');
  await window.rig.step(2);
  return Boolean(rematch());
}

test('twenty rematches leave the counts of geometries, textures, listeners and audio nodes where they were', async ({
  open,
}) => {
  const game = await open('mode=stock&stocks=1&level=1', { init: takeCensus, viewport: { width: 400, height: 300 } });
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Performance.enable');
  async function count() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    const gl = await game.page.evaluate(() => ({ ...window.rig.alive, compiled: window.rig.compiled }));
    return { ...gl, listeners: metric('JSEventListeners'), audioNodes: metric('AudioHandlers') };
  }
  /** Sounds ring on in real time, each with nodes and a listener of its own. */
  async function countWhenQuiet() {
    await game.page.waitForFunction(() => window.rig.ringing === 0, null, { polling: 50 });
    await count();
    return count();
  }

  // A real key starts the sound. The first matches load the physics, the music and the replays.
  await game.page.keyboard.press('KeyS');
  await game.stepUntil('the physics', () => game.page.evaluate(lose).then(() => game.page.evaluate(() => window.rig.hasPhysics)), 0);
  await game.page.evaluate(lose);
  const before = await countWhenQuiet();
  for (const kind of ['Buffer', 'Texture', 'listeners', 'audioNodes']) expect(before[kind]).toBeGreaterThan(3);
  for (let rematch = 0; rematch < 20; rematch++) expect(await game.page.evaluate(lose)).toBe(true);
  console.log(before);
  expect(await countWhenQuiet()).toEqual(before);
});
