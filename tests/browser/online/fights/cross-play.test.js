import { expect } from 'vitest';
import { choose } from '../../rig/headset.js';
import { holding } from '../../rig/motion.js';
import { test } from '../../rig/test.js';
import {
  approachAndChop,
  attackUntilItHits,
  bannerText,
  dialogText,
  freshCode,
  join,
  playForOneStock,
  tap,
  untilFighters,
  untilPhase,
  untilText,
  untilWords,
} from '../rooms.js';

const NAMES = { desktop: '<img src=x>', touch: 'Zoë 🗡️', vr: 'سيف' };

async function resultSeenBy(game) {
  const { fighters, events } = await game.snapshot();
  return {
    standing: fighters.filter(({ stocks }) => stocks > 0).map(({ id }) => id),
    blows: events
      .filter(({ kind }) => kind === 'hit' || kind === 'ko')
      .sort((a, b) => a.tick - b.tick || a.target - b.target),
  };
}

test('a Quest, a desktop and a phone meet in one room, each hits another, and all agree on the result', async ({
  open,
}) => {
  const code = freshCode();
  const desktop = await join(open, code, { name: NAMES.desktop });
  const phone = await join(open, code, { name: NAMES.touch, touch: true });
  const quest = await join(open, code, { name: NAMES.vr, vr: true });
  const all = [desktop, phone, quest];
  await quest.enterVR();
  await quest.perform(holding(0.3));
  for (const game of all) await untilFighters(game, 3);
  expect(await Promise.all(all.map((game) => game.snapshot()))).toMatchObject(
    Object.keys(NAMES).map((device, you) => ({ device, you, phase: 'lobby' })),
  );
  for (const name of Object.values(NAMES)) {
    expect(await bannerText(phone)).toContain(name);
    await untilWords(quest, new RegExp(name));
  }

  await playForOneStock(desktop);
  await desktop.page.keyboard.press('Enter');
  await tap(phone, 'Ready');
  await quest.press('right', 'thumbstick');
  for (const game of all) await untilPhase(game, 'fight');

  // With lock-on, forward leads to the nearest opponent and back leads away from them.
  const { keyboard, mouse } = desktop.page;
  await keyboard.press('KeyT');
  await keyboard.down('KeyW');
  await attackUntilItHits(desktop, () => mouse.click(420, 200));
  await keyboard.up('KeyW');

  const thumb = (y) => ({ id: 0, x: 300, y });
  await phone.touch('touchStart', thumb(280));
  await phone.touch('touchMove', thumb(220));
  await attackUntilItHits(phone, () => tap(phone, 'Light', thumb(220)));
  await phone.touch('touchEnd');

  await attackUntilItHits(quest, () => quest.page.evaluate(approachAndChop));

  await keyboard.down('KeyS');
  await phone.touch('touchStart', thumb(220));
  await phone.touch('touchMove', thumb(280));
  await untilWords(quest, /Victory/);
  for (const game of [desktop, phone]) await untilText(game, dialogText, /Defeat.*سيف.* wins/);

  const [result, ...others] = await Promise.all(all.map(resultSeenBy));
  expect(others).toEqual([result, result]);
  expect(result.standing).toEqual([2]);
  expect(result.blows.filter(({ kind }) => kind === 'ko')).toHaveLength(2);
  expect(new Set(result.blows.flatMap(({ kind, attacker }) => (kind === 'hit' ? attacker : [])))).toEqual(
    new Set([0, 1, 2]),
  );
});

test('by controllers alone, from the title through the keypad to a room, a match and a rematch', async ({ open }) => {
  const host = await join(open, 'KL');
  await playForOneStock(host);
  const quest = await open('', { vr: true, paced: true });
  await quest.enterVR();
  await quest.perform(holding(0.1));
  await choose(quest, 'Continue');
  await choose(quest, 'Not now');
  await choose(quest, 'Online');
  await untilWords(quest, /Quick match/);
  await choose(quest, 'Join by code');
  await choose(quest, 'K', { rightRadians: -0.31 });
  await choose(quest, 'L', { rightRadians: -0.24 });
  await choose(quest, 'Done', { rightRadians: 0.2 });
  await untilPhase(quest, 'lobby');
  await untilWords(quest, /Room KL/);

  await quest.press('left', 'y-button');
  await choose(quest, 'Ready', { rightRadians: -0.24 });
  await host.page.keyboard.press('Enter');
  await untilPhase(quest, 'fight');
  await quest.tilt('left', 0, -1);
  await untilWords(quest, /Defeat/);
  await quest.tilt('left', 0, 0);
  await choose(quest, 'Rematch', { rightRadians: -0.24 });
  await untilText(host, dialogText, /Agreed to a rematch: .Player 2/);
  await host.page.getByRole('button', { name: 'Rematch' }).click();
  await untilPhase(quest, 'countdown', 'fight');
  expect(await quest.snapshot()).toMatchObject({ device: 'vr', you: 1, fighters: [{ stocks: 1 }, { stocks: 1 }] });
});
