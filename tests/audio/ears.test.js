import { expect, test, vi } from 'vitest';
import { placeEars, turnEars } from '../../src/audio/ears.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';

const PARAMETERS = ['position', 'forward', 'up'].flatMap((name) => [...'XYZ'].map((axis) => name + axis));

function moved(parameters) {
  const listener = { setPosition: vi.fn(), setOrientation: vi.fn() };
  for (const name of parameters) listener[name] = { value: 0 };
  placeEars(listener, vec3(1, 2, 3));
  turnEars(listener, vec3(4, 5, 6), vec3(7, 8, 9));
  return listener;
}

test('a listener is moved by its parameters, which never wait for the audio thread', () => {
  const listener = moved(PARAMETERS);
  expect(PARAMETERS.map((name) => listener[name].value)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect([listener.setPosition.mock.calls, listener.setOrientation.mock.calls]).toEqual([[], []]);
});

test('one that has none, as in Firefox, is moved by its methods', () => {
  const listener = moved([]);
  expect(listener.setPosition.mock.calls).toEqual([[1, 2, 3]]);
  expect(listener.setOrientation.mock.calls).toEqual([[4, 5, 6, 7, 8, 9]]);
});
