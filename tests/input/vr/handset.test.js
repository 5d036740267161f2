import { expect, test } from 'vitest';
import { Handset } from '../../../src/input/vr/handset.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { LEFT, RIGHT } from '../../../src/sim/intent.ts';

function controller() {
  const held = new Set();
  const vibrator = { play() {} };
  return {
    connected: true,
    stick: { x: 0, y: 0 },
    held,
    vibrator,
    isHeld: (name) => held.has(name),
    wasPressed: () => false,
  };
}

function holding(settings) {
  const [left, right] = [controller(), controller()];
  const handset = new Handset({ left, right });
  /** Returns what the stick's clicks came to. */
  const wait = (seconds, onStage = true) =>
    Array.from({ length: seconds * 10 }).flatMap(() => {
      handset.read(readSettings(settings), onStage, 0.1);
      return handset.menuPressed ? ['menu'] : handset.clicked ? ['click'] : [];
    });
  const push = (x, y, onStage) => {
    Object.assign(right.stick, { x, y });
    wait(0.1, onStage);
    return { ...handset.move, turn: handset.turnTilt };
  };
  return { left, right, handset, wait, push };
}

test('with one hand, a push that begins sideways turns, and any other walks wherever it is rolled', () => {
  const { push } = holding({ oneHanded: true });
  expect([push(1, 0.2), push(0.6, 0.8)]).toEqual([1, 0.6].map((turn) => ({ right: 0, up: 0, turn })));
  push(0, 0);
  expect([push(0.6, 0.8), push(1, 0)]).toEqual([
    { right: 0.6, up: 0.8, turn: 0 },
    { right: 1, up: 0, turn: 0 },
  ]);
});

test('off the stage, the one stick always steers', () => {
  expect(holding({ oneHanded: true }).push(-1, 0, false)).toEqual({ right: -1, up: 0, turn: 0 });
});

test('a tap of the one stick is a click, a hold opens the menu once, and a hard push is neither', () => {
  const { right, wait, push } = holding({ oneHanded: true });
  const pressFor = (seconds) => {
    right.held.add('stick');
    const during = wait(seconds);
    right.held.clear();
    return [...during, ...wait(0.2)];
  };
  expect([pressFor(0.2), pressFor(2)]).toEqual([['click'], ['menu']]);
  push(0, 1);
  expect(pressFor(2)).toEqual([]);
});

test('a controller that is put aside neither steers nor vibrates', () => {
  const { left, handset, wait } = holding({ oneHanded: true });
  left.stick.y = 1;
  wait(0.1);
  expect(handset.move.up).toBe(0);
  expect(handset.vibrators).not.toContain(left.vibrator);
});

test('when a controller has been gone for a while the other does all the work, until it is back', () => {
  const { right, handset, wait } = holding({});
  const after = (seconds) => wait(seconds) && [handset.layout.mainSide, handset.layout.oneHanded];
  right.connected = false;
  expect([after(2), after(2)]).toEqual([
    [RIGHT, false],
    [LEFT, true],
  ]);
  right.connected = true;
  expect(after(0.1)).toEqual([RIGHT, false]);
});
