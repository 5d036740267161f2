import { describe, expect, test } from 'vitest';
import { DEFAULT_BINDINGS, desktopHelp, effectOf } from '../../src/input/desktop/bindings.ts';
import { JumpFilter } from '../../src/input/desktop/jump-filter.ts';
import { Button } from '../../src/sim/intent.ts';

describe('bindings', () => {
  const codes = Object.values(DEFAULT_BINDINGS).flat();

  test.each([
    ['KeyW', { steer: [0, 1] }],
    ['KeyA', { steer: [-1, 0] }],
    ['KeyS', { steer: [0, -1] }],
    ['KeyD', { steer: [1, 0] }],
    ['Space', { button: Button.jump }],
    ['ShiftLeft', { button: Button.dash }],
    ['Mouse0', { button: Button.light }],
    ['Mouse2', { button: Button.heavy }],
    ['KeyC', { button: Button.guard }],
    ['Mouse1', { button: Button.guard }],
    ['KeyT', { command: 'lockOn' }],
    ['F3', { command: 'hitboxes' }],
    ['Escape', { command: 'menu' }],
  ])('%s does %o', (code, effect) => {
    expect(effectOf(DEFAULT_BINDINGS, code)).toEqual(effect);
  });

  test('no key does two things, and nothing is on Ctrl', () => {
    expect(new Set(codes).size).toBe(codes.length);
    expect(codes.filter((code) => code.startsWith('Control'))).toEqual([]);
  });

  test('the help names whatever is bound', () => {
    const help = desktopHelp({ ...DEFAULT_BINDINGS, lockOn: ['KeyL', 'Mouse1'] });
    expect(help).toContainEqual({ action: 'Lock on', how: 'L or Middle click' });
  });
});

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
