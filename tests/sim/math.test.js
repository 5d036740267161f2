import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { overlap } from '../../src/sim/math/box.ts';
import { addToGrid, clearGrid, createGrid, gather } from '../../src/sim/math/grid.ts';
import { facingOf, fromAngles, quat } from '../../src/sim/math/quat.ts';
import { nextRandom } from '../../src/sim/math/random.ts';
import { acos, atan2, cos, sin, wrapAngle } from '../../src/sim/math/trig.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const SEEDED = { seed: 1, numRuns: 2000 };

test("our sine and cosine are within 1e-8 of the engine's", () => {
  const agrees = (x) => Math.abs(sin(x) - Math.sin(x)) < 1e-8 && Math.abs(cos(x) - Math.cos(x)) < 1e-8;
  fc.assert(fc.property(between(-100, 100), agrees), SEEDED);
});

test('so are the inverse functions', () => {
  const whole = fc.integer({ min: -1000, max: 1000 });
  fc.assert(
    fc.property(whole, whole, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-8),
    SEEDED,
  );
  fc.assert(
    fc.property(between(-1, 1), (x) => Math.abs(acos(x) - Math.acos(x)) < 1e-7),
    SEEDED,
  );
});

test('an angle wraps to within one turn', () => {
  expect(wrapAngle(7 * Math.PI + 0.5)).toBeCloseTo(0.5 - Math.PI);
  expect(wrapAngle(-4 * Math.PI - 0.5)).toBeCloseTo(-0.5);
});

test.each([0, -1, -Math.PI / 2, -1.9, Math.PI / 2])('a head pitched by %f still faces its way', (pitch) => {
  expect(facingOf(fromAngles(quat(), 2, pitch))).toBeCloseTo(2);
});

test('random numbers follow from the seed and fill their range evenly', () => {
  const draw = (seed) => {
    const random = { seed };
    return Array.from({ length: 10_000 }, () => nextRandom(random));
  };
  expect(draw(5)).toEqual(draw(5));
  expect(draw(5)).not.toEqual(draw(6));
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(Math.abs(draw(5).filter((x) => Math.floor(x * 10) === tenth).length - 1000)).toBeLessThan(100);
  }
});

describe('the grid', () => {
  const corner = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -600, max: 600 }).map((quarters) => quarters / 4)));
  const boxes = fc.tuple(corner, corner).map(([a, b]) => ({
    min: vec3(...a.map((value, axis) => Math.min(value, b[axis]))),
    max: vec3(...a.map((value, axis) => Math.max(value, b[axis]))),
  }));

  test('gives exactly the boxes that overlap, in order, however large and far out they are', () => {
    const grid = createGrid(2);
    const property = fc.property(fc.array(boxes, { maxLength: 80, size: 'max' }), boxes, (items, area) => {
      const found = [];
      clearGrid(grid, items.length);
      for (const [index, item] of items.entries()) addToGrid(grid, index, item);
      found.length = gather(found, grid, area);
      expect(found).toEqual([...items.keys()].filter((index) => overlap(items[index], area)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
