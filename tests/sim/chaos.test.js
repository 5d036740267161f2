import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { content } from '../support/bout.js';
import { playChaos } from '../support/chaos.js';

describe.each(content.arenas)('random intents on $id', (arena) => {
  test.each(content.styles)('in the style $id break no rule', (style) => {
    const holds = (seed) => {
      expect(playChaos({ arena: arena.id, style: style.id, seed, ticks: 1500 }).faults).toEqual([]);
    };
    fc.assert(fc.property(fc.nat(), holds), {
      seed: arena.id.length * 31 + style.id.length,
      numRuns: 1,
      endOnFailure: true,
    });
  });
});
