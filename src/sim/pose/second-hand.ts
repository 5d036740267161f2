// Puts the off hand of a keyed body on the haft, so that the keys of a two-handed weapon need only place the main one.

import { otherSide, type Side } from '../intent.ts';
import { frontOf, mixQuat } from '../math/quat.ts';
import { clamp } from '../math/scalar.ts';
import {
  add,
  addScaled,
  areWithin,
  copy,
  cross,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import type { Offence, Rig } from '../specs.ts';
import type { Pose } from './pose.ts';
import { Channel } from './rig.ts';

const _haft = vec3();
const _offset = vec3();
const _centre = vec3();
const _axis = vec3();
const _middle = vec3();
const _grip = vec3();

/** Moves `point` by the least that brings it within an arm of both `a` and `b`. It starts within reach of `a`. */
function keepWithinBoth(point: Vec3, a: Vec3, b: Vec3, armMetres: number): void {
  const span = length(subtract(_offset, point, b));
  if (span <= armMetres) return;
  addScaled(_middle, b, _offset, armMetres / span);
  if (areWithin(_middle, a, armMetres)) copy(point, _middle);
  else keepOnCircle(point, a, b, armMetres);
}

/** With both arms straight, the hands can only be on a circle. */
function keepOnCircle(point: Vec3, a: Vec3, b: Vec3, armMetres: number): void {
  subtract(_axis, b, a);
  const radius = Math.sqrt(Math.max(0, armMetres * armMetres - dot(_axis, _axis) / 4));
  subtract(_offset, point, mix(_middle, a, b, 0.5));
  // What is left of the offset at right angles to the axis.
  normalize(_offset, cross(_offset, cross(_offset, _axis, _offset), _axis));
  addScaled(point, _middle, _offset, radius);
}

type SecondHand = NonNullable<Offence['secondHand']>;

/** How far along the haft's `direction` the second hand can hold it. `shoulder` is that hand's, from the main hand. */
function holdMetresOf(
  { restMetres, slidMetres }: SecondHand,
  direction: Vec3,
  shoulder: Vec3,
  armMetres: number,
): number {
  const nearest = dot(shoulder, direction);
  const slack = Math.sqrt(Math.max(0, armMetres * armMetres - dot(shoulder, shoulder) + nearest * nearest));
  const inReach = clamp(restMetres, nearest - slack, nearest + slack);
  return clamp(inReach, Math.min(restMetres, slidMetres), Math.max(restMetres, slidMetres));
}

/**
 * The hand slides along the haft to stay on it. If that is not enough, it draws the whole weapon in. As `letGo` nears 1,
 * both hands go back to where their own keys put them.
 */
export function placeSecondHand(
  { arms, held }: Pose,
  mainSide: Side,
  hold: SecondHand,
  armMetres: number,
  rig: Rig,
): void {
  const letGo = rig[Channel.letGo];
  if (letGo === 1) return;
  const side = otherSide(mainSide);
  const main = arms[mainSide];
  const second = arms[side];
  frontOf(_haft, held[mainSide].rotation);
  scale(_haft, _haft, holdMetresOf(hold, _haft, subtract(_offset, second.root, main.end), armMetres));
  keepWithinBoth(copy(_grip, main.end), main.root, subtract(_centre, second.root, _haft), armMetres);
  mix(main.end, _grip, main.end, letGo);
  mix(second.end, add(_centre, _grip, _haft), second.end, letGo);
  mixQuat(held[side].rotation, held[mainSide].rotation, held[side].rotation, letGo);
}
