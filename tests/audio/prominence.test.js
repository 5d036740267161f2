import { expect, test } from 'vitest';
import { isFootstepHeard } from '../../src/audio/prominence.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { bout } from '../support/bout.js';

test("in a crowd, the steps that are heard are the player's own and those of the three nearest the ear", () => {
  const { world } = bout({ fighters: [12, 2, 10, 4, 8, 6].map((x) => ({ at: [x, 0, 0] })) });
  const heard = world.fighters.filter((fighter) => isFootstepHeard(fighter, { world, you: 0 }, vec3()));
  expect(heard.map(({ position }) => position.x)).toEqual([12, 2, 4, 6]);
});
