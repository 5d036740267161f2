// Moves a weapon towards a place in steps too short to tunnel, and after each pushes it out of whatever it has entered.
// As in position-based dynamics, a push is shared between turning and moving, so the weapon slides without friction.
import { createPenetration, intoCapsule, intoSolid } from '../math/penetration.ts';
import { copyQuat, invert, mixQuat, multiply, normalizeQuat, type Quat, quat, rotate, setQuat } from '../math/quat.ts';
import { clamp, inverseLerp, lerp } from '../math/scalar.ts';
import { DEGREE } from '../math/trig.ts';
import {
  add,
  addScaled,
  copy,
  cross,
  distance,
  dot,
  length,
  mix,
  scale,
  subtract,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import type { Material, Piece, WeaponSpec } from '../specs.ts';
import { type Obstacles, solidRadiusOf } from './obstacles.ts';
import type { Placing } from './steel.ts';

/** Less than two of the thinnest weapons' radii together. */
const STEP_METRES = 0.035;
const MAX_STEPS = 32;
const PUSHES_PER_STEP = 6;
const RESTING_METRES = 0.002;

/** How readily a push turns the weapon, for each square metre of lever. The wrist stiffens, and then the fist parts. */
const TURNING = { loose: 60, stiff: 1, fromRadians: 30 * DEGREE, toRadians: 55 * DEGREE } as const;

/** The last thing that the weapon was pushed out of. */
export interface Press {
  material: Material | 'nothing';
  isArena: boolean;
  /** On the weapon's surface. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** How deep the weapon still is in anything, where it ends up. */
  depth: number;
}

export const createPress = (): Press => ({
  material: 'nothing',
  isArena: false,
  point: vec3(),
  normal: vec3(),
  depth: 0,
});

/** All that stays the same while one weapon is moved. */
export interface Surroundings {
  readonly weapon: WeaponSpec;
  readonly hand: Placing;
  readonly obstacles: Obstacles;
  readonly pieces: readonly Piece[];
}

const _a = vec3();
const _b = vec3();
const _otherA = vec3();
const _otherB = vec3();
const _lever = vec3();
const _stride = vec3();
const _start = quat();
const _last = quat();
const _next = quat();
const _turn = quat();
const _penetration = createPenetration();

/** About the angle between two rotations, for those of under a right angle. */
function angleBetween(p: Quat, q: Quat): number {
  const alike = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w;
  return 2 * Math.sqrt(Math.max(0, 2 - 2 * Math.abs(alike)));
}

/** The farthest that any of a weapon moves between two places, up to this far from the fist. */
export const travelOf = (from: Placing, to: Placing, metres: number): number =>
  distance(from.position, to.position) + angleBetween(from.rotation, to.rotation) * metres;

/** Moves `placing`, while the obstacles go from the moment `since` to the end of the tick. Returns whether it was pushed. */
export function slide(placing: Placing, press: Press, to: Placing, around: Surroundings, since: number): boolean {
  const metres = travelOf(placing, to, around.weapon.extentMetres) + around.obstacles.travelMetres * (1 - since);
  const steps = clamp(Math.ceil(metres / STEP_METRES), 1, MAX_STEPS);
  const { position, rotation } = placing;
  scale(_stride, subtract(_stride, to.position, position), 1 / steps);
  copyQuat(_last, copyQuat(_start, rotation));
  let pushed = false;
  for (let step = 1; step <= steps; step++) {
    mixQuat(_next, _start, to.rotation, step / steps);
    multiply(rotation, multiply(_turn, _next, invert(_last, _last)), rotation);
    copyQuat(_last, _next);
    add(position, position, _stride);
    const moment = lerp(since, 1, step / steps);
    for (let pushes = 0; findDeepest(press, placing, around, moment) && pushes < PUSHES_PER_STEP; pushes++) {
      pushOut(placing, press, around.hand);
      pushed = true;
    }
  }
  return pushed;
}

/** Leaves the rest of `press` as it was, if the weapon is in nothing. */
export function findDeepest(
  press: Press,
  { position, rotation }: Placing,
  around: Surroundings,
  moment: number,
): boolean {
  const keepDeeper = (radius: number, material: Material, isArena: boolean): void => {
    if (_penetration.depth <= Math.max(RESTING_METRES, press.depth)) return;
    Object.assign(press, { depth: _penetration.depth, material, isArena });
    addScaled(press.point, _penetration.point, copy(press.normal, _penetration.normal), -radius);
  };
  press.depth = 0;
  for (const part of around.weapon.guards) {
    const radius = solidRadiusOf(part);
    add(_a, position, rotate(_a, part.a, rotation));
    add(_b, position, rotate(_b, part.b, rotation));
    for (const { planes, piece } of around.obstacles.solids) {
      intoSolid(_penetration, _a, _b, radius, planes);
      keepDeeper(radius, around.pieces[piece].material, true);
    }
    for (const { from, to, material } of around.obstacles.capsules) {
      mix(_otherA, from.a, to.a, moment);
      mix(_otherB, from.b, to.b, moment);
      intoCapsule(_penetration, _a, _b, _otherA, _otherB, radius + solidRadiusOf(to));
      keepDeeper(radius, material, false);
    }
  }
  return press.depth > 0;
}

function pushOut({ position, rotation }: Placing, { point, normal, depth }: Press, hand: Placing): void {
  const { loose, stiff, fromRadians, toRadians } = TURNING;
  const turning = lerp(loose, stiff, inverseLerp(angleBetween(rotation, hand.rotation), fromRadians, toRadians));
  cross(_lever, subtract(_lever, point, position), normal);
  const push = depth / (1 + turning * dot(_lever, _lever));
  addScaled(position, position, normal, push);
  scale(_lever, _lever, (push * turning) / 2);
  normalizeQuat(rotation, multiply(rotation, setQuat(_turn, _lever.x, _lever.y, _lever.z, 1), rotation));
}

/** How fast the point of the weapon that is now at `press` has moved into the surface there, and along it, in metres a tick. */
export function speedsAt({ point, normal }: Press, from: Placing, to: Placing, now: Placing): [number, number] {
  rotate(_lever, subtract(_lever, point, now.position), invert(_turn, now.rotation));
  add(_a, from.position, rotate(_a, _lever, from.rotation));
  add(_b, to.position, rotate(_b, _lever, to.rotation));
  return [-dot(subtract(_b, _b, _a), normal), length(cross(_a, subtract(_a, point, _a), normal))];
}
