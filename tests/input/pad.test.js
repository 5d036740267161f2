import { expect, test } from 'vitest';
import { Look } from '../../src/input/look.ts';
import { Pad } from '../../src/input/pad.ts';
import { Button, createIntent, MAX_PITCH } from '../../src/sim/intent.ts';

const PLAIN = { sensitivity: 1, invertLook: false };

function controlsOf(pad) {
  const intent = createIntent();
  pad.fillIntent(intent);
  return intent.controls;
}

test('a stick steers at full tilt in the nearest of eight directions', () => {
  const pad = new Pad();
  pad.steer('stick', 0.3, 0.4);
  expect(controlsOf(pad).moveRight).toBeCloseTo(Math.SQRT1_2);
  expect(controlsOf(pad).moveForward).toBeCloseTo(Math.SQRT1_2);
});

test('opposite keys cancel, and the one still held takes over', () => {
  const pad = new Pad();
  pad.steer('KeyA', -1, 0);
  pad.steer('KeyD', 1, 0);
  expect(controlsOf(pad).moveRight).toBeCloseTo(0);
  pad.release('KeyD');
  expect(controlsOf(pad).moveRight).toBeCloseTo(-1);
});

test('looking down does not slow walking', () => {
  const pad = new Pad();
  pad.steer('KeyW', 0, 1);
  pad.look.turn(0, -10, PLAIN);
  expect(controlsOf(pad).moveForward).toBeCloseTo(1);
});

test('letting go of everything keeps lock-on, which is a switch', () => {
  const pad = new Pad();
  pad.lockOn = true;
  pad.steer('KeyW', 0, 1);
  pad.buttons.press('KeyC', Button.guard);
  pad.releaseAll();
  expect(controlsOf(pad)).toMatchObject({ moveForward: 0, buttons: Button.lockOn });
});

test('yaw stays within one turn, and pitch stops short of vertical', () => {
  const look = new Look();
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
