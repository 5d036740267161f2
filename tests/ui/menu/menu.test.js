import { expect, test } from 'vitest';
import { acceptedText, nudge, spell } from '../../../src/ui/menu/menu.ts';
import { MenuStack } from '../../../src/ui/menu/menu-stack.ts';

function nudged(item, direction) {
  let result;
  nudge({ ...item, set: (value) => (result = value) }, direction);
  return result;
}

test('a choice goes round', () => {
  const choice = { kind: 'choice', options: ['a', 'b', 'c'].map((value) => ({ value })), value: 'a' };
  expect([nudged(choice, 1), nudged(choice, -1)]).toEqual(['b', 'c']);
});

test('a slider lands on whole steps and stops at its ends', () => {
  const slider = { kind: 'slider', min: 0.2, max: 3, step: 0.1 };
  expect(nudged({ ...slider, value: 0.2 }, 1)).toBe(0.3);
  expect(nudged({ ...slider, value: 0.2 }, -1)).toBe(0.2);
  expect(nudged({ ...slider, value: 3 }, 1)).toBe(3);
});

test('a code keeps only its own characters, in upper case', () => {
  expect(acceptedText({ alphabet: 'ABC123', maxLength: 4 }, ' a-b 1x2c')).toBe('AB12');
});

test('a name is never cut in the middle of a character', () => {
  expect(acceptedText({ maxLength: 2 }, 'a🗡b')).toBe('a🗡');
});

test('a screen is described anew each time that it is shown', () => {
  const shown = [];
  const menus = new MenuStack((screen) => shown.push(screen?.title ?? null));
  let players = 1;
  menus.open(() => ({ title: `${players} here` }));
  menus.push(() => ({ title: 'Settings' }));
  players = 2;
  menus.pop();
  menus.close();
  expect(shown).toEqual(['1 here', 'Settings', '2 here', null]);
});

test('four directions spell a name, or a code in its own alphabet', () => {
  const spelt = (more, ...directions) => {
    const item = { value: '', maxLength: 3, ...more, set: (value) => Object.assign(item, { value }) };
    for (const direction of directions) spell(item, direction);
    return item.value;
  };
  expect(spelt({}, 'down', 'down', 'right', 'right', 'right', 'down', 'down', 'down')).toBe('Bad');
  expect(spelt({ alphabet: 'XY7' }, 'right', 'up', 'right', 'right', 'left')).toBe('7X');
});
