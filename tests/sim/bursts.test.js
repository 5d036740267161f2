import { expect, test } from 'vitest';
import { createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { endFlight, reflectProjectile } from '../../src/sim/abilities/effects.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { objectsOf } from '../../src/sim/objects/pool.ts';
import { NONE } from '../../src/sim/specs.ts';
import { content } from '../support/bout.js';

test('a burst is level, whatever was parried before it in this match or another', () => {
  const { world } = createMatch(content, parseSetup(content, {}));
  const [caster, parrier] = world.fighters;
  const effect = content.effects.findIndex(({ kind, burst }) => kind === 'projectile' && burst !== NONE);
  reflectProjectile(world, { effect, point: vec3(0, 6, 0), power: 1 }, parrier, caster);
  const thrown = () => objectsOf(world, parrier.id, 'effect')[0];
  expect(thrown().pitch).not.toBe(0);
  endFlight(world, thrown(), content.effects[effect], vec3(0, 1, 0));
  expect(thrown()).toMatchObject({ spec: content.effects[effect].burst, pitch: 0 });
});
