// A player who never fights.
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { levelDistance, vec3, yawTowards } from '../../src/sim/math/vec3.ts';
import { content } from './bout.js';

/** Sprints round the arena's axis, at this radius. */
export function runRound({ controls }, { position }, metres) {
  const wide = Math.max(-1, Math.min(1, levelDistance(position, vec3()) - metres));
  const yaw = yawTowards(position, vec3()) + (Math.PI / 2) * (1 - 0.8 * wide);
  Object.assign(controls, { yaw, moveForward: 1, buttons: Button.sprint });
}

/** Plays until the match is over or `minutes` have passed, with `steer(intent, fighter)` for the first fighter. */
export function playOutWith(values, minutes, steer) {
  const match = createMatch(content, parseSetup(content, values));
  const { world, intents } = match;
  while (world.phase !== 'over' && world.tick < minutes * 3600) {
    steer(intents[0], world.fighters[0], world);
    advanceMatch(match);
  }
  return world;
}
