import { expect } from 'vitest';
import { content } from '../../support/expedition.js';
import { byKeys, byTouch, inHeadset, leaderOf, storedSaves, walkableRun } from '../rig/expedition.js';
import { openInVR, wordsIn } from '../rig/headset.js';
import { test } from '../rig/test.js';

const { seed, ways, islands } = walkableRun();

/** The menu draws its seed from `Math.random`, and remembers the party that was last chosen. */
const init = `() => {
  Math.random = ((random) => () => (window.seedNow ? ${(seed + 0.5) / 1e6} : random()))(Math.random);
  const choices = { 'expedition.allies': '3', 'expedition.difficulty': '1' };
  localStorage['clangor.profile'] ??= JSON.stringify({ version: 1, settings: { welcomed: true }, choices });
}`;

const textOf = (game) => game.page.locator('.hud').innerText();

const DEVICES = {
  'by keys': { start: (open) => open('', { init }), handsOf: byKeys, read: textOf },
  'by touch': { start: (open) => open('', { init, touch: true }), handsOf: byTouch, read: textOf },
  'in VR': { start: (open) => openInVR(open, '', { init }), handsOf: inHeadset, read: wordsIn },
};

for (const [device, { start, handsOf, read }] of Object.entries(DEVICES)) {
  test(`a first region is played ${device}, from the title to the next region's camp`, { timeout: 300_000 }, async ({
    open,
  }) => {
    const game = await start(open);
    const hands = handsOf(game);
    const leader = leaderOf(game, hands);
    if (device === 'in VR') await hands.press('Not now');
    await hands.press('Expedition');
    if (device === 'in VR') await game.stepUntil('its screen', async () => (await wordsIn(game)).includes('New run'));
    await hands.press('New run');
    await game.page.evaluate(() => (window.seedNow = true));
    await hands.press('Set out');
    await game.page.evaluate(() => (window.seedNow = false));
    await game.reach('fight');
    await hands.ready?.();

    const isSpell = ({ kind }) => content.spells.some(({ id }) => id === kind);
    await leader.take((objects) => objects.find(isSpell), 'reward');
    for (const [stop, island] of islands.entries()) {
      await game.step(5, { hz: 5 });
      expect(await read(game)).toContain(content.islands[island].name);
      await leader.setOut();
      await leader.awaitGates();
      await leader.leaveBy(ways[stop + 1] ?? 0, island);
    }
    await game.step(5, { hz: 5 });
    expect(await read(game)).toContain(content.regions[1].name);
    const [save, ...others] = (await storedSaves(game)).map((text) => JSON.parse(text));
    expect([save.route.slice(0, 4), others]).toEqual([islands.map((island) => content.islands[island].id), []]);
    expect([save.heroes.length, save.heroes[0].spells.length, save.difficulty]).toEqual([4, 1, 'wanderer']);
  });
}
