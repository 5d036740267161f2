import { expect } from 'vitest';
import { eventsOf, phase, takePointer } from './rig/desk.js';
import { test } from './rig/test.js';

const TRAINING = 'mode=training&arena=ring';

const viewYaw = async (game) => (await game.snapshot()).viewYaw;

async function metresDrifted(game) {
  await game.step(60);
  const [x, , z] = (await game.me()).position;
  await game.step(30);
  const { position } = await game.me();
  return Math.hypot(position[0] - x, position[2] - z);
}

test('two taps of Space within one frame are two jumps', async ({ open }) => {
  const game = await open(TRAINING);
  await game.page.keyboard.press('Space');
  await game.page.keyboard.press('Space');
  await game.step(20);
  expect([await eventsOf(game, 'jump'), await eventsOf(game, 'airJump')].map(({ length }) => length)).toEqual([1, 1]);
});

test('only the player turns the camera, until T locks it on', async ({ open }) => {
  const game = await open(TRAINING);
  const before = await viewYaw(game);
  await game.page.keyboard.down('KeyD');
  await game.step(40);
  await game.page.keyboard.up('KeyD');
  expect(await viewYaw(game)).toBe(before);

  await game.page.keyboard.press('KeyT');
  await game.step(120);
  const [from, to] = [(await game.me()).position, (await game.opponent()).position];
  expect(await viewYaw(game)).toBeCloseTo(Math.atan2(from[0] - to[0], from[2] - to[2]), 1);
});

test('the mouse turns the view, a false jump does not, and an opponent out of view is pointed at', async ({ open }) => {
  const game = await open(TRAINING);
  await takePointer(game);
  const move = (...counts) =>
    game.page.evaluate(
      (all) => all.map((movementX) => dispatchEvent(new MouseEvent('mousemove', { movementX }))),
      counts,
    );
  const before = await viewYaw(game);
  await move(2, 900, -2);
  expect(await viewYaw(game)).toBeCloseTo(before);
  await game.page.keyboard.down('KeyS');
  await game.step(50);
  await game.page.keyboard.up('KeyS');
  expect(await game.page.locator('.edge-pointer:visible').count()).toBe(0);
  await move(...Array(8).fill(100));
  await game.step(5);
  expect(await viewYaw(game)).toBeLessThan(before - 2);
  expect(await game.page.locator('.edge-pointer:visible').count()).toBe(1);
});

test('a key that came up unheard while Command was down is not stuck', async ({ open }) => {
  const game = await open(TRAINING);
  await game.page.keyboard.down('KeyA');
  await game.step(20);
  await game.page.keyboard.press('Meta');
  expect(await metresDrifted(game)).toBeLessThan(0.01);
});

test('V switches to first person in mid-jump, and the jump goes on as it would have', async ({ open }) => {
  const game = await open(TRAINING);
  const jump = async (meanwhile) => {
    await game.page.keyboard.press('Space');
    await game.step(10, { hz: 60 });
    await meanwhile?.();
    await game.step(20, { hz: 60 });
    const { position } = await game.me();
    await game.step(90, { hz: 60 });
    return [position, await viewYaw(game)];
  };
  const plain = await jump();
  expect(await game.page.locator('.crosshair').isVisible()).toBe(false);
  expect(await jump(() => game.page.keyboard.press('KeyV'))).toEqual(plain);
  expect(await game.page.locator('.crosshair').isVisible()).toBe(true);

  await game.page.keyboard.down('KeyD');
  await game.step(30);
  expect((await game.me()).yaw).toBeCloseTo(await viewYaw(game));
});

test('keys are named as an AZERTY keyboard has them, and rebound to keys and mouse buttons', async ({ open }) => {
  const init = () => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' }));
    navigator.keyboard.getLayoutMap = async () => layout;
  };
  const game = await open(TRAINING, { init });
  const { page } = game;
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  await game.step(1);
  expect(await page.locator('.hint').textContent()).toContain('Z Q S D');
  await page.keyboard.press('Escape');
  for (const name of ['Controls', 'Keys', 'Jump: Space']) await click(name);
  await page.keyboard.press('Control');
  expect(await page.getByRole('dialog').textContent()).toMatch(/closes the tab/);
  await page.keyboard.press('Digit1');
  await click('Dash: Shift');
  await page.mouse.click(5, 5, { button: 'right' });
  await click('Heavy: Shift');
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Heavy: Space' }).waitFor();

  for (const name of ['Back', 'Back', 'Resume']) await page.getByRole('button', { name, exact: true }).click();
  await page.keyboard.press('Digit1');
  await game.step(5);
  expect(await eventsOf(game, 'jump')).toHaveLength(1);
  expect(await page.locator('.hint').textContent()).toContain('Right clickDash');
});

test('switching window with a key held pauses, and leaves no key stuck', async ({ open }) => {
  const game = await open(TRAINING);
  await game.page.keyboard.down('KeyA');
  await game.step(20);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await phase(game)).toBe('paused');
  await game.page.keyboard.press('Escape');
  expect(await phase(game)).toBe('fight');
  expect(await metresDrifted(game)).toBeLessThan(0.01);
});

test('a right click opens no context menu', async ({ open }) => {
  const { page } = await open(TRAINING);
  await page.evaluate(() => addEventListener('contextmenu', (event) => (window.opened = !event.defaultPrevented)));
  await page.mouse.click(420, 200, { button: 'right' });
  expect(await page.evaluate(() => window.opened)).toBe(false);
});

test('a hidden tab pauses, and a long stall is caught up by at most 200 ms', async ({ open }) => {
  const game = await open(TRAINING);
  const { tick } = await game.snapshot();
  await game.step(1, { hz: 1 / 30 });
  expect((await game.snapshot()).tick - tick).toBeLessThanOrEqual(13);
  await game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await phase(game)).toBe('paused');
});

test('a frame on which nothing changes writes nothing to the page', async ({ open }) => {
  const game = await open(TRAINING);
  await game.step(120, { hz: 10 });
  await game.page.evaluate(() => {
    window.writes = 0;
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => (window.writes += records.length)).observe(document.body, everything);
  });
  await game.step(60);
  expect(await game.page.evaluate(() => window.writes)).toBe(0);
});
