import type { Bone } from '../events.ts';
import { createMovingCapsule, firstTouch, type MovingCapsule, NEVER } from '../math/sweep.ts';
import { copy, vec3 } from '../math/vec3.ts';
import { sweepBone } from '../pose/capsules.ts';
import type { Build } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { specOf, type World } from '../state/world.ts';
import { isRiding } from '../vehicles/vehicle.ts';
import type { Motion } from './sight.ts';

/** No hurt capsule reaches farther from the hips, not even that of a tracked arm stretched overhead. */
export const BODY_EXTENT_METRES = 2;

/** A keyed body that is in no vehicle reaches only as far as its bones do. */
export function bodyExtentOf(world: World, fighter: Fighter): number {
  if (fighter.intent.vr || isRiding(fighter)) return BODY_EXTENT_METRES;
  const { build } = specOf(world, fighter);
  const arm = build.spine + build.shoulderHalfWidth + build.upperArm + build.forearm / 2;
  const leg = build.hipHalfWidth + build.thigh + build.shin;
  return Math.max(Math.max(arm, leg) + build.limbRadius, build.spine + build.neck + build.headRadius);
}

const body = createMovingCapsule();
const touch = vec3();

/** The earliest touch that `touches` found. */
export const first = { moment: NEVER, bone: 'torso' as Bone, point: vec3() };

export function touches(part: MovingCapsule, { from, to }: Motion, build: Build, bones: readonly Bone[]): boolean {
  first.moment = NEVER;
  for (const bone of bones) {
    const moment = firstTouch(touch, part, sweepBone(body, from, to, build, bone));
    if (moment >= first.moment) continue;
    first.moment = moment;
    first.bone = bone;
    copy(first.point, touch);
  }
  return first.moment !== NEVER;
}
