// One visit to the game, the same in every browser. Frames are the browser's own, a few a second in software, so every
// step waits for a state.
import { readFileSync } from 'node:fs';
import { bindLightAttack, coloursDrawn, dropFile, middleOf } from './page.js';
import { until } from './until.js';

const DUEL = [...readFileSync(new URL('../../fixtures/duel-1.clangor', import.meta.url))];

/** Yields the name of each step once it has been done, and throws at one that cannot be. */
export async function* visit(browser, url) {
  const snapshot = () => browser.evaluate(() => window.clangor?.snapshot() ?? null);
  const reach = (what, holds) =>
    until(what, async () => {
      const state = await snapshot();
      return state && holds(state) && state;
    });
  const click = async (name) => browser.click(...(await until(name, () => browser.evaluate(middleOf, name))));
  const isOn = (name) =>
    browser.evaluate((label) => document.querySelector(`[aria-label="${label}"]`)?.getAttribute('aria-checked'), name);
  const positionIn = ({ fighters, you }) => fighters.find(({ id }) => id === you).position;

  async function walk(key) {
    const [x, , z] = positionIn(await snapshot());
    await browser.key('down', key);
    await reach('a step', (state) => Math.hypot(positionIn(state)[0] - x, positionIn(state)[2] - z) > 0.3);
    await browser.key('up', key);
  }

  await browser.goto(url);
  await click('Settings');
  await until('the setting', async () => (await isOn('Screen shake')) === 'true');
  await click('Screen shake');
  await until('the setting to change', async () => (await isOn('Screen shake')) === 'false');
  await browser.reload();
  await click('Settings');
  await until('the setting to be kept', async () => (await isOn('Screen shake')) === 'false');
  yield 'keeps a setting';

  await click('Back');
  await browser.evaluate(dropFile, DUEL);
  await until('the viewer', () => browser.evaluate(middleOf, 'Timeline'));
  await reach('the duel to play', ({ fighters, tick }) => fighters[0].name === 'Captain 1' && tick > 30);
  yield 'opens a replay';

  // WebKit's driver delivers no clicks while the pointer is locked.
  await browser.evaluate(bindLightAttack, 'KeyJ');
  await browser.goto(`${url}?mode=training`);
  await reach('the fight', ({ phase }) => phase === 'fight');
  await until('a picture', async () => (await browser.evaluate(coloursDrawn)) > 5);
  yield 'starts a fight';

  await until('the pointer lock', async () => {
    await browser.click(...(await browser.evaluate(() => [innerWidth >> 1, innerHeight >> 1])));
    return browser.evaluate(() => document.pointerLockElement !== null);
  });
  await until('a hit', async () => {
    for (const type of ['down', 'up']) await browser.key(type, 'j');
    const { events, you } = await snapshot();
    return events.some(({ kind, attacker }) => kind === 'hit' && attacker === you);
  });
  yield 'lands a hit';

  await walk('s');
  yield 'moves';

  await browser.goto(`${url}?room=HERE`);
  const joined = await reach('the lobby', ({ phase, you }) => phase === 'lobby' && you !== null);
  await reach('the room to go on', ({ phase, tick }) => phase === 'lobby' && tick > joined.tick + 30);
  yield 'joins a room';
}
