import { expect, test } from 'vitest';
import { actionOf, readBindings, rebind } from '../../src/settings/bindings/bindings.ts';
import { KEYS } from '../../src/settings/bindings/keys.ts';

const plain = readBindings(KEYS, {});

test("the belt shares its keys with the dojo's tools, also in a profile from before it", () => {
  const older = readBindings(KEYS, { slow: ['Digit1'], jump: ['Digit2'] });
  expect([true, false].map((hasBelt) => actionOf(older, 'Digit1', hasBelt))).toEqual(['belt1', 'slow']);
  expect([actionOf(older, 'Digit2', true), older.belt2]).toEqual(['jump', []]);
});

test('rebinding one of the two leaves the other, but an action that is always of use shares with neither', () => {
  expect(rebind(plain, 'belt1', 0, 'Digit2')).toMatchObject({
    belt1: ['Digit2'],
    belt2: ['Digit1'],
    slow: ['Digit1'],
    freeze: ['Digit2'],
  });
  expect(rebind(plain, 'belt1', 0, 'KeyQ')).toMatchObject({ belt1: ['KeyQ'], primary: ['Digit1'], slow: [] });
  expect(rebind(plain, 'primary', 0, 'Digit1')).toMatchObject({ primary: ['Digit1'], belt1: ['KeyQ'], slow: ['KeyQ'] });
});
