// Engines disagree on the last bits of Math.sin and its kin, and one such bit would part two copies of a match.
// These use only operations that IEEE 754 defines exactly, and are good to about 1e-9.
import { laidOutApart } from './layout.ts';
import { clamp } from './scalar.ts';

const abs = Math.abs;
const floor = Math.floor;
const sqrt = Math.sqrt;

export const PI = Math.PI;
export const TURN = 2 * PI;
export const DEGREE = PI / 180;

/** The same direction, from -π up to but not including π. */
export const wrapAngle = (radians: number): number => radians - TURN * floor(radians / TURN + 0.5);

/** Turns by the shorter way round, and by no more than `most`. */
export const turnTowards = (from: number, to: number, most: number): number =>
  from + Math.max(-most, Math.min(most, wrapAngle(to - from)));

/** An angle with its sine and cosine. */
export interface Resolved {
  radians: number;
  sin: number;
  cos: number;
}

export const createResolved = laidOutApart<Resolved>(() => ({ radians: 0, sin: 0, cos: 1 }));

export function setRadians(out: Resolved, radians: number): Resolved {
  out.radians = radians;
  return out;
}

/** Fills in the sine and the cosine. The series is written twice, since a call could allocate. */
export function resolve(angle: Resolved): Resolved {
  const halfTurns = floor(angle.radians / PI + 0.5);
  const sign = 1 - 2 * (halfTurns & 1);
  const s = angle.radians - halfTurns * PI;
  const c = PI / 2 - abs(s);
  const ss = s * s;
  const cc = c * c;
  const sTail = 1 / 362880 - ss * (1 / 39916800 - ss * (1 / 6227020800));
  const cTail = 1 / 362880 - cc * (1 / 39916800 - cc * (1 / 6227020800));
  // Adding 0 turns -0 into 0.
  angle.sin = 0 + sign * s * (1 - ss * (1 / 6 - ss * (1 / 120 - ss * (1 / 5040 - ss * sTail))));
  angle.cos = 0 + sign * c * (1 - cc * (1 / 6 - cc * (1 / 120 - cc * (1 / 5040 - cc * cTail))));
  return angle;
}

const single = createResolved();

export const sin = (radians: number): number => resolve(setRadians(single, radians)).sin;
export const cos = (radians: number): number => resolve(setRadians(single, radians)).cos;

export function setSides(out: Resolved, sin: number, cos: number): Resolved {
  out.sin = sin;
  out.cos = cos;
  return out;
}

/** Fills in the angle from its sine and cosine, or from any two sides in their ratio. */
export function measure(angle: Resolved): Resolved {
  const up = abs(angle.sin);
  const across = abs(angle.cos);
  // Halving an angle of up to 45° twice brings it to where a short series is enough.
  const tangent = up > across ? across / up : across === 0 ? 0 : up / across;
  const half = tangent / (1 + sqrt(1 + tangent * tangent));
  const t = half / (1 + sqrt(1 + half * half));
  const tt = t * t;
  const least = 4 * t * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt * (1 / 9 - tt / 11)))));
  const acute = up > across ? PI / 2 - least : least;
  const upper = angle.cos < 0 ? PI - acute : acute;
  angle.radians = angle.sin < 0 ? -upper : upper;
  return angle;
}

export const atan2 = (y: number, x: number): number => measure(setSides(single, y, x)).radians;

export function acos(cosine: number): number {
  const x = clamp(cosine, -1, 1);
  return atan2(sqrt(1 - x * x), x);
}

/** The yaw that looks along a level direction: 0 is -Z, and +X is -90°. */
export const yawOf = (dx: number, dz: number): number => atan2(-dx, -dz);
