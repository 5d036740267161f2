import { lungeMetresOf } from '../combat/timeline.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { addScaled, heading, levelDistance, type Vec3, vec3 } from '../math/vec3.ts';
import { STRIKING_METRES } from '../movement/crowding.ts';
import { haftsLengthOf } from '../movement/propulsion.ts';
import type { MoveSpec } from '../specs.ts';
import { type Fighter, fighterCodec } from '../state/fighter.ts';
import { offenceOf, type World } from '../state/world.ts';
import { solveBody } from './body.ts';
import type { Pose } from './pose.ts';

/** The fraction of a lunge that is over before the blade can hurt. */
const EARLY_LUNGE_FRACTION = 0.35;

const _future = fighterCodec.create();
const _ahead = vec3();

/**
 * How a fighter who is winding up a move will stand, at even steps from the first of its active ticks to the last, if it
 * lunges straight on at someone who stays at `target`. No rule reads this: it is for showing a defender what is coming.
 */
export function forecastPoses(
  out: readonly Pose[],
  world: World,
  fighter: Fighter,
  move: MoveSpec,
  target: Vec3,
): void {
  const pullsUpAt = Math.max(STRIKING_METRES, haftsLengthOf(offenceOf(world, fighter)));
  fighterCodec.copy(_future, fighter);
  _future.animator.blendTicks = 0;
  _future.animator.gait = 0;
  heading(_ahead, fighter.yaw);
  for (let step = 0; step < out.length; step++) {
    const fraction = step / (out.length - 1);
    const lunge = lungeMetresOf(move) * lerp(EARLY_LUNGE_FRACTION, 1, fraction);
    const metres = clamp(levelDistance(fighter.position, target) - pullsUpAt, 0, lunge);
    _future.animator.time = 1 + fraction;
    addScaled(_future.position, fighter.position, _ahead, metres);
    solveBody(out[step], world, _future);
  }
}
