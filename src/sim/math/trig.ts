// Engines disagree on the last bits of Math.sin and its kin, and one such bit would part two copies of a match.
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

export function sin(radians: number): number {
  const wrapped = wrapAngle(radians);
  const x = wrapped > PI / 2 ? PI - wrapped : wrapped < -PI / 2 ? -PI - wrapped : wrapped;
  const xx = x * x;
  const tail = 1 / 362880 - xx * (1 / 39916800 - xx / 6227020800);
  return x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * tail))));
}

export const cos = (radians: number): number => sin(radians + PI / 2);

/** For tangents from 0 to 1. Halving the angle twice brings it to where a short series is enough. */
function atanOfRatio(tangent: number): number {
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const xx = x * x;
  return 4 * x * (1 - xx * (1 / 3 - xx * (1 / 5 - xx * (1 / 7 - xx * (1 / 9 - xx / 11)))));
}

export function atan2(y: number, x: number): number {
  const up = Math.abs(y);
  const across = Math.abs(x);
  if (up === 0 && across === 0) return 0;
  const acute = up > across ? PI / 2 - atanOfRatio(across / up) : atanOfRatio(up / across);
  const angle = x < 0 ? PI - acute : acute;
  return y < 0 ? -angle : angle;
}

export function acos(cosine: number): number {
  const x = clamp(cosine, -1, 1);
  return atan2(Math.sqrt(1 - x * x), x);
}

/** The yaw that looks along a level direction: 0 is -Z, and +X is -90°. */
export const yawOf = (dx: number, dz: number): number => atan2(-dx, -dz);
