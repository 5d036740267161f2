import { expect } from 'vitest';
import { emulateGamepad, press } from './rig/gamepad.js';
import { test } from './rig/test.js';

const buttonOf = ({ page }, name) => page.getByRole('button', { name, exact: true });
const titleOf = ({ page }) => page.getByRole('dialog').getAttribute('aria-label');
const focusOf = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const storedOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage['clangor.profile'] ?? '{}'));

async function choose(game, ...names) {
  for (const name of names) await buttonOf(game, name).dispatchEvent('click');
}

async function type({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The touches are stamped, since a busy machine may take longer over a tap than a finger does. */
async function doubleTap({ page }, target, afterTap = () => {}) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  const touch = (type, touchPoints, timestamp) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  for (const seconds of [now, now + 0.12]) {
    await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }], seconds);
    await touch('touchEnd', [], seconds + 0.06);
    await afterTap();
  }
}

test('text that is being composed is left alone, and so are the keys that compose it', async ({ open }) => {
  const game = await open();
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  const compose = async (word) => {
    for (let end = 1; end <= word.length; end++) {
      await devtools.send('Input.imeSetComposition', {
        text: word.slice(0, end),
        selectionStart: end,
        selectionEnd: end,
      });
    }
  };
  await choose(game, 'Online');
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.focus();
  // Longer than a name may be, until it is converted.
  await compose('nihongonomeijinsanndesu');
  expect(await name.inputValue()).toBe('nihongonomeijinsanndesu');
  for (const key of ['ArrowDown', 'Escape']) await name.dispatchEvent('keydown', { key, code: key, isComposing: true });
  await devtools.send('Input.insertText', { text: '名人' });
  expect([await titleOf(game), await focusOf(game), await name.inputValue()]).toEqual(['Online', 'Name', '名人']);

  await choose(game, 'Join by code');
  const code = page.getByRole('textbox', { name: 'Code' });
  await compose('kqpx');
  await devtools.send('Input.insertText', { text: 'kqpx' });
  // As Safari reports the Enter that ended a composition.
  await code.dispatchEvent('keydown', { key: 'Enter', code: 'Enter', keyCode: 229 });
  expect([await titleOf(game), await code.inputValue()]).toEqual(['Join by code', 'KQPX']);
  await code.fill('Fight me in room K7QP. https://a.test/?room=K7QP');
  expect(await code.inputValue()).toBe('K7QP');
});

test('a double click is one press, except on the arrows of a choice', async ({ open }) => {
  const game = await open('mode=training');
  await type(game, 'Escape');
  await choose(game, 'Settings');
  await game.page.getByRole('switch', { name: 'Screen shake' }).dblclick();
  await buttonOf(game, 'Quality: next').dblclick();
  await choose(game, 'Keys');
  await buttonOf(game, 'Forward: W').dblclick();
  expect([await titleOf(game), (await storedOf(game)).settings]).toMatchObject([
    'Forward',
    { screenShake: false, quality: 'low' },
  ]);
  expect((await storedOf(game)).settings.keys).toBeUndefined();

  await choose(game, 'Cancel', 'Back', 'Back');
  await buttonOf(game, 'Resume').dblclick({ delay: 30 });
  await game.step(40);
  expect((await game.opponent()).percent).toBe(0);
  await game.page.mouse.down({ clickCount: 3 });
  await game.page.mouse.up();
  await game.step(40);
  expect((await game.opponent()).percent).toBeGreaterThan(0);
});

test('a double tap is one press, and keys arrange the touch buttons', async ({ open }) => {
  const game = await open('', { touch: true });
  await choose(game, 'Settings');
  const toggle = game.page.getByRole('switch', { name: 'Screen shake' });
  await toggle.scrollIntoViewIfNeeded();
  await doubleTap(game, toggle);
  await game.step(2);
  expect((await storedOf(game)).settings.screenShake).toBe(false);

  await choose(game, 'Touch layout');
  for (let presses = 0; presses < 20 && (await focusOf(game)) !== 'Jump'; presses++) await type(game, 'Shift+Tab');
  const before = await buttonOf(game, 'Jump').boundingBox();
  await type(game, 'ArrowLeft', 'ArrowLeft');
  expect(await game.page.getByRole('dialog').textContent()).toContain('Selected: Jump');
  expect(before.x - (await buttonOf(game, 'Jump').boundingBox()).x).toBeCloseTo(24, -0.5);
});

test("a double tap on a lobby's Ready is one press", async ({ open }) => {
  const game = await open('room=TWICE', { touch: true, phase: 'lobby' });
  // With no bot, readiness starts no match.
  await type(game, 'Escape');
  await choose(game, 'Rules', 'Bots: previous', 'Back', 'Resume');
  const plate = game.page.getByLabel('Room', { exact: true });
  await game.stepUntil('the new rules', async () => /needs two/.test(await plate.textContent()));
  const ready = plate.getByRole('button');
  await doubleTap(game, ready, async () => {
    for (let round = 0; round < 10; round++) await Promise.all([game.step(3), game.page.waitForTimeout(40)]);
  });
  expect(await ready.textContent()).toMatch(/Not/);
});

test('the keyboard alone cancels, unbinds, binds Enter and Tab, and scrolls a table', async ({ open }) => {
  const game = await open('', { viewport: { width: 500, height: 400 } });
  const { page } = game;
  await choose(game, 'Controls');
  const isInView = (row) =>
    row.evaluate((node) => {
      const [own, body] = [node, node.closest('.body')].map((each) => each.getBoundingClientRect());
      return own.top >= body.top - 3 && own.bottom <= body.bottom + 3;
    });
  const [first, last] = [page.getByRole('row').first(), page.getByRole('row').last()];
  expect(await isInView(last)).toBe(false);
  await type(game, 'End');
  expect(await isInView(last)).toBe(true);
  for (let presses = 0; presses < 30 && !(await isInView(first)); presses++) await type(game, 'ArrowUp');
  expect([await isInView(first), await focusOf(game)]).toEqual([true, 'Controls']);
  for (let presses = 0; presses < 30 && (await focusOf(game)) !== 'Keys'; presses++) await type(game, 'ArrowDown');
  expect(await isInView(last)).toBe(true);

  await type(game, 'Enter', 'Enter', 'Tab');
  expect(await focusOf(game)).toBe('Cancel');
  await type(game, 'Enter');
  expect(await focusOf(game)).toBe('Forward: W');
  await type(game, 'Enter', 'Tab', 'ArrowDown', 'Space');
  expect(await focusOf(game)).toBe('Forward: Up arrow');
  await type(game, 'Enter', 'Enter');
  expect(await focusOf(game)).toBe('Forward: Enter');
  await type(game, 'Enter', 'Tab', 'Tab', 'Tab', 'Enter');
  expect(await focusOf(game)).toBe('Forward: Tab');
});

test("a key puts a worn gamepad to rest, and another tab's change shows at once", async ({ open }) => {
  const game = await open('mode=training&bots=0', { init: emulateGamepad });
  await press(game, 'X');
  await game.step(60);
  await game.page.evaluate(() => (window.rig.gamepads[0].axes = [0.6, 0, 0.3, 0]));
  await type(game, 'KeyC');
  const standing = async () => [(await game.me()).position, (await game.snapshot()).viewYaw];
  const before = await standing();
  await game.step(30, { hz: 30 });
  expect(await standing()).toEqual(before);

  await type(game, 'Escape');
  await choose(game, 'Settings', 'Keys');
  const other = await game.page.context().newPage();
  await other.goto(new URL('health', game.page.url()).href);
  await other.evaluate(() => {
    localStorage['clangor.profile'] = JSON.stringify({ version: 1, settings: { keys: { jump: ['KeyJ'] } } });
  });
  await expect.poll(() => buttonOf(game, 'Jump: J').count(), { timeout: 5000 }).toBe(1);
});
