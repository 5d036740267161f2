import { expect } from 'vitest';
import { content } from '../../../support/expedition.js';
import { byKeys, byTouch, goOn, leaderOf, savedAt, storedSaves, storing, walkableRun } from '../../rig/expedition.js';
import { served, test } from '../../rig/test.js';
import { click, freshCode, tap, untilFighters, untilPhase } from '../rooms.js';

/** The server keeps real time, so a whole region, which `npm run soak` asks for with CLANGOR_STOPS=4, takes some minutes. */
const STOPS = Number(process.env.CLANGOR_STOPS ?? 1);
const { seed, ways, islands } = walkableRun();

/** The rig's leader hurries a page that is alone. These go at the server's pace. */
const inRealTime = (game) => ({
  ...game,
  step: (frames, { hz = 60 } = {}) => game.step(Math.ceil((frames * 30) / hz)),
});

async function openRules(host, ...buttons) {
  await host.page.keyboard.press('Escape');
  await click(host, 'Rules');
  await click(host, 'Match: previous');
  await host.stepUntil('the choice of run', () => host.page.getByRole('button', { name: /^Run/ }).isVisible());
  for (const name of buttons) await click(host, name);
  await host.page.getByRole('button', { name: /^Run/ }).click();
  await click(host, 'Save 1');
  await click(host, 'Back');
  await click(host, 'Resume');
  await host.step(120);
}

test('a desktop and a phone take up a saved run, cross together, and each keeps the camp to go on from', {
  timeout: 200_000 * STOPS,
}, async ({ open }) => {
  // The last stop is the lair's, so that even a short crossing ends at a camp.
  const first = STOPS === 1 ? 3 : 0;
  const save = savedAt(first, { seed: `${seed}`, difficulty: '1' }, ({ hero, world }) => {
    hero.honing = 40;
    world.modeState.offers[1].takenBy = 1;
  });
  const code = freshCode();
  const desktop = await open(`room=${code}`, { paced: true, phase: 'lobby', init: storing(save) });
  const phone = await open(`room=${code}`, { paced: true, phase: 'lobby', touch: true });
  await untilFighters(desktop, 2);
  await openRules(desktop, 'Allies: next', 'Allies: next', 'Bot level: next', 'Bot level: next');
  await desktop.page.keyboard.press('Enter');
  await tap(phone, 'Ready');
  for (const game of [desktop, phone]) await untilPhase(game, 'fight');

  const play = async (game, hands) => {
    const leader = leaderOf(inRealTime(game), hands);
    await hands.ready?.();
    for (let stop = first; stop < 4; stop++) {
      await leader.setOut();
      await leader.awaitGates();
      await leader.leaveBy(ways[stop + 1] ?? 0, islands[stop]);
    }
    await game.step(60);
    if (process.env.CLANGOR_SHOTS)
      await game.screenshot(`${process.env.CLANGOR_SHOTS}/online-${hands === keys ? 'keys' : 'touch'}.png`);
    return (await storedSaves(game)).map((text) => JSON.parse(text));
  };
  const keys = byKeys(desktop);
  const [[hosts, ...others], [guests]] = await Promise.all([play(desktop, keys), play(phone, byTouch(phone))]);
  expect([hosts.route.length, hosts.heroes.length, others]).toEqual([5, 4, []]);
  expect([guests.route, guests.heroes[0].name]).toEqual([hosts.route, hosts.heroes[1].name]);
  expect(await phone.page.locator('.hud').innerText()).toContain(
    content.islands.find(({ id }) => id === hosts.route[4]).name,
  );

  phone.page.on('dialog', (dialog) => dialog.accept());
  await phone.page.goto(served.url);
  await phone.reach('menu');
  await goOn(phone);
  await phone.step(2);
  // Alone, the heroes go by other names.
  const kept = ({ ticks: _, heroes, ...run }) => ({ ...run, kit: { ...heroes[0], name: '' }, party: heroes.length });
  expect((await storedSaves(phone)).map((text) => kept(JSON.parse(text)))).toEqual([kept(guests)]);
  expect((await storedSaves(phone)).map((text) => JSON.parse(text).heroes[0].name)).not.toEqual([
    guests.heroes[0].name,
  ]);
});
