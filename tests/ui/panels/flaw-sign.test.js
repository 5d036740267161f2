import { beforeEach, expect, test, vi } from 'vitest';
import { FlawSign } from '../../../src/ui/panels/flaw-sign.ts';

const EYE = { x: 0, y: 1.65, z: 0 };

beforeEach(() => {
  const canvas = { getContext: () => pen };
  const known = { canvas, measureText: () => ({ width: 1 }) };
  const pen = new Proxy(known, { get: (_, key) => known[key] ?? (() => {}) });
  vi.stubGlobal('document', { createElement: () => canvas });
  return () => vi.unstubAllGlobals();
});

/** How far below the horizon the sign is seen in each frame of its life, after a hit at height `y` a metre ahead. */
function degreesDown(y, hasCallOut) {
  const sign = new FlawSign();
  const hit = { kind: 'hit', attacker: 0, flaw: 'stale', point: { x: 0, y, z: -1 } };
  return Array.from({ length: 8 }, (_, frame) => {
    sign.draw({ events: frame === 0 ? [hit] : [], you: 0 }, true, EYE, 0.1, hasCallOut);
    const { position } = sign.root;
    return (Math.atan2(EYE.y - position.y, -position.z) * 180) / Math.PI;
  });
}

test('it never prints over a call-out, which is 15° down', () => {
  for (let y = 0.2; y < 2; y += 0.05) {
    for (const degrees of degreesDown(y, true)) expect(Math.abs(degrees - 15), `at ${y} m`).toBeGreaterThan(5.5);
  }
});

test('with no call-out it stays at the blade', () => {
  expect(degreesDown(1.25, false)[0]).toBeCloseTo(16, 0);
});
