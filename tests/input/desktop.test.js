import { describe, expect, test } from 'vitest';
import { JumpFilter } from '../../src/input/desktop/jump-filter.ts';

describe('false jumps of the mouse', () => {
  function accepted(reports) {
    const filter = new JumpFilter();
    return reports.filter((x) => filter.accepts(x, 0));
  }

  test('a lone leap is ignored, and so is a leap there and back', () => {
    expect(accepted([3, 4, 900, 4, -640, 640, 3])).toEqual([3, 4, 4, 3]);
  });

  test('a fast flick is followed all the way', () => {
    const flick = [5, 60, 240, 700, 500, 90];
    expect(accepted(flick)).toEqual(flick);
  });

  test('a flick from rest loses only its first report', () => {
    expect(accepted([0, 400, 420, 380])).toEqual([0, 420, 380]);
  });
});
