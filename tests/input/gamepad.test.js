import { expect, test } from 'vitest';
import { GamepadInput } from '../../src/input/gamepad/gamepad-input.ts';
import { GamepadReader } from '../../src/input/gamepad/gamepad-reader.ts';
import { VirtualPad } from '../../src/input/virtual-pad.ts';
import { makeOf } from '../../src/settings/bindings/gamepad.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { Button, createIntent } from '../../src/sim/intent.ts';

const [A, B, X, Y, LB, RB, LT, RT, , START, , , UP, DOWN] = Array(16).keys();

const gamepad = (mapping = 'standard') => ({
  id: 'Pad',
  connected: true,
  mapping,
  axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
});

function holding(stored = {}) {
  const [reader, pad, said, plugged] = [new GamepadReader(), new VirtualPad(), [], [null, gamepad()]];
  const say = (what) => said.push(what);
  const input = new GamepadInput(reader, pad, {
    settings: readSettings(stored),
    run: say,
    togglePause: () => say('pause'),
  });
  reader.read(plugged);
  const menu = { screen: {}, navigate: say };
  const play = (seconds = 1 / 60) => {
    const intent = createIntent();
    reader.read(plugged);
    input.play(seconds);
    pad.fillIntent(intent);
    return intent.controls;
  };
  const browse = (frames = 1) => {
    for (let frame = 0; frame < frames; frame++) {
      reader.read(plugged);
      input.navigate(menu, 1 / 60);
    }
    return said.splice(0);
  };
  const set = (button, value) => Object.assign(plugged[1].buttons[button], { value });
  return { reader, pad, plugged, said, menu, play, browse, set, axes: plugged[1].axes };
}

test.each(
  Object.entries({
    jump: A,
    dash: B,
    light: X,
    heavy: Y,
    guard: LT,
    primary: RT,
    secondary: RB,
    recovery: LB,
    ultimate: UP,
  }),
)('%s is on button %i, for as long as it is held', (name, button) => {
  const { play, set } = holding();
  set(button, 1);
  expect([play().buttons, play().buttons]).toEqual([Button[name], Button[name]]);
  set(button, 0);
  expect(play().buttons).toBe(0);
});

test('a rebound button does its new job', () => {
  const { play, set } = holding({ gamepad: { jump: ['rightBumper'] } });
  set(RB, 1);
  expect(play().buttons).toBe(Button.jump);
});

test('a trigger that trembles half way is one press', () => {
  const { play, set } = holding();
  const held = [0.3, 0.45, 0.35, 0.45, 0.1].map((value) => set(RT, value) && play().buttons !== 0);
  expect(held).toEqual([false, true, true, true, false]);
});

test('sticks that drift neither steer nor turn, nor count as use', () => {
  const { play, axes, reader } = holding();
  axes.splice(0, 4, 0.15, -0.15, 0.1, 0.1);
  expect(play(10)).toMatchObject({ moveRight: 0, moveForward: 0, yaw: 0, pitch: 0 });
  expect(reader.wasUsed).toBe(false);
});

test('the left stick goes eight ways in third person, and any way at any pace in first', () => {
  const { play, axes, pad } = holding();
  axes.splice(0, 2, 0.15, -0.6);
  expect(play()).toMatchObject({ moveRight: 0, moveForward: expect.closeTo(1) });
  pad.look.firstPerson = true;
  const { moveRight, moveForward } = play();
  expect(moveRight / moveForward).toBeCloseTo(0.25);
  expect(moveForward).toBeLessThan(0.7);
});

test('the right stick turns by its tilt and the speed chosen, alike at any frame rate', () => {
  const turned = (tilt, hz, stored) => {
    const { play, axes } = holding(stored);
    axes[2] = tilt;
    return -Array.from({ length: hz / 3 }, () => play(1 / hz)).at(-1).yaw;
  };
  expect(turned(1, 30)).toBeCloseTo(turned(1, 144));
  expect(turned(0.55, 60)).toBeCloseTo(turned(1, 60) / 4, 1);
  expect(turned(1, 60, { padSensitivity: 2 })).toBeCloseTo(2 * turned(1, 60));
});

test('a gamepad that is unplugged leaves nothing held, and another takes over', () => {
  const { play, set, axes, plugged, reader } = holding();
  set(LT, 1);
  axes[1] = -1;
  expect(play()).toMatchObject({ buttons: Button.guard, moveForward: expect.closeTo(1) });
  plugged[1] = null;
  expect(play()).toMatchObject({ buttons: 0, moveForward: 0 });
  expect(reader.lost).toBe(true);
  plugged[0] = gamepad();
  plugged[0].buttons[A].pressed = true;
  expect([play().buttons, reader.lost]).toEqual([Button.jump, false]);
});

test('a device without the standard mapping is not read', () => {
  const { play, plugged } = holding();
  plugged[1] = Object.assign(gamepad(''), { axes: [1, 1, 1, 1] });
  expect(play()).toMatchObject({ moveRight: 0, yaw: 0 });
});

test('in a menu a held direction repeats after a pause, by d-pad or stick', () => {
  const { browse, set, axes } = holding();
  set(DOWN, 1);
  expect([browse(20), browse(15)]).toEqual([['down'], ['down', 'down']]);
  set(DOWN, 0);
  axes[0] = -0.9;
  expect(browse(5)).toEqual(['left']);
});

test('Start opens the menu, and nothing that is held carries over into it or out of it', () => {
  const { play, browse, set, axes, said } = holding();
  axes[1] = -1;
  set(START, 1);
  play();
  expect([said.splice(0), browse(60)]).toEqual([['menu'], []]);
  set(A, 1);
  expect(browse()).toEqual(['confirm']);
  expect(play().buttons).toBe(0);
});

test('a screen that listens gets the next press, which does not work the menu', () => {
  const { browse, set, menu, said } = holding();
  menu.screen.listener = { to: 'gamepad', take: (button) => said.push(`took ${button}`) };
  set(B, 1);
  expect(browse(3)).toEqual(['took east']);
});

test.each([
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'xbox'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'playstation'],
  ['57e-2009-Pro Controller', 'nintendo'],
])('%s has the labels of %s', (id, make) => {
  expect(makeOf(id)).toBe(make);
});

const IDLE = { buttons: 0, moveRight: 0, moveForward: 0, yaw: 0, pitch: 0 };

test.each([0.27, 0.6, 1])('a pad that is found with its sticks and triggers at %d does nothing', (rest) => {
  const { play, browse, plugged, reader } = holding();
  const worn = Object.assign(gamepad(), { axes: [rest, 0, 0, -rest] });
  worn.buttons[LT].value = rest;
  plugged[0] = worn;
  expect([play(), reader.wasUsed, browse(60)]).toMatchObject([IDLE, false, []]);
  worn.buttons[A].value = 1;
  expect(play()).toMatchObject({ ...IDLE, buttons: Button.jump });
});

test.each([0.27, 0.48, 0.9])('a pad that is put down at %d does nothing as it trembles, until it is moved', (rest) => {
  const { play, set, axes, reader, plugged } = holding();
  set(A, 1);
  play();
  set(RT, rest);
  axes.splice(0, 4, rest, 0, rest, 0);
  reader.markIdle(plugged);
  for (const noise of [0, 0.04, -0.04, 0.04]) {
    axes.splice(0, 4, rest + noise, 0, rest - noise, 0);
    expect([play(1), reader.wasUsed]).toMatchObject([IDLE, false]);
  }
  axes.splice(0, 2, 0, -1);
  expect([play(), reader.wasUsed]).toMatchObject([{ ...IDLE, moveForward: expect.closeTo(1) }, true]);
});

test('a stick that was held as a key went down works again at its next push', () => {
  const { play, axes, reader, plugged } = holding();
  const forward = [-1, -1, 0, -1].map((tilt, frame) => {
    if (frame === 1) reader.markIdle(plugged);
    axes[1] = tilt;
    return Math.round(play().moveForward);
  });
  expect(forward).toEqual([1, 0, 0, 1]);
});

test('a worn pad does not keep a second one from taking over', () => {
  const { play, axes, plugged } = holding();
  plugged[0] = gamepad();
  axes[0] = 0.7;
  play();
  plugged[0].buttons[A].value = 1;
  expect(play()).toMatchObject({ ...IDLE, buttons: Button.jump });
});

test('each stick has a dead zone that can be set', () => {
  const moves = (stored) => {
    const { play, set, axes } = holding(stored);
    set(A, 1);
    play();
    axes.splice(0, 4, 0.35, 0, 0.35, 0);
    const { moveRight, yaw } = play();
    return [moveRight !== 0, yaw !== 0];
  };
  expect([{}, { padMoveDeadZone: 0.4 }, { padLookDeadZone: 0.4 }].map(moves)).toEqual([
    [true, true],
    [false, true],
    [true, false],
  ]);
});
