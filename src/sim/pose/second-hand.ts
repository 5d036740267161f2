// Puts the off hand of a keyed body on the haft, so that the keys of a two-handed weapon need only place the main one.

import { otherSide, type Side } from '../intent.ts';
import { copyQuat, frontOf, mixQuat } from '../math/quat.ts';
import { clamp } from '../math/scalar.ts';
import {
  add,
  addScaled,
  areWithin,
  copy,
  dot,
  length,
  mix,
  normalize,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import type { Offence } from '../specs.ts';
import type { Bones } from './ik.ts';
import type { Pose } from './pose.ts';
import { Channel } from './rig.ts';

const haft = vec3();
const offset = vec3();
const centre = vec3();
const axis = vec3();
const middle = vec3();
const grip = vec3();

/** Moves `point` by the least that brings it within an arm of both `a` and `b`. It starts within reach of `a`. */
function keepWithinBoth(point: Vec3, a: Vec3, b: Vec3, { upper, lower }: Bones): void {
  const metres = upper + lower;
  const { x, y, z } = subtract(offset, point, b);
  const span = Math.sqrt(x * x + y * y + z * z);
  if (span <= metres) return;
  const share = metres / span;
  set(middle, b.x + x * share, b.y + y * share, b.z + z * share);
  if (areWithin(middle, a, metres)) copy(point, middle);
  else keepOnCircle(point, a, b, metres);
}

/** With both arms straight, the hands can only be on a circle. */
function keepOnCircle(point: Vec3, a: Vec3, b: Vec3, metres: number): void {
  const half = length(subtract(axis, b, a)) / 2;
  normalize(axis, axis);
  subtract(offset, point, mix(middle, a, b, 0.5));
  normalize(offset, addScaled(offset, offset, axis, -dot(offset, axis)));
  addScaled(point, middle, offset, Math.sqrt(Math.max(0, metres * metres - half * half)));
}

/**
 * The hand slides along the haft to stay on it. If that is not enough, it draws the whole weapon in. As `letGo` nears 1,
 * both hands go back to where their own keys put them.
 */
export function placeSecondHand(
  pose: Pose,
  mainSide: Side,
  { restMetres, slidMetres }: NonNullable<Offence['secondHand']>,
  arm: Bones,
  rig: readonly number[],
): void {
  const armMetres = arm.upper + arm.lower;
  const letGo = rig[Channel.letGo];
  if (letGo === 1) return;
  const main = pose.arms[mainSide];
  const second = pose.arms[otherSide(mainSide)];
  frontOf(haft, pose.held[mainSide].rotation);
  const { x, y, z } = subtract(offset, second.root, main.end);
  const nearest = x * haft.x + y * haft.y + z * haft.z;
  const slack = Math.sqrt(Math.max(0, armMetres * armMetres - (x * x + y * y + z * z) + nearest * nearest));
  const inReach = clamp(restMetres, nearest - slack, nearest + slack);
  const along = clamp(inReach, Math.min(restMetres, slidMetres), Math.max(restMetres, slidMetres));

  set(haft, haft.x * along, haft.y * along, haft.z * along);
  subtract(centre, second.root, haft);
  keepWithinBoth(copy(grip, main.end), main.root, centre, arm);
  add(centre, grip, haft);
  const { rotation } = pose.held[otherSide(mainSide)];
  if (letGo === 0) {
    copy(main.end, grip);
    copy(second.end, centre);
    copyQuat(rotation, pose.held[mainSide].rotation);
  } else {
    mix(main.end, grip, main.end, letGo);
    mix(second.end, centre, second.end, letGo);
    mixQuat(rotation, pose.held[mainSide].rotation, rotation, letGo);
  }
}
