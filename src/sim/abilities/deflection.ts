// A real arm against an ability: a weapon or shield in its way blocks it, and one that strikes at it parries.

import { impactOf } from '../combat/pending.ts';
import { SIDES } from '../intent.ts';
import { nearestPoints } from '../math/sweep.ts';
import { addScaled, copy, heading, vec3 } from '../math/vec3.ts';
import { createCapsule, heldCapsule } from '../pose/capsules.ts';
import { readPose } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import { type PendingHit, type World, weaponOf } from '../state/world.ts';

/** A guard is tested against the last arm's length of the effect's path, and must be this near to it. */
const FROM_METRES = 1.1;
const MARGIN_METRES = 0.1;
/** A projectile crosses that in a few ticks. A guard that was in the way on any of them counts. */
const CROSSING_TICKS = 4;

const _pose = createPose();
const _guard = createCapsule();
const _from = vec3();
const _way = vec3();
const _onWay = vec3();
const _onGuard = vec3();

export function deflect(world: World, hit: PendingHit, defender: Fighter): 'parry' | 'block' | 'hit' {
  const { blockable, parryable } = impactOf(world, hit);
  let verdict: 'block' | 'hit' = 'hit';
  heading(_way, hit.yaw);
  addScaled(_from, hit.point, _way, -FROM_METRES);
  for (let ago = 0; ago < CROSSING_TICKS; ago++) {
    readPose(_pose, world.poses, defender.id, world.tick - ago);
    for (const side of SIDES) {
      const { state, parrying } = _pose.held[side];
      const parries = parryable && parrying;
      if (!_pose.present || state === 'ghost' || !(parries || (blockable && verdict === 'hit'))) continue;
      for (const part of weaponOf(world, defender, side).guards) {
        const { a, b, radius } = heldCapsule(_guard, _pose, side, part);
        if (nearestPoints(_onWay, _onGuard, _from, hit.point, a, b) > radius + MARGIN_METRES) continue;
        hit.guardHand = side;
        copy(hit.point, _onGuard);
        if (parries) return 'parry';
        verdict = 'block';
      }
    }
  }
  return verdict;
}
