import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readReplay } from '../../../src/replay/file.ts';
import { summarise } from '../../../src/replay/summary.ts';
import { content } from '../../support/expedition.js';
import { byKeys, dressWell, goOn, leaderOf, resume, savedAt, storedSaves, storing } from '../rig/expedition.js';
import { test } from '../rig/test.js';

const SAVE = savedAt(3, { seed: '5', allies: '1', fighter: 'wisp', foe: 'fuse', difficulty: '3' }, dressWell);

const textOf = ({ page }, selector) => page.locator(selector).innerText();
const timelessSaves = async (game) => (await storedSaves(game)).map((text) => ({ ...JSON.parse(text), ticks: 0 }));
const fruit = (objects) => objects.find(({ kind }) => kind === 'fruit');

async function buyFruit(game) {
  const hands = byKeys(game);
  await hands.ready();
  await leaderOf(game, hands).take(fruit, 'reward');
}

async function kitOf(game) {
  const { press } = byKeys(game);
  await game.page.keyboard.press('Escape');
  await press('Kit');
  const kit = await textOf(game, '.menu');
  for (const name of ['Back', 'Resume']) await press(name);
  return kit;
}

test('a run that is closed at a camp goes on with everything kept, and its replay verifies', async ({ open }) => {
  const game = await resume(open, SAVE);
  const { page } = game;
  await buyFruit(game);
  // The companion has its own shopping to finish.
  await game.step(30, { hz: 5 });
  const party = async () =>
    (await game.snapshot()).fighters.map(({ fighter, weapon, stocks }) => [fighter, weapon, stocks]);
  const before = { kit: await kitOf(game), party: await party(), saves: await timelessSaves(game) };
  expect(before.kit).toMatch(
    /70 embers and 3 relics.*20% more damage.*4: Sunfruit.*Firebolt.*push ahead.*Flint guard/s,
  );
  expect([before.party.map(([fighter]) => fighter), before.saves.length]).toEqual([['wisp', 'fuse'], 1]);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await game.reach('menu');
  await goOn(game);
  expect({ kit: await kitOf(game), party: await party(), saves: await timelessSaves(game) }).toEqual(before);

  const hands = byKeys(game);
  await hands.ready();
  await leaderOf(game, hands).setOut();
  await game.step(25, { hz: 5 });
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), hands.press('Save replay')]);
  expect(summarise(await readReplay(readFileSync(await download.path())))).toMatchObject({ verified: true });
});

test('a damaged save and a newer one are refused with their causes, and outlast a new run', async ({ open }) => {
  const refused = [SAVE.slice(0, 200), JSON.stringify({ ...JSON.parse(SAVE), version: 99 })];
  const game = await open('', { init: storing(...refused) });
  const { press } = byKeys(game);
  for (const name of ['Expedition', 'Saved runs']) await press(name);
  for (const [at, cause] of [/later release/, /is damaged/].entries()) {
    await game.page
      .getByRole('button', { name: /Cannot be read/ })
      .nth(at)
      .click();
    expect(await textOf(game, '.menu')).toMatch(cause);
    await press('Back');
  }
  await press('Back');
  expect(await textOf(game, '.menu')).not.toContain('Continue');
  for (const name of ['New run', 'Set out']) await press(name);
  await game.reach('fight');
  await game.step(2);
  expect(await storedSaves(game)).toEqual([...refused, expect.stringContaining('"route"')]);
});

test('a write that is cut short says so, and loses no earlier save', async ({ open }) => {
  const game = await resume(open, SAVE);
  await game.step(2);
  const earlier = await storedSaves(game);
  await game.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, key.startsWith('clangor.run.') ? text.slice(0, 100) : text);
    };
  });
  await buyFruit(game);
  expect(await textOf(game, '.notices')).toContain('the write was cut short. Its earlier save is kept.');
  expect(await storedSaves(game)).toEqual(earlier);
});

test('a new run asks before it replaces a saved one, and the daily link gives the same run', async ({ open }) => {
  const init = `(rig) => { (${storing(SAVE)})(); navigator.clipboard.writeText = async (text) => { rig.copied = text; }; }`;
  const game = await open('', { init });
  const { press } = byKeys(game);
  for (const name of ['Expedition', 'Daily run', 'Share link', 'Set out']) await press(name);
  expect(await textOf(game, '.menu')).toMatch(/Replace the saved run\?.*Wisp, Fuse \(Veteran\)/is);
  await press('Replace it');
  await game.reach('fight');
  await game.step(2);

  const link = new URL(await game.page.evaluate(() => window.rig.copied));
  const friend = await open(link.search.slice(1));
  await friend.step(2);
  const [own, linked] = await Promise.all([game, friend].map(timelessSaves));
  expect(own).toEqual(linked);
  expect(own).toMatchObject([
    { seed: Number(link.searchParams.get('seed')), difficulty: content.difficulties[1].id, locked: [] },
  ]);
  expect(await textOf(friend, '.notices')).toBe('');
});

test('a run that is lost ends its save, and its results tell how far it came', async ({ open }) => {
  const game = await resume(
    open,
    savedAt(3, { difficulty: '6' }, ({ you }) => Object.assign(you, { stocks: 0 })),
  );
  const hands = byKeys(game);
  await hands.ready();
  await leaderOf(game, hands).setOut();
  for (let tries = 0; tries < 60 && !(await game.page.locator('.outcome').isVisible()); tries++)
    await game.step(15, { hz: 5 });
  expect(await textOf(game, '.menu')).toMatch(/Fell to the Toller after \d+:\d\d: (.+ → ){3}/);
  expect(await storedSaves(game)).toEqual([]);
});
