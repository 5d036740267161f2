import { expect } from 'vitest';
import { test } from './rig/test.js';

/** Runs in the page. While `rig.held` is a list, what is sent to a worker waits in it. */
function holdWorkers(rig) {
  rig.held = null;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      const { postMessage } = this;
      this.postMessage = (message) => (rig.held ? rig.held.push(() => postMessage(message)) : postMessage(message));
    }
  };
}

test('while its models are made, a match waits and frames go on', async ({ open }) => {
  const game = await open('', { init: holdWorkers });
  await game.page.evaluate(() => Object.assign(window.rig, { held: [] }) && null);
  for (const name of ['Siege', 'Start']) await game.page.getByRole('button', { name, exact: true }).click();
  await game.step(30);
  expect(await game.snapshot()).toMatchObject({ phase: 'menu', tick: 0, you: 0 });
  await game.page.evaluate(() => {
    for (const send of window.rig.held) send();
    window.rig.held = null;
  });
  await game.step(30);
  expect((await game.snapshot()).tick).toBe(20);
  expect(await game.page.evaluate(() => window.rig.frame.triangles)).toBeGreaterThan(10_000);
});

test('a workshop that cannot be fetched is reported', async ({ open }) => {
  const game = await open('');
  await game.page.route(/workshop\.worker/, (route) => route.abort());
  await game.page.reload();
  await game.page.getByText('Part of the game could not be loaded').filter({ visible: true }).waitFor();
  expect(game.faults.splice(0).filter((fault) => !/workshop|could not be loaded/.test(fault))).toEqual([]);
});
