// Engines disagree on the last bits of Math.sin and its kin, and one such bit would desync two copies of a match.
// These use only operations that IEEE 754 defines exactly, and are good to about 1e-9.
import { clamp } from './scalar.ts';

export const PI = Math.PI;
export const TURN = 2 * PI;
export const DEGREE = PI / 180;

/** The same direction, from -π up to but not including π. */
export const wrapAngle = (radians: number): number => radians - TURN * Math.floor(radians / TURN + 0.5);

/** Turns by the shorter way round, and by no more than `most`. */
export const turnTowards = (from: number, to: number, most: number): number =>
  from + Math.max(-most, Math.min(most, wrapAngle(to - from)));

/** The Taylor series of the sine, for -π/2 to π/2. */
function sineSeries(x: number): number {
  const xx = x * x;
  const tail = 1 / 362880 - xx * (1 / 39916800 - xx * (1 / 6227020800));
  return x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * tail))));
}

export function sinCos(radians: number): { sin: number; cos: number } {
  const halfTurns = Math.floor(radians / PI + 0.5);
  const sign = 1 - 2 * (halfTurns & 1);
  const rest = radians - halfTurns * PI;
  // Adding 0 turns -0 into 0.
  return { sin: 0 + sign * sineSeries(rest), cos: 0 + sign * sineSeries(PI / 2 - Math.abs(rest)) };
}

export const sin = (radians: number): number => sinCos(radians).sin;
export const cos = (radians: number): number => sinCos(radians).cos;

export function atan2(y: number, x: number): number {
  const up = Math.abs(y);
  const across = Math.abs(x);
  // Halving an angle of up to 45° twice brings it to where a short series is enough.
  const tangent = up > across ? across / up : across === 0 ? 0 : up / across;
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const t = half / (1 + Math.sqrt(1 + half * half));
  const tt = t * t;
  const least = 4 * t * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt * (1 / 9 - tt / 11)))));
  const acute = up > across ? PI / 2 - least : least;
  const upper = x < 0 ? PI - acute : acute;
  return y < 0 ? -upper : upper;
}

export function acos(cosine: number): number {
  const x = clamp(cosine, -1, 1);
  return atan2(Math.sqrt(1 - x * x), x);
}

/** The yaw that looks along a level direction: 0 is -Z, and +X is -90°. */
export const yawOf = (dx: number, dz: number): number => atan2(-dx, -dz);

/** The short way round. */
export const mixAngles = (from: number, to: number, t: number): number => wrapAngle(from + wrapAngle(to - from) * t);
