import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Handovers, handKeeper, looseKeeper } from '../../src/render/objects/handovers.ts';

/** Where a thing is drawn on each frame at 90 Hz, after it has gone from the floor at 0 into a hand at `metres`. */
function drawnAfterTaking(metres) {
  const handovers = new Handovers();
  const draw = (x, keeper) => {
    handovers.begin(1 / 90);
    return new Vector3().setFromMatrixPosition(handovers.ease(new Matrix4().setPosition(x, 0, 0), 3, keeper)).x;
  };
  return [draw(0, looseKeeper(0)), ...Array.from({ length: 20 }, () => draw(metres, handKeeper(1, 0)))];
}

test('what is taken from 1.2 m glides into the hand', () => {
  const xs = drawnAfterTaking(1.2);
  expect(Math.max(...xs.slice(1).map((x, frame) => Math.abs(x - xs[frame])))).toBeLessThan(0.13);
  expect(xs.at(-1)).toBe(1.2);
});

test('a new thing in an old slot does not fly in from afar', () => {
  expect(drawnAfterTaking(20)[1]).toBe(20);
});
