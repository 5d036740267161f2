import type { Bone } from '../events.ts';
import { LEFT, RIGHT } from '../intent.ts';
import { createMovingCapsule, firstTouch, type MovingCapsule, NEVER } from '../math/sweep.ts';
import { copy, length, type Vec3, vec3 } from '../math/vec3.ts';
import { isRiding } from '../objects/vehicles/vehicle.ts';
import { sweepBone } from '../pose/capsules.ts';
import type { Build } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, type World } from '../state/world.ts';
import type { Motion } from './sight.ts';

/** No hurt capsule reaches farther from the hips, not even that of a tracked arm stretched overhead. */
export const BODY_EXTENT_METRES = 2;

/** A keyed body that is in no vehicle reaches only as far as its bones do. */
export function bodyExtentOf(world: World, fighter: Fighter): number {
  if (fighter.intent.vr || isRiding(fighter)) return BODY_EXTENT_METRES;
  const { build } = specOf(world, fighter);
  const arm = build.spine + build.shoulderHalfWidth + build.upperArm + build.forearm / 2;
  // An arm goes with a weapon that is stopped.
  const strayed = Math.max(length(fighter.hands[LEFT].steel.offset), length(fighter.hands[RIGHT].steel.offset));
  const leg = build.hipHalfWidth + build.thigh + build.shin;
  return Math.max(Math.max(arm + strayed, leg) + build.limbRadius, build.spine + build.neck + build.headRadius);
}

export interface Touch {
  /** How far through the tick. */
  readonly moment: number;
  readonly bone: Bone;
  readonly point: Vec3;
}

const _body = createMovingCapsule();
const _point = vec3();

/** The earliest touch of a moving capsule on any of these bones, or null. */
export function firstTouchOnBody(
  capsule: MovingCapsule,
  { from, to }: Motion,
  build: Build,
  bones: readonly Bone[],
): Touch | null {
  let first: Touch | null = null;
  for (const bone of bones) {
    const moment = firstTouch(_point, capsule, sweepBone(_body, from, to, build, bone));
    if (moment < (first?.moment ?? NEVER)) first = { moment, bone, point: copy(vec3(), _point) };
  }
  return first;
}
