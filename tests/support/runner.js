// A player who never fights, and sprints round the ring.
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { yawTowards } from '../../src/sim/math/vec3.ts';
import { content } from './bout.js';

const LOOK_AHEAD_RADIANS = 0.5;

/** How many blows a bot lands in a minute on someone who runs in a circle. `way` is 1 or -1. */
export function hitsOnRunner(level, seed, radius, way = 1) {
  const values = { arena: 'ring', foe: 'warden', stocks: '9', level: `${level}`, seed: `${seed}` };
  const match = createMatch(content, parseSetup(content, values));
  const [{ position }, bot] = match.world.fighters;
  while (match.world.tick < 3600) {
    const angle = Math.atan2(position.z, position.x) + way * LOOK_AHEAD_RADIANS;
    const yaw = yawTowards(position, { x: radius * Math.cos(angle), y: 0, z: radius * Math.sin(angle) });
    Object.assign(match.intents[0].controls, { yaw, moveForward: 1, buttons: Button.sprint });
    advanceMatch(match);
  }
  return bot.score.hits;
}
