import { expect } from 'vitest';
import { testInFull as test } from './rig/test.js';

const CHUNK = /\/ragdolls-[^/]*\.js$/;

async function landHit(game) {
  const hits = async () => (await game.snapshot()).events.filter(({ kind }) => kind === 'hit').length;
  const before = await hits();
  const strike = async () => {
    await game.page.mouse.click(420, 200);
    return (await hits()) > before;
  };
  await game.stepUntil('a hit', strike, 30);
}

function countInstances(rig) {
  const { instantiateStreaming } = WebAssembly;
  rig.instances = 0;
  WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).finally(() => rig.instances++);
}

test('physics is fetched only once the player has taken up the fight, which goes on with it', async ({ open }) => {
  const game = await open('mode=training', { init: countInstances });
  const instances = () => game.page.evaluate(() => window.rig.instances);
  await game.step(90);
  const fetched = await game.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => CHUNK.test(url))).toEqual([]);
  await landHit(game);
  await game.stepUntil('Rapier', async () => (await instances()) === 1, 1);
  await landHit(game);
  await game.step(60);
});

test('the fight goes on if physics cannot be fetched', async ({ open }) => {
  const game = await open('mode=training');
  await game.page.route(CHUNK, (route) => route.abort());
  await landHit(game);
  await game.stepUntil('the failure', () => game.faults.length > 0);
  await game.step(60);
  expect(await game.snapshot()).toMatchObject({ phase: 'fight' });
  // The browser's own line about the request is all that there is.
  expect(game.faults.splice(0)).toEqual([expect.stringMatching(/^Failed to load resource.*ragdolls-/)]);
});
