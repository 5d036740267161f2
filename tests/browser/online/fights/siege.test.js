import { expect } from 'vitest';
import { holding } from '../../rig/motion.js';
import { testInFull as test } from '../../rig/test.js';
import {
  approachAndChop,
  attackUntilItHits,
  dialogText,
  freshCode,
  join,
  playForOneStock,
  untilFighters,
  untilPhase,
  untilText,
  untilWords,
} from '../rooms.js';

test('a Quest and a desktop hold a Siege together, each hits an enemy, and they agree on how it ended', async ({
  open,
}) => {
  const code = freshCode();
  const desktop = await join(open, code);
  const quest = await join(open, code, { vr: true });
  const both = [desktop, quest];
  const { keyboard, mouse } = desktop.page;
  await quest.enterVR();
  await quest.perform(holding(0.1));
  await untilFighters(desktop, 2);
  // From the Siege's own arena back to the ring, whose edge is near.
  await playForOneStock(desktop, 'Match: previous', 'Match: previous', 'Arena: previous');
  await untilWords(quest, /Siege/);
  await keyboard.press('Enter');
  await quest.press('right', 'thumbstick');

  // With lock-on, forward leads to the nearest enemy.
  await untilPhase(desktop, 'fight');
  await keyboard.press('KeyT');
  await keyboard.down('KeyW');
  await Promise.all([
    attackUntilItHits(quest, () => quest.page.evaluate(approachAndChop)),
    attackUntilItHits(desktop, () => mouse.click(420, 200)).then(() => keyboard.up('KeyW')),
  ]);

  // Both run off the edge, until neither can get up.
  await keyboard.press('KeyT');
  await keyboard.down('KeyW');
  await quest.tilt('left', 0, -1);
  await untilPhase(desktop, 'over');
  const verdict = /Reached wave 1 of \d+.*? in \d+:\d\d/;
  await untilText(desktop, dialogText, verdict);
  const [said] = (await dialogText(desktop)).match(verdict);
  await untilWords(quest, new RegExp(`Overrun[^]*${said.slice(-4)}`));

  const [seen, seenInVr] = await Promise.all(both.map((game) => game.snapshot()));
  const defendersIn = ({ fighters }) =>
    fighters.slice(0, 2).map(({ team, stocks, percent }) => [team, stocks, percent]);
  expect([seen, seenInVr]).toMatchObject([
    { device: 'desktop', phase: 'over', wave: 1 },
    { device: 'vr', phase: 'over', wave: 1 },
  ]);
  expect(defendersIn(seenInVr)).toEqual(defendersIn(seen));
});
