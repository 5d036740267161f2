import type { Scene } from '../../host/session.ts';
import { clamp, shareBetween } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { levelDistance, yawTowards } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { easeShare } from './easing.ts';

const FOLLOW_PER_SECOND = 7;
const MAX_RADIANS_PER_SECOND = 4.5;

/** The way to a target that passes overhead swings round in an instant, so the pull fades out at close range. */
const FADE_METRES = { none: 0.3, full: 0.9 };

/** The view's yaw after one frame of following the local fighter's lock-on target, if there is one. */
export function followTarget(yaw: number, { world, poses, you }: Scene, elapsedSeconds: number): number {
  const target = you === NONE ? NONE : world.fighters[you].lockTarget;
  if (target === NONE || !poses[you].present || !poses[target].present) return yaw;
  const [from, to] = [poses[you].feet, poses[target].feet];
  const pull = shareBetween(levelDistance(from, to), FADE_METRES.none, FADE_METRES.full);
  const turn = wrapAngle(yawTowards(from, to) - yaw) * easeShare(FOLLOW_PER_SECOND * pull, elapsedSeconds);
  const limit = MAX_RADIANS_PER_SECOND * elapsedSeconds;
  return wrapAngle(yaw + clamp(turn, -limit, limit));
}
