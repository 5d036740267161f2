import type { Bone } from '../events.ts';
import { createMovingCapsule, firstTouch, type MovingCapsule, NEVER } from '../math/sweep.ts';
import { copy, vec3 } from '../math/vec3.ts';
import { sweepBone } from '../pose/capsules.ts';
import type { Build } from '../specs.ts';
import type { Motion } from './sight.ts';

/** No hurt capsule reaches farther from the hips, not even that of a tracked arm stretched overhead. */
export const BODY_EXTENT_METRES = 2;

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
