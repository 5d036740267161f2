// Results go into `out`, which may also be an input, so that a tick allocates nothing.
import { hypot } from './scalar.ts';
import { cos, sin, yawOf } from './trig.ts';

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export const vec3 = (x = 0, y = 0, z = 0): Vec3 => ({ x, y, z });

export function set(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export const copy = (out: Vec3, v: Vec3): Vec3 => set(out, v.x, v.y, v.z);
export const add = (out: Vec3, a: Vec3, b: Vec3): Vec3 => set(out, a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (out: Vec3, a: Vec3, b: Vec3): Vec3 => set(out, a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = (out: Vec3, v: Vec3, by: number): Vec3 => set(out, v.x * by, v.y * by, v.z * by);

export const addScaled = (out: Vec3, a: Vec3, b: Vec3, by: number): Vec3 =>
  set(out, a.x + b.x * by, a.y + b.y * by, a.z + b.z * by);

export const mix = (out: Vec3, a: Vec3, b: Vec3, share: number): Vec3 =>
  set(out, a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share);

export const cross = (out: Vec3, a: Vec3, b: Vec3): Vec3 =>
  set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (v: Vec3): number => Math.sqrt(dot(v, v));

export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance as seen from above. */
export const levelDistance = (a: Vec3, b: Vec3): number => hypot(a.x - b.x, a.z - b.z);

/** A zero vector stays zero. */
export function normalize(out: Vec3, v: Vec3): Vec3 {
  const size = length(v);
  return scale(out, v, size > 0 ? 1 / size : 0);
}

/** Turns `v` about +Y, so that -Z comes to look along `yaw`. */
export function turn(out: Vec3, v: Vec3, yaw: number): Vec3 {
  const s = sin(yaw);
  const c = cos(yaw);
  return set(out, v.x * c + v.z * s, v.y, v.z * c - v.x * s);
}

/** The unit vector that a yaw and a pitch look along. */
export function heading(out: Vec3, yaw: number, pitch = 0): Vec3 {
  if (pitch === 0) return set(out, -sin(yaw), 0, -cos(yaw));
  const level = cos(pitch);
  return set(out, -sin(yaw) * level, sin(pitch), -cos(yaw) * level);
}

export const yawTowards = (from: Vec3, to: Vec3): number => yawOf(to.x - from.x, to.z - from.z);
