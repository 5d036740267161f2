import { expect } from 'vitest';
import { like, serveFolder } from '../../support/packs.js';
import { buildRig, picture } from '../../support/rigs.js';
import { served, testInFull as test } from '../rig/test.js';
import { takeCensus } from './census.js';
import { CROWDS, drawCrowd } from './crowds.js';

/** The first is where fighters crowd closest, and the second is the heaviest. */
const CASES = [
  { ...CROWDS[0], arena: 'ring' },
  { ...CROWDS[1], arena: 'sanctum' },
];

for (const crowd of CASES) {
  test(`${crowd.fighters} fighters in VR keep to the budget, compile no shader, and upload no texture in mid-frame`, async ({
    open,
  }) => {
    const { game, fighters, calls, triangles, compiled } = await drawCrowd(open, crowd, crowd.arena, 5, 5);
    expect([fighters, compiled.since]).toEqual([crowd.fighters, 0]);
    expect(await game.page.evaluate(() => window.rig.lateUploads)).toBe(0);
    expect(compiled.before).toBeGreaterThan(10);
    expect(calls).toBeLessThanOrEqual(crowd.calls);
    expect(triangles).toBeLessThanOrEqual(crowd.triangles);
    expect(triangles).toBeGreaterThan(crowd.triangles / 2);
  });
}

test('sixteen fighters from sixteen heavy models keep to the same budget, and compile no shader', async ({
  open,
  onTestFinished,
}) => {
  const model = await buildRig({ sides: 24, rings: 8, texture: picture() });
  const fighters = Array.from({ length: 16 }, (_, at) => [
    `fighters/a${at}.json`,
    like('fighters/warden', { model: 'models/hero.glb' }),
  ]);
  const { url } = await serveFolder(
    served.cli,
    { ...Object.fromEntries(fighters), 'models/hero.glb': model },
    onTestFinished,
  );
  // With this seed the opponents begin at the first of the roster, and so are all the pack's.
  const crowd = { ...CROWDS[0], url, query: `${CROWDS[0].query}&fighter=a0&seed=36` };
  const { game, calls, triangles, compiled } = await drawCrowd(open, crowd, 'ring', 3, 5);
  const worn = new Set((await game.snapshot()).fighters.map(({ fighter }) => fighter));
  expect([...worn].filter((id) => /^a\d/.test(id))).toHaveLength(16);
  expect([compiled.since, await game.page.evaluate(() => window.rig.lateUploads)]).toEqual([0, 0]);
  expect(calls).toBeLessThanOrEqual(crowd.calls);
  expect(triangles).toBeLessThanOrEqual(crowd.triangles);
  expect(triangles).toBeGreaterThan(crowd.triangles / 2);
});

/** Runs in the page. Offers the extension, which a software renderer may lack, and lists what it is told. */
function offerProvokingVertex(rig) {
  rig.conventions = [];
  const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 'first', provokingVertexWEBGL: (to) => rig.conventions.push(to) };
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
  };
}

test('the first vertex provokes, also on a restored context', async ({ open }) => {
  const { page } = await open('', { init: offerProvokingVertex });
  const conventions = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    await Promise.all([next('webglcontextlost'), loser.loseContext()]);
    await Promise.all([next('webglcontextrestored'), loser.restoreContext()]);
    return window.rig.conventions;
  });
  expect(conventions).toEqual(['first', 'first']);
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
