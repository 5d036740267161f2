import type { MatchScene } from '../../match/session.ts';
import { clamp, inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { wrapAngle } from '../../sim/math/trig.ts';
import { levelDistance, yawTowards } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { easeFraction } from '../easing.ts';

const FOLLOW_PER_SECOND = 7;
const MAX_RADIANS_PER_SECOND = 4.5;

/** The way to a target that passes overhead swings round in an instant, so the pull fades out at close range. */
const FADE_METRES = { none: 0.3, full: 0.9 };

/** Gentler than the turn, so that a target's hops do not rock the horizon. */
const PITCH_PER_SECOND = 3;
const MAX_PITCH_RADIANS = 0.9;

function targetOf({ world, poses, you }: MatchScene): number {
  const target = you === NONE ? NONE : world.fighters[you].lockTarget;
  return target !== NONE && poses[you].present && poses[target].present ? target : NONE;
}

/** The view's yaw after one frame of following the local fighter's lock-on target, if there is one. */
export function followTarget(yaw: number, scene: MatchScene, elapsedSeconds: number): number {
  const { poses, you } = scene;
  const target = targetOf(scene);
  if (target === NONE) return yaw;
  const from = poses[you].feet;
  const to = poses[target].feet;
  const pull = inverseLerp(levelDistance(from, to), FADE_METRES.none, FADE_METRES.full);
  const turn = wrapAngle(yawTowards(from, to) - yaw) * easeFraction(FOLLOW_PER_SECOND * pull, elapsedSeconds);
  const limit = MAX_RADIANS_PER_SECOND * elapsedSeconds;
  return wrapAngle(yaw + clamp(turn, -limit, limit));
}

/** In first person the pitch follows too, or a target who jumped would leave the screen. */
export function followTargetPitch(pitch: number, scene: MatchScene, elapsedSeconds: number): number {
  const target = targetOf(scene);
  if (target === NONE) return pitch;
  const { feet, head } = scene.poses[scene.you];
  const { feet: theirFeet, neck } = scene.poses[target];
  const wanted = Math.atan2(neck.y - head.y, Math.max(1, levelDistance(feet, theirFeet)));
  return lerp(
    pitch,
    clamp(wanted, -MAX_PITCH_RADIANS, MAX_PITCH_RADIANS),
    easeFraction(PITCH_PER_SECOND, elapsedSeconds),
  );
}
