// Puts the off hand of a keyed body on the haft, so that the keys of a two-handed weapon need only place the main one.

import { otherSide, type Side } from '../intent.ts';
import { copyQuat, frontOf, mixQuat } from '../math/quat.ts';
import { add, copy, cross, mix, normalize, set, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Offence, Rig } from '../specs.ts';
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
function keepWithinBoth(point: Vec3, a: Vec3, b: Vec3, arm: Bones): void {
  const metres = arm.upper + arm.lower;
  const { x, y, z } = subtract(offset, point, b);
  const span = Math.sqrt(x * x + y * y + z * z);
  if (span <= metres) return;
  const share = metres / span;
  set(middle, b.x + x * share, b.y + y * share, b.z + z * share);
  subtract(axis, middle, a);
  if (axis.x * axis.x + axis.y * axis.y + axis.z * axis.z <= metres * metres) copy(point, middle);
  else keepOnCircle(point, a, b, arm);
}

/** With both arms straight, the hands can only be on a circle. */
function keepOnCircle(point: Vec3, a: Vec3, b: Vec3, { upper, lower }: Bones): void {
  const { x, y, z } = subtract(axis, b, a);
  const radius = Math.sqrt(Math.max(0, (upper + lower) * (upper + lower) - (x * x + y * y + z * z) / 4));
  subtract(offset, point, mix(middle, a, b, 0.5));
  // What is left of the offset at right angles to the axis.
  normalize(offset, cross(offset, cross(offset, axis, offset), axis));
  set(point, middle.x + offset.x * radius, middle.y + offset.y * radius, middle.z + offset.z * radius);
}

type SecondHand = NonNullable<Offence['secondHand']>;

/** Stretches `haft` from the main hand to where the second can hold it. `offset` leads to the second's shoulder. */
function slideIntoReach({ restMetres, slidMetres }: SecondHand, { upper, lower }: Bones): void {
  const armMetres = upper + lower;
  const { x, y, z } = offset;
  const nearest = x * haft.x + y * haft.y + z * haft.z;
  const slack = Math.sqrt(Math.max(0, armMetres * armMetres - (x * x + y * y + z * z) + nearest * nearest));
  // `clamp` may give back a number of the content's as it is stored, and V8 then allocates the other outcomes too.
  const inReach = Math.max(nearest - slack, Math.min(nearest + slack, restMetres));
  const along = Math.max(Math.min(restMetres, slidMetres), Math.min(Math.max(restMetres, slidMetres), inReach));
  haft.x *= along;
  haft.y *= along;
  haft.z *= along;
}

function loosen({ arms, held }: Pose, mainSide: Side, rig: Rig): void {
  const letGo = rig[Channel.letGo];
  const side = otherSide(mainSide);
  mix(arms[mainSide].end, grip, arms[mainSide].end, letGo);
  mix(arms[side].end, centre, arms[side].end, letGo);
  mixQuat(held[side].rotation, held[mainSide].rotation, held[side].rotation, letGo);
}

/**
 * The hand slides along the haft to stay on it. If that is not enough, it draws the whole weapon in. As `letGo` nears 1,
 * both hands go back to where their own keys put them.
 */
export function placeSecondHand(pose: Pose, mainSide: Side, hold: SecondHand, arm: Bones, rig: Rig): void {
  if (rig[Channel.letGo] === 1) return;
  const main = pose.arms[mainSide];
  const second = pose.arms[otherSide(mainSide)];
  frontOf(haft, pose.held[mainSide].rotation);
  subtract(offset, second.root, main.end);
  slideIntoReach(hold, arm);
  subtract(centre, second.root, haft);
  keepWithinBoth(copy(grip, main.end), main.root, centre, arm);
  add(centre, grip, haft);
  if (rig[Channel.letGo] === 0) {
    copy(main.end, grip);
    copy(second.end, centre);
    copyQuat(pose.held[otherSide(mainSide)].rotation, pose.held[mainSide].rotation);
  } else {
    loosen(pose, mainSide, rig);
  }
}
