import { join } from 'node:path';
import { expect } from 'vitest';
import { join as joinRoom } from '../support/online.js';
import { buttonNamed, freshCode, untilFighters } from './online/rooms.js';
import { byTouch, dressWell, leaderOf, resume, savedAt } from './rig/expedition.js';
import { findLayoutFaults } from './rig/page/layout.js';
import { served, test } from './rig/test.js';

/** Real phones under their browsers' bars, split screens, and both sides of each break in the style sheets. */
const SIZES = `320x280 400x300 479x280 480x280 568x280 619x320 640x300 700x280 800x280 802x293 932x330 480x359 480x360
  640x360 844x390 454x320 479x400 548x375 664x390 915x412 520x480`
  .split(/\s+/)
  .map((size) => size.split('x').map(Number))
  .flatMap(([long, short]) => [
    { width: long, height: short },
    { width: short, height: long },
  ]);

/** A phone with a notch is the only kind that is this long. */
const insetsAt = ({ width, height }) =>
  width > 800 ? { left: 47, right: 47, bottom: 21 } : { left: 0, right: 0, bottom: height > 800 ? 34 : 0 };

/** Resizes one page through every size. `CLANGOR_SHOTS` names a folder for a picture of each of `CLANGOR_SHOT_SIZES`. */
async function sweep(game, scene, findMore = () => []) {
  const { CLANGOR_SHOTS, CLANGOR_SHOT_SIZES = '320x280 568x280 800x280 320x454' } = process.env;
  const devtools = await game.page.context().newCDPSession(game.page);
  const faults = [];
  for (const size of SIZES) {
    const name = `${size.width}x${size.height}`;
    await Promise.all([
      devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: insetsAt(size) }),
      game.page.setViewportSize(size),
    ]);
    const found = [...(await game.page.evaluate(findLayoutFaults)), ...(await findMore())];
    if (found.length > 0) faults.push(`${scene} at ${name}: ${found.join('; ')}`);
    if (CLANGOR_SHOTS && CLANGOR_SHOT_SIZES.includes(name)) {
      // The canvas is cleared when it hears of the new size.
      await game.page.waitForTimeout(200);
      await game.screenshot(join(CLANGOR_SHOTS, `${scene}-${name}.png`));
    }
  }
  expect.soft(faults.join('\n')).toBe('');
}

const press = (game, name) => buttonNamed(game, name).tap();
const untilShown = (game, selector) => game.stepUntil(selector, () => game.page.locator(selector).first().isVisible());

test('a fight fits every phone', async ({ open }) => {
  // The link has a key of no use, which brings a notice.
  const game = await open('mode=stock&bots=1&allies=1', { touch: true, phase: 'countdown' });
  await sweep(game, 'fight');
});

test('a Siege fits every phone, with its cue', async ({ open }) => {
  const game = await open('mode=siege&allies=3&bots=30&seed=1', { touch: true });
  for (let tries = 0; tries < 100 && !(await game.page.locator('.cue').isVisible()); tries++) {
    await game.step(5, { hz: 5 });
  }
  expect(await game.page.locator('.cue').isVisible()).toBe(true);
  await sweep(game, 'siege');
});

test('an Expedition fits every phone, with its belt, and its card or its cue', async ({ open }) => {
  const game = await resume(open, savedAt(3, { allies: '3' }, dressWell), { touch: true });
  await game.step(2);
  expect(await game.page.locator('.tale:visible, .belt:visible').count()).toBe(2);
  await sweep(game, 'camp');
  const leader = leaderOf(game, byTouch(game));
  await leader.goTo((objects) => objects.find(({ kind }) => kind === 'fruit'));
  expect(await game.page.locator('.cue').innerText()).toContain('Sunfruit');
  await sweep(game, 'ware');
});

test('the title and the lesson fit every phone, with the most that its card says', async ({ open }) => {
  const game = await open('', { touch: true });
  await sweep(game, 'title');
  await press(game, 'Learn to fight');
  await game.reach('fight');
  for (let step = 0; step < 5; step++) for (const name of ['Menu', 'Skip this step']) await press(game, name);
  await press(game, 'Lock-on');
  await game.step(30, { hz: 5 });
  expect(await game.page.locator('.lesson').textContent()).toMatch(/Block.*You were hit.*lock on/);
  await sweep(game, 'lesson');
});

test('training, with a reading on its board, and its pause menu fit every phone', async ({ open }) => {
  const game = await open('mode=training', { touch: true });
  await press(game, 'Heavy');
  await untilShown(game, '.dojo-board');
  await game.step(10, { hz: 10 });
  await sweep(game, 'training');
  await press(game, 'Menu');
  await sweep(game, 'pause');
});

test('a cue and the ping fit every phone together', async ({ open }) => {
  const options = { touch: true, paced: true, phase: 'lobby', settings: { linkFigures: true } };
  const game = await open(`room=${freshCode()}`, options);
  await untilShown(game, '.link');
  await game.page.locator('.cue').evaluate((cue) => {
    const shown = Object.assign(cue.cloneNode(), { hidden: false });
    shown.innerHTML = '<strong>Bomb</strong><span>Tap Hand to light it, and hold Hand to throw it.</span>';
    cue.replaceWith(shown);
    document.querySelector('.room').remove();
  });
  await sweep(game, 'ping');
});

test('a full lobby and its menu fit every phone', async ({ open }) => {
  const code = freshCode();
  const game = await open(`room=${code}`, {
    touch: true,
    paced: true,
    phase: 'lobby',
    settings: { linkFigures: true },
  });
  for (let guest = 1; guest < 8; guest++) await joinRoom(served, code, { name: `Wilhelmina Wo ${guest}` });
  await untilFighters(game, 8);
  await untilShown(game, '.link');
  await sweep(game, 'lobby');
  await press(game, 'Menu');
  await sweep(game, 'room-menu');
});

/** Runs in the page. */
function findTableFaults() {
  const body = document.querySelector('.menu .body');
  const own = [...body.querySelectorAll('tr')].find((row) => row.textContent.startsWith('You'));
  const [row, head, frame] = [own, body.querySelector('thead'), body].map((node) => node.getBoundingClientRect());
  const goesOn = body.scrollHeight - body.scrollTop - body.clientHeight > 2;
  const shows = (sign) => getComputedStyle(body, sign).visibility === 'visible';
  return [
    (row.top < head.bottom - 1 || row.bottom > frame.bottom + 1) && 'the own row is out of view',
    body.scrollTop > 2 !== shows('::before') && 'the sign of more above is wrong',
    goesOn !== shows('::after') && 'the sign of more below is wrong',
  ].filter(Boolean);
}

test("a large team match and its results fit every phone, with the player's own row in view", async ({ open }) => {
  const game = await open('mode=timed&minutes=1&bots=11&teams=4&sudden-death=off&seed=1', { touch: true });
  await sweep(game, 'teams');
  await game.step(330, { hz: 5 });
  await untilShown(game, '.outcome');
  await sweep(game, 'results', async () => {
    // The page hears of a new size with the browser's next frame.
    const find = () => game.page.evaluate(findTableFaults);
    for (let tries = 0; tries < 10 && (await find()).length > 0; tries++) await game.page.waitForTimeout(20);
    return find();
  });
  await game.page.setViewportSize({ width: 390, height: 664 });
  await game.page.waitForTimeout(100);
  await game.page.locator('.menu .body').evaluate((body) => body.scrollTo(0, 0));
  await expect.poll(() => game.page.evaluate(findTableFaults)).toEqual(['the own row is out of view']);
});

test("a replay's controls fit every phone", async ({ open }) => {
  const game = await open('', { touch: true });
  await press(game, 'Replays');
  await game.stepUntil('the library', () => buttonNamed(game, 'Open a file').isVisible());
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), press(game, 'Open a file')]);
  await chooser.setFiles(join(import.meta.dirname, '../fixtures/duel-1.clangor'));
  await untilShown(game, '.replay .deck');
  await press(game, 'Pause');
  await game.step(2);
  await sweep(game, 'replay');
});
