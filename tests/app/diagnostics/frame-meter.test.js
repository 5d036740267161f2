import { expect, test } from 'vitest';
import { FrameMeter } from '../../../src/app/diagnostics/frame-meter.ts';

const DRAWN = { calls: 40, triangles: 61_400 };

function run(meter, frames) {
  const readings = new Set();
  for (let frame = 0; frame < frames; frame++) {
    meter.add(1000 / 90, 2, DRAWN, 'Good');
    readings.add(meter.reading);
  }
  return readings;
}

test('the figures change only a few times a second', () => {
  expect(run(new FrameMeter(), 900).size).toBeLessThan(40);
});

test('a dropped frame shows as the worst for a second, and leaves the median alone', () => {
  const meter = new FrameMeter();
  run(meter, 300);
  meter.add(33.3, 25, DRAWN, 'Good');
  run(meter, 45);
  expect(meter.reading).toEqual({
    figures: ['Frame 11.1 ms, worst 33.3', 'Script 2.0 ms, worst 25.0', '40 draws, 61k triangles', 'Good quality'],
    tooSlow: true,
  });
  run(meter, 90);
  expect([meter.reading.figures[0], meter.reading.tooSlow]).toEqual(['Frame 11.1 ms, worst 11.1', false]);
});
