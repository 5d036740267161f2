import { describe, expect, test } from 'vitest';
import { SCRIPTS, tally } from '../support/exchanges.js';
import { PERFECT, ROUGH } from '../support/network.js';

describe.each(Object.keys(SCRIPTS))('a %s', (result) => {
  test.each(Object.keys(SCRIPTS[result]))(
    '%s that succeeds without lag succeeds 95 times in 100 through a rough link, stalls aside',
    (name) => {
      const script = SCRIPTS[result][name];
      expect(tally(result, script, PERFECT, 20).clearSucceeded).toBe(20);
      expect(tally(result, script, ROUGH, 100).clearSucceeded).toBeGreaterThanOrEqual(95);
    },
    180_000,
  );
});
