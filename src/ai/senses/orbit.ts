// A foe who circles at close quarters goes round faster than a straight guess can follow, so a bot learns how fast.
import { phaseOf } from '../../sim/combat/timeline.ts';
import { inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { PI, wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, dot, heading, levelDistance, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { moveOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { Sighting } from '../mind.ts';
import type { Situation } from '../situation.ts';

/** The best learner averages over about a third of a second, so a step to one side and back teaches it little. */
const SMOOTHING = 0.07;
/** In radians a tick: it begins to believe in circling at the first, and is sure at the second. */
const CIRCLING = { from: 0.01, to: 0.025 } as const;
/** Nobody stays nearer than this. */
const LEAST_METRES = 0.8;
/** A blow lands about this long after it can last be turned. */
const COMMITTED_TICKS = 10;

const _way = vec3();

/** Call it before `seen` replaces the last sighting. */
export function followOrbit({ self, mind, character }: Situation, seen: Sighting): void {
  const { id, doing, position, velocity } = seen;
  if (id !== mind.foe.id) mind.orbit = 0;
  // Someone who has been stopped by a blow or a parry will go on as before.
  if (doing === 'reeling' || (doing === 'open' && velocity.x === 0 && velocity.z === 0)) return;
  const speed = dot(velocity, heading(_way, yawTowards(self.position, position) + PI / 2));
  const radians = (speed * TICK_SECONDS) / Math.max(LEAST_METRES, levelDistance(self.position, position));
  mind.orbit = lerp(mind.orbit, radians, SMOOTHING * character.temperament.learning);
}

/** Bends the straight guess in `out` round the bot: to where its foe is by now, or will be when its blow lands. */
export function leadRound(out: Vec3, situation: Situation): void {
  const { self, mind, character } = situation;
  const belief = inverseLerp(Math.abs(mind.orbit), CIRCLING.from, CIRCLING.to);
  // Someone on buttons has to stand still to strike, so their circling does not last.
  if (belief === 0 || !mind.foe.vr) return;
  const move = moveOf(situation, self);
  const aheadTicks = move && phaseOf(move, self.action.ticks) === 'windUp' ? COMMITTED_TICKS : 0;
  const ticks = character.temperament.reactionTicks + mind.unseenTicks + aheadTicks;
  const straight = yawTowards(self.position, out);
  const round = yawTowards(self.position, mind.foe.position) + mind.orbit * ticks;
  const metres = lerp(levelDistance(self.position, out), mind.foe.metres, belief);
  heading(_way, straight + belief * wrapAngle(round - straight));
  addScaled(out, self.position, _way, metres).y = mind.foe.position.y;
}
