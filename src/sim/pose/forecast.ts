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

/** The share of a lunge that is over before the blade can hurt. */
const EARLY_LUNGE_SHARE = 0.35;

const future = fighterCodec.create();
const ahead = vec3();

/**
 * How a fighter who is winding up a move will stand, `share` of the way through its active ticks, if it lunges straight
 * on at someone who stays at `target`. No rule reads this: it is for showing a defender what is coming.
 */
export function forecastPose(
  out: Pose,
  world: World,
  fighter: Fighter,
  move: MoveSpec,
  target: Vec3,
  share: number,
): void {
  fighterCodec.copy(future, fighter);
  future.animator.time = 1 + share;
  future.animator.blendTicks = 0;
  future.animator.gait = 0;
  const lunge = lungeMetresOf(move) * lerp(EARLY_LUNGE_SHARE, 1, share);
  const pullsUpAt = Math.max(STRIKING_METRES, haftsLengthOf(offenceOf(world, fighter)));
  const metres = clamp(levelDistance(fighter.position, target) - pullsUpAt, 0, lunge);
  addScaled(future.position, fighter.position, heading(ahead, fighter.yaw), metres);
  solveBody(out, world, future);
}
