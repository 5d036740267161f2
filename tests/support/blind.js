// A lazy player, who walks up to the nearest opponent and repeats one thing without ever reacting to an attack.
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { levelDistance, yawTowards } from '../../src/sim/math/vec3.ts';
import { areOpponents } from '../../src/sim/state/fighter.ts';
import { content } from './bout.js';
import { perform } from './tactics.js';

const CENTRE = { x: 0, y: 0, z: 0 };
/** On the ring: it turns back beyond the first, and follows nobody beyond the second. */
const EDGE_METRES = { own: 5.5, foe: 6.5 };

/** One that circles does so from this far beyond its distance, and closes in with this much of the stick. */
const CIRCLING = { metres: 0.9, forward: 0.7 };

/** Plays on the ring, or on the piste if its `mode` is a duel, until the match is over or `minutes` have passed, and returns the match. `watch` sees each tick. */
export function playBlind(tactic, values, minutes = 4, watch = undefined) {
  const isOnPiste = tactic.mode === 'duel';
  const place = isOnPiste ? { mode: 'duel' } : { arena: 'ring' };
  const match = createMatch(content, parseSetup(content, { ...place, weapon: tactic.weapon, ...values }));
  return actBlind(match, tactic, { hasEdge: !isOnPiste, isDone: ({ tick }) => tick >= minutes * 3600, watch });
}

/** The same in any match. With `hasEdge` it keeps from the edge of the ring. */
export function actBlind(match, tactic, { hasEdge, isDone, watch }) {
  const { world, intents } = match;
  const [[me], [intent]] = [world.fighters, intents];
  const apart = ({ position }) => levelDistance(me.position, position);
  const random = { seed: world.rules.seed };
  let [turn, ticks, period] = [0, 0, Math.round(60 * tactic.seconds)];
  for (; world.phase !== 'over' && !isDone(world); advanceMatch(match)) {
    watch?.(world, match);
    const [foe = me] = world.fighters.filter((other) => areOpponents(me, other)).sort((a, b) => apart(a) - apart(b));
    const facing = yawTowards(me.position, foe.position);
    const isAtEdge = hasEdge && levelDistance(me.position, CENTRE) > EDGE_METRES.own;
    const mayFollow = !hasEdge || levelDistance(foe.position, CENTRE) < EDGE_METRES.foe;
    const walks = isAtEdge || (apart(foe) > tactic.metres && mayFollow);
    const veer = isAtEdge ? yawTowards(me.position, CENTRE) - facing : 0;
    const jumps = isAtEdge && !me.grounded && me.position.y < 0.2 && world.tick % 8 < 4;
    Object.assign(intent.controls, {
      yaw: facing,
      moveRight: -Math.sin(veer) * walks,
      moveForward: Math.cos(veer) * walks,
      buttons: jumps ? Button.jump : 0,
    });
    if (tactic.circles && !isAtEdge && apart(foe) < tactic.metres + CIRCLING.metres)
      Object.assign(intent.controls, { moveRight: tactic.circles, moveForward: CIRCLING.forward * walks });
    if (ticks > 0 || apart(foe) < tactic.metres + 0.65) ticks++;
    if (ticks >= period) {
      [turn, ticks] = [turn + 1, 0];
      period = Math.round(60 * (tactic.seconds + between(random, 0, tactic.slackSeconds ?? 0)));
    }
    perform(intent, tactic, turn, ticks / 60);
  }
  return match;
}

/**
 * How many duels it wins, of two stocks or five touches and one for each seed from `firstSeed` on, and its fraction of
 * the damage, which tells apart those that win as many.
 */
export function recordOf(tactic, level, firstSeed, duels, values = {}) {
  let [wins, dealt, taken] = [0, 0, 0];
  for (let seed = firstSeed; seed < firstSeed + duels; seed++) {
    const { world } = playBlind(tactic, { level: `${level}`, stocks: '2', seed: `${seed}`, ...values });
    wins += Number(world.winner === 0);
    dealt += world.fighters[0].score.damageDealt;
    taken += world.fighters[0].score.damageTaken;
  }
  return { wins, damageFraction: dealt / (dealt + taken || 1) };
}
