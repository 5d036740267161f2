import { expect } from 'vitest';
import { test } from './rig/test.js';

const click = (game, name) => game.page.getByRole('button', { name, exact: true }).click();
const dialog = (game) => game.page.getByRole('dialog');
const notices = (game) => game.page.locator('.notices').textContent();

async function type(game, ...keys) {
  for (const key of keys) await game.page.keyboard.press(key);
}

test('one click on the title starts a stock fight against a bot', async ({ open }) => {
  const game = await open();
  expect(await game.snapshot()).toMatchObject({ phase: 'menu', you: null, device: 'desktop' });
  await click(game, 'Fight');
  await game.step(40, { hz: 10 });
  const { phase, fighters, you } = await game.snapshot();
  expect(phase).toBe('fight');
  expect(fighters.map(({ id, bot, stocks }) => [id === you, bot, stocks])).toEqual([
    [true, false, 3],
    [false, true, 3],
  ]);
});

test('a match is played to its results, then again, and left for the title', async ({ open }) => {
  const game = await open('mode=stock&stocks=1&seed=3');
  const walkOff = async () => {
    await game.page.keyboard.down('KeyS');
    await game.stepUntil('the results', () => dialog(game).isVisible(), 60);
    await game.page.keyboard.up('KeyS');
  };
  await walkOff();
  expect((await game.snapshot()).phase).toBe('over');
  expect(await dialog(game).textContent()).toMatch(/Defeat.*KOs.*Falls.*Dealt.*Taken.*Hits.*Blocks.*Parries/);

  await click(game, 'Rematch');
  expect(await game.snapshot()).toMatchObject({
    phase: 'countdown',
    events: [],
    fighters: [{ stocks: 1 }, { stocks: 1 }],
  });
  await walkOff();
  await click(game, 'Main menu');
  expect(await game.snapshot()).toMatchObject({ phase: 'menu', you: null });
  expect(new URL(game.page.url()).search).toBe('');
});

test('a match can be set up with the keyboard alone', async ({ open }) => {
  const game = await open();
  await type(game, 'ArrowDown', 'ArrowDown', 'Enter', 'Escape', 'Enter');
  expect(await dialog(game).getAttribute('aria-label')).toBe('Match setup');
  await game.page.getByRole('spinbutton', { name: 'Opponents' }).focus();
  await type(game, 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await type(game, 'ArrowDown', 'ArrowLeft', 'Escape');
  // Up from the first row comes round to the last.
  await type(game, ...Array(6).fill('ArrowUp'), 'Enter');
  expect((await game.snapshot()).fighters.map(({ stocks }) => stocks)).toEqual([2, 2, 2, 2]);
});

test('the menus lead to a timed team match and to a Siege, each with its HUD', async ({ open }) => {
  const game = await open();
  const hud = async () => {
    await game.step(35, { hz: 10 });
    return game.page.locator('.hud').innerText();
  };
  for (const name of ['Match setup', 'Opponents: next', 'Rules', 'Match: next', 'Sides: next', 'Back', 'Fight']) {
    await click(game, name);
  }
  expect(await hud()).toMatch(/Crimson.*3:00.*Azure.*Bull rush/is);
  expect(await game.snapshot()).toMatchObject({ secondsLeft: 180, fighters: [{ team: 0 }, { team: 1 }, { team: 0 }] });

  await type(game, 'Escape');
  for (const name of ['Main menu', 'Siege', 'Start']) await click(game, name);
  expect(await hud()).toMatch(/Wave 1 of 8.*5 enemies left/is);
  expect(await game.page.locator('.card').count()).toBe(1);
  expect(await game.snapshot()).toMatchObject({ secondsLeft: null, wave: 1 });
});

test('settings are remembered', async ({ open }) => {
  const game = await open();
  const invert = game.page.getByRole('switch', { name: 'Invert up and down' });
  const volume = game.page.getByRole('slider', { name: 'Volume' });
  await click(game, 'Settings');
  await volume.fill('0.3');
  await click(game, 'Looking');
  await invert.click();
  await game.page.reload();
  await click(game, 'Settings');
  expect(await volume.inputValue()).toBe('0.3');
  await click(game, 'Looking');
  expect(await invert.isChecked()).toBe(true);
});

test('with storage blocked or corrupt, the game runs and says so', async ({ open }) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  expect(await notices(await open('mode=training', { init: block }))).toMatch(/blocked/);
  const corrupt = () => localStorage.setItem('clangor.profile', '{"vers');
  expect(await notices(await open('mode=training', { init: corrupt }))).toMatch(/kept aside/);
});

test('without WebGL 2 there is a plain message', async ({ open }) => {
  const init = () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  const game = await open('', { init, phase: null });
  expect(await dialog(game).textContent()).toMatch(/needs WebGL 2/);
});

test('play waits while the graphics context is lost, and resumes when it is restored', async ({ open }) => {
  const game = await open('mode=training');
  const phase = async () => (await game.snapshot()).phase;
  await game.page.evaluate(() => {
    window.gpu = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.gpu.loseContext();
  });
  await game.stepUntil('the pause', async () => (await phase()) === 'paused');
  await game.step(1);
  expect(await notices(game)).toMatch(/graphics/);
  await game.page.evaluate(() => window.gpu.restoreContext());
  await game.stepUntil('the fight', async () => (await phase()) === 'fight');
  await game.step(2);
  expect(await game.page.evaluate(() => window.rig.frame.triangles)).toBeGreaterThan(1000);
  expect(await notices(game)).toBe('');
});

test('a headset on plain HTTP is told why VR is off and what to do', async ({ open }) => {
  const init = () => Object.defineProperty(window, 'isSecureContext', { value: false });
  const game = await open('', { init, userAgent: 'Mozilla/5.0 (X11; Linux x86_64; Quest 3) OculusBrowser/39.0' });
  expect(await notices(game)).toMatch(/HTTPS.*--lan/);
  await click(game, 'Why no VR?');
  expect(await dialog(game).textContent()).toMatch(/HTTPS.*--lan/);
});

test('every screen fits the smallest phone, either way up', async ({ open }) => {
  const game = await open('', { touch: true });
  const overflowing = () =>
    game.page.$$eval('.menu :is(h1, p, .plate, .body)', (parts) =>
      parts
        .filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return (
            left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || part.scrollWidth > part.clientWidth + 8
          );
        })
        .map((part) => part.textContent),
    );
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await game.page.setViewportSize({ width, height });
    expect(await overflowing()).toEqual([]);
    for (const screen of ['Match setup', 'Siege', 'Training', 'Controls', 'Settings']) {
      await click(game, screen);
      expect(await overflowing()).toEqual([]);
      await click(game, 'Back');
    }
  }
});
