import { afterAll, expect, vi } from 'vitest';

// Test files share their process, so that the source is loaded and made hot only once.
afterAll(() => vi.unstubAllGlobals());

/** Vitest would list the keys of each, and a saved match holds thousands of integers. */
function areSameIntegers(a, b) {
  if (!(a instanceof Int32Array && b instanceof Int32Array)) return undefined;
  return a.length === b.length && a.every((value, at) => value === b[at]);
}

expect.addEqualityTesters([areSameIntegers]);
