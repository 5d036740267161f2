// Moves a weapon towards a place in steps too short to tunnel, and after each pushes it out of whatever it has entered.
// As in position-based dynamics, a push is shared between turning and moving, so the weapon slides without friction.
import { createPenetration, intoCapsule, intoSolid } from '../math/penetration.ts';
import { copyQuat, invert, mixQuat, multiply, normalizeQuat, quat, rotate, setQuat } from '../math/quat.ts';
import { inverseLerp, lerp } from '../math/scalar.ts';
import { DEGREE } from '../math/trig.ts';
import { add, addScaled, copy, cross, dot, length, mix, scale, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Material, Piece, WeaponSpec } from '../specs.ts';
import { type Obstacles, solidRadiusOf } from './obstacles.ts';
import { angleBetween, type Placing, travelOf } from './steel.ts';

/** Less than two of the thinnest weapons' radii together. */
const STEP_METRES = 0.035;
const MAX_STEPS = 32;
const PUSHES_PER_STEP = 6;
/** A weapon may be this deep in something. A push leaves it a little clear, so that rounding does not push the other. */
const RESTING_METRES = 0.002;
const CLEARANCE_METRES = 0.005;

/** How readily a push turns the weapon, for each square metre of lever. The wrist stiffens, and then the fist parts. */
const TURNING = { loose: 60, stiff: 1, fromRadians: 30 * DEGREE, toRadians: 55 * DEGREE } as const;

/** The last thing that the weapon was pushed out of. */
export interface Press {
  material: Material | 'nothing';
  isArena: boolean;
  /** On the weapon's surface. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** How deep the weapon is in anything. Below 0, it is the gap to what is nearest. */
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

/** Moves `placing`, while the obstacles go from the moment `since` to the end of the tick. Returns whether it was pushed. */
export function slide(placing: Placing, press: Press, to: Placing, around: Surroundings, since: number): boolean {
  const { weapon, obstacles, hand } = around;
  const theirMetres = Math.max(0, ...obstacles.capsules.map(({ travelMetres }) => travelMetres)) * (1 - since);
  const metres = Math.max(STEP_METRES, travelOf(placing, to, weapon.extentMetres) + theirMetres);
  const { position, rotation } = placing;
  subtract(_stride, to.position, position);
  copyQuat(_last, copyQuat(_start, rotation));
  let pushed = false;
  press.depth = 0;
  for (let t = 0; t < 1; ) {
    // Across a gap it can go as far as the gap is wide.
    const step = Math.min(1 - t, Math.max(1 / MAX_STEPS, (STEP_METRES + Math.max(0, -press.depth)) / metres));
    t = step === 1 - t ? 1 : t + step;
    mixQuat(_next, _start, to.rotation, t);
    multiply(rotation, multiply(_turn, _next, invert(_last, _last)), rotation);
    copyQuat(_last, _next);
    addScaled(position, position, _stride, step);
    for (let pushes = 0; findDeepest(press, placing, around, lerp(since, 1, t)) && pushes < PUSHES_PER_STEP; pushes++) {
      pushOut(placing, press, hand);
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
    if (_penetration.depth <= press.depth) return;
    press.depth = _penetration.depth;
    if (press.depth <= RESTING_METRES) return;
    Object.assign(press, { material, isArena });
    addScaled(press.point, _penetration.point, copy(press.normal, _penetration.normal), -radius);
  };
  press.depth = Number.NEGATIVE_INFINITY;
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
  return press.depth > RESTING_METRES;
}

function pushOut({ position, rotation }: Placing, { point, normal, depth }: Press, hand: Placing): void {
  const { loose, stiff, fromRadians, toRadians } = TURNING;
  const turning = lerp(loose, stiff, inverseLerp(angleBetween(rotation, hand.rotation), fromRadians, toRadians));
  cross(_lever, subtract(_lever, point, position), normal);
  const push = (depth + CLEARANCE_METRES) / (1 + turning * dot(_lever, _lever));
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
