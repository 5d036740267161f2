// Where a runner is going. Nobody is caught from behind at their own speed, so a bot reads the bend of their path.
import { hypot, lerp } from '../../sim/math/scalar.ts';
import { cos, sin, wrapAngle, yawOf } from '../../sim/math/trig.ts';
import { addScaled, dot, heading, levelDistance, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { Sighting } from '../mind.ts';
import type { Situation } from '../situation.ts';

/** Someone who keeps up this speed for this long, and not straight at the bot, is a runner. */
const RUNNING_SPEED = 3.5;
const RUNNER_TICKS = 75;
const CHARGING_COSINE = 0.8;
/** How many ticks of running are forgotten on each tick without. */
const FORGETTING_RATE = 4;
/** The bend is averaged over about a third of a second, since a stick with eight ways turns in jerks. */
const BEND_SMOOTHING = 0.05;

const _way = vec3();

export const isChasing = ({ mind }: Situation): boolean => mind.course.runTicks >= RUNNER_TICKS;

/** Call it before `seen` replaces the last sighting. */
export function followCourse({ self, mind: { course, foe } }: Situation, seen: Sighting): void {
  const { x, z } = seen.velocity;
  if (seen.id !== foe.id || seen.riding || seen.doing === 'attacking' || hypot(x, z) < RUNNING_SPEED) {
    course.runTicks = Math.max(0, course.runTicks - FORGETTING_RATE);
    return;
  }
  const yaw = yawOf(x, z);
  course.bend = lerp(course.bend, wrapAngle(yaw - yawOf(foe.velocity.x, foe.velocity.z)), BEND_SMOOTHING);
  if (cos(yaw - yawTowards(seen.position, self.position)) < CHARGING_COSINE)
    course.runTicks = Math.min(2 * RUNNER_TICKS, course.runTicks + 1);
}

/** How fast its foe was last seen coming towards it. */
export const oncomingSpeedOf = ({ self, mind: { foe } }: Situation): number =>
  dot(foe.velocity, heading(_way, yawTowards(foe.position, self.position)));

/** How far off its foe is by now, coming on as it was. It is less than 0 if that would be past the bot. */
export function presentMetresOf(situation: Situation): number {
  const { self, mind, character } = situation;
  const seconds = character.temperament.reactionTicks * TICK_SECONDS;
  return levelDistance(self.position, mind.foe.position) - oncomingSpeedOf(situation) * seconds;
}

/** Where its foe will be in `ticks` from now, going on round the same arc. */
export function predictCourse(out: Vec3, { mind, character }: Situation, ticks: number): Vec3 {
  const { position, velocity } = mind.foe;
  const sinceSeen = character.temperament.reactionTicks + mind.unseenTicks + ticks;
  const halfTurn = (mind.course.bend * sinceSeen) / 2;
  const chord =
    hypot(velocity.x, velocity.z) * sinceSeen * TICK_SECONDS * (halfTurn === 0 ? 1 : sin(halfTurn) / halfTurn);
  return addScaled(out, position, heading(out, yawOf(velocity.x, velocity.z) + halfTurn), chord);
}
