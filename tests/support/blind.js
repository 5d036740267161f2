// A lazy player, who walks up to the nearest opponent and repeats one thing without ever reacting to an attack.
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { levelDistance, yawTowards } from '../../src/sim/math/vec3.ts';
import { areOpponents } from '../../src/sim/state/fighter.ts';
import { arm, ease, multiply, pitch, roll, yaw } from '../browser/rig/motion.js';
import { content, WEAPONS, wear } from './bout.js';

const CENTRE = { x: 0, y: 0, z: 0 };
/** On the ring: it turns back beyond the first, and follows nobody beyond the second. */
const EDGE_METRES = { own: 5.5, foe: 6.5 };

const raised = ([x, y, z, ...rotation], metres) => [x, y + metres, z, ...rotation];

/** The weapon hand, from drawn back at 0 to struck at 1. */
const PATHS = {
  sweep: (t) => arm(multiply(yaw(-1.7 + 2.3 * t), roll(Math.PI / 2))),
  backhand: (t) => arm(multiply(yaw(1.7 - 2.3 * t), roll(Math.PI / 2))),
  chop: (t) => arm(pitch(2.3 - 2.7 * t)),
  diagonal: (t) => arm(multiply(roll(-0.7), pitch(2.1 - 2.6 * t))),
  rising: (t) => arm(pitch(-1.5 + 2.3 * t)),
  stab: (t) => [0.1, 1.3, 0.05 - 0.7 * t, ...pitch(0)],
  still: () => [0.25, 1.25, -0.35, ...pitch(1)],
};
const STANCES = { up: [-0.15, 1.4, -0.4, ...pitch(0.8)], down: [-0.35, 0.9, 0, ...pitch(-1.4)] };
/** The buttons that are held through each quarter of the period. */
const PATTERNS = {
  lights: ['light', null, 'light', null],
  heavies: ['heavy', null, null, null],
  'charged heavies': ['heavy', 'heavy', 'heavy', null],
  'guard and light': ['guard', 'guard', 'light', null],
  'guard and heavy': ['guard', 'guard', 'heavy', null],
  'jump and heavy': ['jump', 'heavy', null, null],
  'dash and light': ['dash', 'light', null, null],
};

export const HEAD_SWEEP = { weapon: 'sword', path: 'sweep', rise: 0.18, stance: 'up', seconds: 0.9, metres: 1.25 };

export function randomTactic(random) {
  const oneOf = (items) => items[Math.floor(between(random, 0, items.length))];
  const rounded = (least, most) => Math.round(20 * between(random, least, most)) / 20;
  const how = chance(random, 0.7)
    ? { path: oneOf(Object.keys(PATHS)), rise: rounded(-0.5, 0.25), stance: oneOf(Object.keys(STANCES)) }
    : { pattern: oneOf(Object.keys(PATTERNS)) };
  return { weapon: oneOf(WEAPONS).id, ...how, seconds: rounded(0.6, 1.6), metres: rounded(0.8, 2) };
}

function perform(intent, { path, rise, stance, pattern, seconds }, at) {
  if (pattern) {
    intent.controls.buttons |= Button[PATTERNS[pattern][Math.floor((4 * at) / seconds)]] ?? 0;
    return;
  }
  const struck = ease(at, 0, 0.25) - ease(at, 0.28, 0.55);
  wear(intent, { left: STANCES[stance], right: raised(PATHS[path](struck), rise) });
}

/** Plays on the ring until the match is over or `minutes` have passed, and returns the match. `watch` sees each tick. */
export function playBlind(tactic, values, minutes = 4, watch = undefined) {
  const match = createMatch(content, parseSetup(content, { arena: 'ring', weapon: tactic.weapon, ...values }));
  const { world, intents } = match;
  const [[me], [intent]] = [world.fighters, intents];
  const apart = ({ position }) => levelDistance(me.position, position);
  for (let ticks = 0; world.phase !== 'over' && world.tick < minutes * 3600; advanceMatch(match)) {
    watch?.(world);
    const [foe = me] = world.fighters.filter((other) => areOpponents(me, other)).sort((a, b) => apart(a) - apart(b));
    const facing = yawTowards(me.position, foe.position);
    const isAtEdge = levelDistance(me.position, CENTRE) > EDGE_METRES.own;
    const walks = isAtEdge || (apart(foe) > tactic.metres && levelDistance(foe.position, CENTRE) < EDGE_METRES.foe);
    const turn = isAtEdge ? yawTowards(me.position, CENTRE) - facing : 0;
    const jumps = isAtEdge && !me.grounded && me.position.y < 0.2 && world.tick % 8 < 4;
    Object.assign(intent.controls, {
      yaw: facing,
      moveRight: -Math.sin(turn) * walks,
      moveForward: Math.cos(turn) * walks,
      buttons: jumps ? Button.jump : 0,
    });
    if (ticks > 0 || apart(foe) < tactic.metres + 0.65) ticks = (ticks + 1) % Math.round(60 * tactic.seconds);
    perform(intent, tactic, ticks / 60);
  }
  return match;
}

/** How many two-stock duels it wins, of one for each seed from `firstSeed` on. */
export function winsOf(tactic, level, firstSeed, duels) {
  const seeds = Array.from({ length: duels }, (_, index) => `${firstSeed + index}`);
  return seeds.filter((seed) => playBlind(tactic, { level: `${level}`, stocks: '2', seed }).world.winner === 0).length;
}
