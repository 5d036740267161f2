import { expect, test } from 'vitest';
import { Look } from '../../src/input/look.ts';
import { VirtualPad } from '../../src/input/virtual-pad.ts';
import { actionOf } from '../../src/settings/bindings/bindings.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { Button, createIntent, MAX_PITCH } from '../../src/sim/intent.ts';

const PLAIN = readSettings({});

function controlsOf(pad) {
  const intent = createIntent();
  pad.fillIntent(intent);
  return intent.controls;
}

test('a stick steers at full tilt in the nearest of eight directions', () => {
  const pad = new VirtualPad();
  pad.steer('stick', 0.3, 0.4);
  expect(controlsOf(pad).moveRight).toBeCloseTo(Math.SQRT1_2);
  expect(controlsOf(pad).moveForward).toBeCloseTo(Math.SQRT1_2);
});

test('opposite keys cancel, and the one still held takes over', () => {
  const pad = new VirtualPad();
  pad.steer('KeyA', -1, 0);
  pad.steer('KeyD', 1, 0);
  expect(controlsOf(pad).moveRight).toBeCloseTo(0);
  pad.release('KeyD');
  expect(controlsOf(pad).moveRight).toBeCloseTo(-1);
});

test('looking down does not slow walking', () => {
  const pad = new VirtualPad();
  pad.steer('KeyW', 0, 1);
  pad.look.turn(0, -10, PLAIN);
  expect(controlsOf(pad).moveForward).toBeCloseTo(1);
});

test('letting go of everything keeps lock-on, which is a switch', () => {
  const pad = new VirtualPad();
  pad.lockOn = true;
  pad.steer('KeyW', 0, 1);
  pad.buttons.press('KeyC', Button.guard);
  pad.releaseAll();
  expect(controlsOf(pad)).toMatchObject({ moveForward: 0, buttons: Button.lockOn });
});

test('yaw stays within one turn, and pitch stops short of vertical', () => {
  const look = new Look();
  look.firstPerson = true;
  for (const radians of [100, -250]) {
    look.turn(radians, radians, PLAIN);
    expect(Math.abs(look.yaw)).toBeLessThanOrEqual(Math.PI);
    expect(Math.abs(look.pitch)).toBeLessThan(MAX_PITCH);
  }
});

test('sensitivity and inversion act on the movement, not on where the player already looks', () => {
  const look = new Look();
  look.face(1);
  const { pitch } = look;
  look.turn(0.1, 0.1, { sensitivity: 2, invertLook: true });
  expect(look.yaw).toBeCloseTo(0.8);
  expect(look.pitch).toBeCloseTo(pitch - 0.2);
});

test('each axis is inverted alone, and each way of looking has its own speed', () => {
  const look = new Look();
  look.turn(0.1, 0.1, readSettings({ invertTurn: true, sensitivity: 3, padSensitivity: 0.5 }), 'padSensitivity');
  expect([look.yaw, look.pitch]).toEqual([expect.closeTo(0.05), expect.closeTo(0.05)]);
});

test('a magnified view turns as much more slowly, and zooming turns nothing', () => {
  const look = Object.assign(new Look(), { firstPerson: true });
  look.zoomBy(0.5);
  expect([look.yaw, look.zoom]).toEqual([0, 1]);
  look.turn(0.2, 0, PLAIN);
  expect(look.yaw).toBeCloseTo(-0.1);
});

function pressKey(pad, code) {
  const commands = [];
  pad.press(code, actionOf(PLAIN.keys, code), { run: (command) => commands.push(command) });
  return commands;
}

test.each(
  Object.entries({
    Space: 'jump',
    ShiftLeft: 'dash',
    Mouse0: 'light',
    Mouse2: 'heavy',
    KeyC: 'guard',
    Mouse1: 'guard',
    KeyQ: 'primary',
    KeyE: 'secondary',
    KeyR: 'recovery',
    KeyF: 'ultimate',
    KeyX: 'crouch',
    KeyZ: 'sprint',
  }),
)('%s holds %s for as long as it is down', (code, name) => {
  const pad = new VirtualPad();
  pressKey(pad, code);
  expect([controlsOf(pad).buttons, controlsOf(pad).buttons]).toEqual([Button[name], Button[name]]);
  pad.release(code);
  expect(controlsOf(pad).buttons).toBe(0);
});

test.each([
  ['KeyW', 0, 1],
  ['KeyA', -1, 0],
  ['KeyS', 0, -1],
  ['KeyD', 1, 0],
])('%s steers', (code, right, forward) => {
  const pad = new VirtualPad();
  pressKey(pad, code);
  expect(controlsOf(pad)).toMatchObject({ moveRight: expect.closeTo(right), moveForward: expect.closeTo(forward) });
});

test("the switches are the page's business, and press nothing", () => {
  const pad = new VirtualPad();
  const commands = ['KeyT', 'KeyV', 'KeyG', 'KeyB', 'F3'].flatMap((code) => pressKey(pad, code));
  expect(commands).toEqual(['lockOn', 'view', 'shoulder', 'strafeLock', 'hitboxes']);
  expect(controlsOf(pad).buttons).toBe(0);
});

test('first person steers unsnapped, no faster on the diagonal, and holds strafe', () => {
  const pad = new VirtualPad();
  pad.look.firstPerson = true;
  pad.steer('stick', 0.1, 0.4);
  expect(controlsOf(pad)).toMatchObject({ moveRight: 0.1, moveForward: 0.4, buttons: Button.strafe });
  pad.steer('stick', 1, 1);
  expect(controlsOf(pad).moveForward).toBeCloseTo(Math.SQRT1_2);
});

test('strafe-lock holds strafe, aims level at rest, and keeps the eight directions', () => {
  const pad = Object.assign(new VirtualPad(), { strafeLock: true });
  pad.steer('stick', 0.1, 0.4);
  expect(controlsOf(pad)).toMatchObject({
    moveRight: 0,
    moveForward: expect.closeTo(1),
    pitch: 0,
    buttons: Button.strafe,
  });
});

test('switching view keeps yaw and pitch, even a pitch that third person could not have reached', () => {
  const pad = new VirtualPad();
  pad.look.firstPerson = true;
  pad.look.turn(1, 1.3, PLAIN);
  pad.look.firstPerson = false;
  pad.look.turn(0, 0, PLAIN);
  expect(controlsOf(pad)).toMatchObject({ yaw: expect.closeTo(-1), pitch: expect.closeTo(1.3) });
});

test("a thumb's crouch stays on until it is pressed again, or its player jumps", () => {
  const pad = new VirtualPad();
  const after = (action) => {
    pad.pressByThumb('finger', action);
    pad.release('finger');
    return controlsOf(pad).buttons;
  };
  expect(['crouch', 'crouch', 'crouch', 'jump'].map(after)).toEqual([Button.crouch, 0, Button.crouch, Button.jump]);
});
