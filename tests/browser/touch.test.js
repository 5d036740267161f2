import { expect } from 'vitest';
import { test } from './rig/test.js';

const TRAINING = 'mode=training&arena=ring';
const BUTTONS = ['Light', 'Heavy', 'Guard', 'Hand', 'Jump', 'Dash', 'Abilities', 'Crouch', 'View', 'Lock-on', 'Menu'];

const buttonNamed = (game, name) => game.page.getByRole('button', { name, exact: true });

async function fingerOn(game, name) {
  const { x, y, width, height } = await buttonNamed(game, name).boundingBox();
  return { id: 9, x: x + width / 2, y: y + height / 2 };
}

async function tap(game, name) {
  await game.touch('touchStart', await fingerOn(game, name));
  await game.touch('touchEnd');
}

async function holdLeftStick(game) {
  await game.touch('touchStart', { id: 0, x: 140, y: 260 });
  await game.touch('touchMove', { id: 0, x: 140, y: 320 });
}

async function metresWalked(game, frames) {
  const [x, , z] = (await game.me()).position;
  await game.step(frames);
  const { position } = await game.me();
  return Math.hypot(position[0] - x, position[2] - z);
}

test('one tap on the title starts a fight, and the menu button pauses it', async ({ open }) => {
  const game = await open('', { touch: true });
  await tap(game, 'Fight');
  await expect.poll(game.snapshot).toMatchObject({ phase: 'countdown', device: 'touch', you: 0 });
  await tap(game, 'Menu');
  await game.step(5);
  expect((await game.snapshot()).phase).toBe('paused');
});

test('a button fires while both sticks are held', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  await tap(game, 'Lock-on');
  const { viewYaw } = await game.snapshot();
  await game.touch('touchStart', { id: 0, x: 140, y: 260 }, { id: 1, x: 520, y: 200 });
  const sticks = [
    { id: 0, x: 140, y: 320 },
    { id: 1, x: 570, y: 200 },
  ];
  await game.touch('touchMove', ...sticks);
  await game.touch('touchStart', ...sticks, await fingerOn(game, 'Jump'));
  expect(await metresWalked(game, 30)).toBeGreaterThan(0.3);
  const after = await game.snapshot();
  expect(after.events.map(({ kind }) => kind)).toContain('jump');
  expect(after.viewYaw).toBeLessThan(viewYaw - 0.3);
});

test('fingers neither zoom, scroll, select nor pull the page to refresh', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  await game.page.evaluate(() => {
    window.addEventListener('touchstart', (event) => Object.assign(window.rig, { prevented: event.defaultPrevented }));
  });
  const apart = (pixels) => [-1, 1].map((way, id) => ({ id, x: 420 + way * pixels, y: 200 }));
  await game.touch('touchStart', ...apart(30));
  await game.touch('touchMove', ...apart(150));
  const found = await game.page.evaluate(() => {
    const { overflow, overscrollBehavior, touchAction, userSelect } = getComputedStyle(document.documentElement);
    return [window.rig.prevented, visualViewport.scale, overflow, overscrollBehavior, touchAction, userSelect];
  });
  expect(found).toEqual([true, 1, 'hidden', 'none', 'none', 'none']);
});

test('a heavy waits for as long as its button is held', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  const hits = async () => (await game.snapshot()).events.filter(({ kind }) => kind === 'hit');
  await game.touch('touchStart', await fingerOn(game, 'Heavy'));
  await game.step(70);
  expect(await hits()).toEqual([]);
  await game.touch('touchEnd');
  await game.step(60);
  expect(await hits()).toMatchObject([{ heavy: true }]);
});

test('a thumb slides from a held Heavy to Guard to feint, and on to Light to bash', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  const own = async (wanted) =>
    (await game.snapshot()).events.filter(({ kind, attacker }) => kind === wanted && attacker === 0);
  await game.touch('touchStart', await fingerOn(game, 'Heavy'));
  await game.step(20);
  const thumb = await fingerOn(game, 'Guard');
  await game.touch('touchMove', thumb);
  await game.step(5);
  expect(await own('feint')).toHaveLength(1);

  const stick = { id: 0, x: 140, y: 200 };
  await game.touch('touchStart', thumb, { ...stick, y: 260 });
  await game.touch('touchMove', thumb, stick);
  await game.step(2);
  await game.touch('touchMove', await fingerOn(game, 'Light'), stick);
  await game.step(70);
  expect(await own('windUp')).toMatchObject([{ heavy: true }, { heavy: false, arc: 'thrust' }]);
  expect(await game.page.locator('.touch-button.held').allTextContents()).toEqual(['Light']);
  await game.touch('touchEnd');
  expect(await game.page.locator('.touch-button.held').count()).toBe(0);
});

test('lock-on is on from the start, so a player backs away facing their opponent', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  const { yaw } = await game.me();
  await holdLeftStick(game);
  expect(await metresWalked(game, 40)).toBeGreaterThan(0.5);
  expect((await game.me()).yaw).toBeCloseTo(yaw, 1);
  expect(await buttonNamed(game, 'Lock-on').getAttribute('aria-pressed')).toBe('true');
});

const INTERRUPTIONS = {
  'the touch is cancelled': (game) => game.touch('touchCancel'),
  'the phone is turned': (game) => game.page.setViewportSize({ width: 400, height: 840 }),
  async 'another app comes to the front'(game) {
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    await buttonNamed(game, 'Resume').click();
  },
};

for (const [what, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a stick lets go when ${what}, and works again afterwards`, async ({ open }) => {
    const game = await open(TRAINING, { touch: true });
    await holdLeftStick(game);
    expect(await metresWalked(game, 20)).toBeGreaterThan(0.1);
    await interrupt(game);
    await expect.poll(() => game.page.locator('.stick-zone.held').count()).toBe(0);
    await game.step(60);
    expect(await metresWalked(game, 30)).toBeLessThan(0.01);

    await game.touch('touchEnd').catch(() => {});
    await holdLeftStick(game);
    expect(await metresWalked(game, 20)).toBeGreaterThan(0.1);
  });
}

for (const viewport of [
  { width: 360, height: 740 },
  { width: 740, height: 360 },
]) {
  test(`at ${viewport.width} by ${viewport.height}, buttons are thumb-sized, apart and in the safe area`, async ({
    open,
  }) => {
    const game = await open(TRAINING, { touch: true, viewport });
    const insets =
      viewport.width > viewport.height ? { right: 44, bottom: 20, top: 0 } : { right: 0, bottom: 34, top: 44 };
    const devtools = await game.page.context().newCDPSession(game.page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const boxes = await Promise.all(BUTTONS.map((name) => buttonNamed(game, name).boundingBox()));
    for (const box of boxes) {
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
      expect(box.x).toBeGreaterThanOrEqual(viewport.width / 2);
      expect(box.y).toBeGreaterThanOrEqual(insets.top);
      expect(box.x + box.width).toBeLessThanOrEqual(viewport.width - insets.right);
      expect(box.y + box.height).toBeLessThanOrEqual(viewport.height - insets.bottom);
      for (const other of boxes.filter((each) => each !== box)) {
        const [dx, dy] = ['x', 'y'].map((axis) => box[axis] + box.width / 2 - other[axis] - other.width / 2);
        expect(Math.hypot(dx, dy)).toBeGreaterThan((box.width + other.width) / 2);
      }
    }
  });
}

test('a flick lights its petal until the finger lifts, or the phone is turned', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  const lit = () => game.page.locator('.petal.held').evaluateAll((petals) => petals.map((each) => each.classList[1]));
  const finger = await fingerOn(game, 'Abilities');
  await game.touch('touchStart', finger);
  await game.touch('touchMove', { ...finger, y: finger.y - 90 });
  expect(await lit()).toEqual(['up']);
  await game.touch('touchEnd');
  expect(await lit()).toEqual([]);

  await game.touch('touchStart', finger);
  await game.touch('touchMove', { ...finger, x: finger.x - 40 });
  expect(await lit()).toEqual(['left']);
  await game.page.setViewportSize({ width: 400, height: 840 });
  await expect.poll(lit).toEqual([]);
});

test('on a touch laptop a key or a click puts the buttons away, and they work when they are back', async ({ open }) => {
  function withMouse() {
    const real = window.matchMedia.bind(window);
    window.matchMedia = (query) => real(query === '(any-pointer: fine)' ? 'all' : query);
  }
  const game = await open(TRAINING, { touch: true, init: withMouse });
  const finger = await fingerOn(game, 'Abilities');
  const devices = [];
  for (const use of [() => game.page.keyboard.press('KeyW'), () => game.page.mouse.click(finger.x, finger.y)]) {
    await use();
    devices.push((await game.snapshot()).device);
    await game.touch('touchStart', { id: 0, x: 420, y: 200 });
    await game.touch('touchEnd');
    await game.step(2);
  }
  await game.touch('touchStart', finger);
  await game.touch('touchMove', { ...finger, y: finger.y - 90 });
  expect([devices, await game.page.locator('.petal.held.up').count()]).toEqual([['desktop', 'desktop'], 1]);
});

test('a button is dragged and resized, stays on the screen, works there after a reload, and is reset', async ({
  open,
}) => {
  const game = await open(TRAINING, { touch: true });
  const box = () => buttonNamed(game, 'Jump').boundingBox();
  const edit = async () => {
    await tap(game, 'Menu');
    for (const name of ['Settings', 'Touch layout']) await buttonNamed(game, name).tap();
  };
  const home = await box();
  await edit();
  const finger = await fingerOn(game, 'Jump');
  await game.touch('touchStart', finger);
  await game.touch('touchMove', { ...finger, x: 450, y: 399 });
  await game.touch('touchEnd');
  await game.page.getByRole('slider', { name: 'Size' }).fill('1.5');
  const moved = { x: expect.closeTo(405, 0), y: 310, width: 90, height: 90 };
  expect(await box()).toEqual(moved);

  await game.page.reload();
  await game.stepUntil('the fight', async () => (await game.snapshot())?.phase === 'fight');
  expect(await box()).toEqual(moved);
  await tap(game, 'Jump');
  await game.step(5);
  expect((await game.snapshot()).events.map(({ kind }) => kind)).toContain('jump');
  await edit();
  await game.page.getByRole('dialog').getByRole('button', { name: 'Reset' }).tap();
  expect(await box()).toEqual(home);
});

test('sound returns after a call', async ({ open }) => {
  const init = (rig) => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        rig.audio = this;
      }
      resume() {
        return rig.onCall ? Promise.reject(new DOMException('busy', 'InvalidStateError')) : super.resume();
      }
    };
  };
  const game = await open(TRAINING, { touch: true, lean: false, init });
  const state = () => game.page.evaluate(() => window.rig.audio?.state);
  await tap(game, 'Jump');
  await expect.poll(state).toBe('running');
  await game.page.evaluate(() => Object.assign(window.rig, { onCall: true }).audio.suspend());
  await game.step(5);
  expect(await state()).toBe('suspended');
  await game.page.evaluate(() => (window.rig.onCall = false));
  await tap(game, 'Jump');
  await expect.poll(state).toBe('running');
});

test("sound asks to be heard through an iPhone's silent switch, unless the game is muted", async ({ open }) => {
  const init = () => Object.assign(navigator, { audioSession: { type: 'auto' } });
  const game = await open(TRAINING, { touch: true, init });
  const type = () => game.page.evaluate(() => navigator.audioSession.type);
  expect(await type()).toBe('playback');
  await tap(game, 'Menu');
  await buttonNamed(game, 'Settings').tap();
  await game.page.getByRole('slider', { name: 'Volume' }).fill('0');
  await game.step(1);
  expect(await type()).toBe('ambient');
});

test('the ability button shows four different icons, and no lettering', async ({ open }) => {
  const game = await open(TRAINING, { touch: true });
  const petals = await game.page.locator('.petal').evaluateAll((nodes) =>
    nodes.map((node) => ({
      name: node.ariaLabel,
      text: node.textContent,
      path: node.querySelector('path')?.getAttribute('d'),
      pixels: node.querySelector('svg')?.clientWidth,
    })),
  );
  expect(petals.map(({ text, pixels }) => [text, pixels >= 24])).toEqual(Array(4).fill(['', true]));
  expect(new Set(petals.map(({ path }) => path)).size).toBe(4);
  expect(petals.map(({ name }) => name)).toEqual(['Bull rush', 'Shockwave', 'Rising blade', 'Judgement']);
});

test('full screen is offered at the title and in the pause menu, and can be left', async ({ open }) => {
  const game = await open('', { touch: true });
  const isFull = () => game.page.evaluate(() => document.fullscreenElement === document.documentElement);
  await buttonNamed(game, 'Full screen').tap({ timeout: 5000 });
  await expect.poll(isFull).toBe(true);
  for (const name of ['Fight', 'Menu', 'Windowed']) await buttonNamed(game, name).tap();
  await expect.poll(isFull).toBe(false);
  await buttonNamed(game, 'Full screen').waitFor();
});

test('an iPhone on plain HTTP hears nothing of VR, and for full screen is told of its Home Screen', async ({
  open,
}) => {
  function init() {
    delete Document.prototype.fullscreenEnabled;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  }
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1';
  const game = await open('', { touch: true, init, userAgent });
  expect(await game.page.getByRole('dialog').textContent()).not.toContain('VR');
  await buttonNamed(game, 'Full screen').tap({ timeout: 5000 });
  expect(await game.page.getByRole('dialog').textContent()).toContain('Add to Home Screen');
});
