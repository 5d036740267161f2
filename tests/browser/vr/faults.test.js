// Each of these has happened to the players of other VR games.
import { expect } from 'vitest';
import { choose, eventKinds, metresBetween, openInVR, pointAt, takePulses, watch, wordsIn } from '../rig/headset.js';
import { CHOP, holding, pitch, scripted, straightArm, yaw } from '../rig/motion.js';
import { test } from '../rig/test.js';

const TRAINING = 'mode=training';
const phaseOf = async (game) => (await game.snapshot()).phase;
const strikes = (game) => eventKinds(game, ['swing', 'hit']);

/** Runs in the page. Counts the listeners that XR sessions hold. */
function countListeners(rig) {
  const { XRSession } = window.IWER;
  rig.listeners = 0;
  for (const [name, change] of [
    ['addEventListener', 1],
    ['removeEventListener', -1],
  ]) {
    XRSession.prototype[name] = function (...args) {
      rig.listeners += change;
      EventTarget.prototype[name].apply(this, args);
    };
  }
}

async function connect(game, hand, connected) {
  await game.page.evaluate(
    ([h, c]) => Object.assign(window.rig.device.controllers[h], { connected: c }) && null,
    [hand, connected],
  );
  await game.step(5);
}

test('controllers that sleep and wake in either order keep their hands, and no listeners pile up', async ({ open }) => {
  const game = await openInVR(open, TRAINING, { init: countListeners });
  const listeners = await game.page.evaluate(() => window.rig.listeners);
  for (const hand of ['left', 'right', 'right', 'left', 'left']) {
    await connect(game, hand, false);
    await connect(game, hand, true);
  }
  // The emulator always lists the left hand first, and a real headset does not.
  await game.page.evaluate(() => {
    const { left, right } = window.rig.device.controllers;
    window.rig.device[window.IWER.P_DEVICE].controllers = { right, left };
  });
  await connect(game, 'left', false);
  await connect(game, 'left', true);
  const order = await game.page.evaluate(() => window.rig.device.inputSources.map(({ handedness }) => handedness));
  expect(order).toEqual(['right', 'left']);
  expect(await game.page.evaluate(() => window.rig.listeners)).toBe(listeners);
  await game.perform(CHOP);
  expect(await eventKinds(game, ['hit'])).toEqual(['hit']);
  expect(new Set((await takePulses(game)).map(({ hand }) => hand))).toEqual(new Set(['right']));
  await game.press('left', 'y-button');
  expect(await phaseOf(game)).toBe('paused');
});

test.for([
  ['guessed', (game, tracked) => game.page.evaluate((t) => window.rig.setTracked('right', t), tracked)],
  ['missing', (game, tracked) => connect(game, 'right', tracked)],
])(
  'a hand whose pose is %s for long, through a swing, and is found again inside the dummy, strikes nothing',
  async ([, track], { open }) => {
    const game = await openInVR(open, TRAINING);
    await track(game, false);
    await game.perform(holding(1.5, { right: straightArm(pitch(2.3)) }));
    await game.perform(scripted(0.3, (t) => ({ right: straightArm(pitch(2.3 - 8 * t)) })));
    await track(game, true);
    await game.step(60);
    expect(await strikes(game)).toEqual([]);
    expect(await phaseOf(game)).toBe('fight');
  },
);

test.for(['visible-blurred', 'hidden'])(
  'while the session is %s, solo play pauses and input is ignored',
  async (state, { open }) => {
    const game = await openInVR(open, TRAINING);
    const setVisibility = (to) => game.page.evaluate((value) => window.rig.device.updateVisibilityState(value), to);
    const drawn = () => game.page.evaluate(() => window.rig.frame.calls);
    await setVisibility(state);
    await game.step(5);
    const before = await game.snapshot();
    await game.tilt('left', 0, 1);
    await game.perform(CHOP);
    await game.press('left', 'y-button');
    expect(await game.snapshot()).toMatchObject({ phase: 'paused', tick: before.tick });
    expect(await drawn()).toBeGreaterThan(0);

    await game.tilt('left', 0, 0);
    await setVisibility('visible');
    await game.step(10);
    await choose(game, 'Resume');
    await game.step(60);
    expect(await phaseOf(game)).toBe('fight');
    expect(await strikes(game)).toEqual([]);
  },
);

test.for([1, 0.3, 0.15])(
  'recentring from %s m away resets forward, and the fighter neither moves nor strikes',
  async (metres, { open }) => {
    const game = await openInVR(open, TRAINING);
    const stray = (share) => ({
      head: [metres * share, 1.65, 0, ...yaw(share)],
      left: [metres * share - 0.3, 1, 0, ...pitch(0)],
      right: [metres * share + 0.1, 1.3, -0.4, ...pitch(1)],
    });
    await game.perform(holding(0.5, stray(0)));
    await game.perform(scripted(4, (t) => stray(Math.min(1, t / 2))));
    const [before] = await watch(game, 1);
    const { position } = await game.me();
    await game.page.evaluate(() => window.rig.device.recenter());
    const after = (await watch(game, 120)).at(-1);
    expect((await game.snapshot()).viewYaw).toBeCloseTo(0);
    expect(metresBetween((await game.me()).position, position)).toBeLessThan(0.02);
    expect(metresBetween(after.position, before.position)).toBeLessThan(0.05);
    expect(await strikes(game)).toEqual([]);
  },
);

test('putting the controllers down pauses, with a prompt to pick them up', async ({ open }) => {
  const game = await openInVR(open, TRAINING);
  const use = (mode) =>
    game.page.evaluate((to) => Object.assign(window.rig.device, { primaryInputMode: to }) && null, mode);
  await use('hand');
  await game.step(90);
  expect(await phaseOf(game)).toBe('paused');
  expect(await wordsIn(game)).toContain('Pick up your controllers');
  await use('controller');
  await game.step(5);
  await choose(game, 'Resume');
  expect(await phaseOf(game)).toBe('fight');
});

test('leaving VR and entering again keeps the match, and each view is as it was', async ({ open }) => {
  const game = await open(TRAINING, { vr: true, settings: { keys: { light: ['KeyJ'] } } });
  // The blow comes first, since the flat lens depends on where the opponent stands.
  await game.page.keyboard.press('KeyJ');
  const lens = async () => {
    await game.step(120);
    return game.page.evaluate(() => {
      const { width, height } = document.querySelector('canvas');
      const { up, projection } = window.rig.view();
      const session = window.rig.device.activeSession;
      const pace = [session?.renderState.layers[0].fixedFoveation, session?.frameRate];
      return { width, height, pace, shape: [up[0], ...projection].map((value) => Math.round(value * 100) + 0) };
    });
  };
  const flat = await lens();
  const seen = [];
  for (let visit = 0; visit < 2; visit++) {
    await game.perform(holding(0.1));
    await game.enterVR();
    seen.push(await lens());
    await game.press('left', 'y-button');
    await pointAt(game, 'Exit VR');
    // A head that leaves on its side must not tilt the flat view.
    await game.page.evaluate(() => window.rig.device.quaternion.set(0, 0, 0.38, 0.92) && null);
    await game.press('right', 'trigger');
    await game.stepUntil('the flat view', async () => (await game.snapshot()).device === 'desktop');
    expect(await lens()).toEqual(flat);
  }
  expect(seen[1]).toEqual(seen[0]);
  expect(seen[0].pace).toEqual([0.5, 90]);
  expect((await game.opponent()).percent).toBeGreaterThan(0);
});

/** Runs in the page. Keeps the options with which the game first asks for WebGL. */
function noteContextOptions(rig) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    if (type === 'webgl2') rig.contextOptions ??= options;
    return getContext.call(this, type, options);
  };
}

test('the context is made for XR from the start, and play needs no frames from the window', async ({ open }) => {
  const game = await openInVR(open, TRAINING, { init: noteContextOptions });
  const { tick } = await game.snapshot();
  // The emulator itself asks the window for one frame at a time. The game must ask for none.
  const requests = await game.page.evaluate(async () => {
    const { requestAnimationFrame } = window;
    let count = 0;
    window.requestAnimationFrame = (callback) => ++count && requestAnimationFrame(callback);
    await window.rig.step(90);
    return count;
  });
  expect([requests, (await game.snapshot()).tick - tick]).toEqual([90, 60]);
  expect(await game.page.evaluate(() => window.rig.contextOptions)).toMatchObject({ xrCompatible: true });
});

test('a refused permission is explained, and VR can be tried again', async ({ open }) => {
  const game = await open(TRAINING, { vr: true });
  await game.page.evaluate(() => {
    navigator.xr.requestSession = () => {
      delete navigator.xr.requestSession;
      return Promise.reject(new DOMException('Denied', 'NotAllowedError'));
    };
  });
  await game.page.getByRole('button', { name: 'Enter VR' }).first().click();
  const message = game.page.getByText(/VR is off because permission was refused\. Allow VR .* try Enter VR again/);
  await game.stepUntil('the message', () => message.isVisible());
  expect(await game.snapshot()).toMatchObject({ device: 'desktop', phase: 'paused' });
  await game.enterVR();
  expect(await phaseOf(game)).toBe('fight');
});
