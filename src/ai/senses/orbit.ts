// A real arm can strike while its feet go round, and a blow that is aimed at where they are then arrives behind them.

import { lerp } from '../../sim/math/scalar.ts';
import { PI } from '../../sim/math/trig.ts';
import { add, dot, heading, levelDistance, subtract, turn, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { moveOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { isAttack, type Sighting } from '../mind.ts';
import { heavyFor, moveFor, type Situation } from '../situation.ts';

/** The rate is averaged over a few ticks, since an exchange may last no more than a second. */
const SMOOTHING = 0.25;
const CIRCLING_RADIANS_PER_SECOND = 0.6;
/** Nearer than this, a small step would count as a great angle. */
const LEAST_METRES = 1;

const _way = vec3();

export function followOrbit({ self, mind: { course } }: Situation, { vr, position, velocity }: Sighting): void {
  const speed = vr ? dot(velocity, heading(_way, yawTowards(self.position, position) + PI / 2)) : 0;
  course.orbit = lerp(course.orbit, speed / Math.max(LEAST_METRES, levelDistance(self.position, position)), SMOOTHING);
}

export const isCircled = ({ mind, character }: Situation): boolean =>
  character.temperament.learning > 0 && Math.abs(mind.course.orbit) > CIRCLING_RADIANS_PER_SECOND;

/** How long the blow that it is winding up, or about to, will take to arrive, or 0. */
function windUpTicksOf(situation: Situation): number {
  const { plan, struck, line } = situation.mind;
  const move = moveOf(situation, situation.self);
  if (move) return Math.max(0, move.startupTicks - situation.self.action.ticks);
  if (!isAttack(plan) || struck) return 0;
  return (plan === 'heavy' || plan === 'feint' ? heavyFor(situation, line) : moveFor(situation, 'light')).startupTicks;
}

/** Where its foe will have got round to when that blow arrives, or else is by now. */
export function predictOrbit(out: Vec3, situation: Situation): Vec3 {
  const { self, mind, character } = situation;
  const seconds = (character.temperament.reactionTicks + windUpTicksOf(situation)) * TICK_SECONDS;
  return add(
    out,
    self.position,
    turn(out, subtract(out, mind.foe.position, self.position), mind.course.orbit * seconds),
  );
}
