import { expect, test } from 'vitest';
import { steerByStick } from '../../../src/input/vr/steering.ts';
import { Turning } from '../../../src/input/vr/turning.ts';
import { readSettings } from '../../../src/settings/settings.ts';

function steer(right, up, facing = 0) {
  const controls = {};
  steerByStick(controls, right, up, facing);
  return [controls.moveRight, controls.moveForward].map((value) => Math.round(value * 100) / 100 + 0);
}

/** Each tilt is held for a tenth of a second. */
function degreesTurned(tilts, settings = {}) {
  const turning = new Turning();
  const radians = tilts.reduce((sum, tilt) => sum + turning.update(tilt, readSettings(settings), true, 0.1), 0);
  return Math.round((radians * 180) / Math.PI);
}

test('the stick is analogue in speed and in direction', () => {
  expect(steer(0, 0.55)).toEqual([0, 0.5]);
  expect(steer(0.28, 0.96)).toEqual([0.28, 0.96]);
});

test('a drifting stick is at rest, and a square one is no faster in its corners', () => {
  expect(steer(0.1, -0.1)).toEqual([0, 0]);
  expect(steer(1, 1)).toEqual([0.71, 0.71]);
});

test('up on the stick is the way that the head faces', () => {
  expect(steer(0, 1, Math.PI / 2)).toEqual([-1, 0]);
  expect(steer(1, 0, Math.PI / 2)).toEqual([0, 1]);
});

test('each push turns by 30°, however long it is held and however it trembles', () => {
  expect(degreesTurned([0.5, 0.8, 0.65, 0.8, 1, 1, 1])).toBe(-30);
  expect(degreesTurned([-1, 0, -1, 0, -1])).toBe(90);
});

test('a snap is by the chosen angle, and a smooth turn at the chosen speed', () => {
  expect(degreesTurned([1, 1, 0, 1], { snapDegrees: 45 })).toBe(-90);
  expect(degreesTurned([-1, -1, -0.6, 0.2, 0.2], { turning: 'smooth', turnSpeed: 180 })).toBe(45);
});
