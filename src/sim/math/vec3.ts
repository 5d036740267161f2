// Results go into `out`, which may also be an input.
import { hypot, lerp } from './scalar.ts';
import { atan2, sinCos } from './trig.ts';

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

export const mix = (out: Vec3, a: Vec3, b: Vec3, t: number): Vec3 =>
  set(out, lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.z, b.z, t));

export const cross = (out: Vec3, a: Vec3, b: Vec3): Vec3 =>
  set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = ({ x, y, z }: Vec3): number => Math.sqrt(x * x + y * y + z * z);

function distanceSquared(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z;
}

export const distance = (a: Vec3, b: Vec3): number => Math.sqrt(distanceSquared(a, b));
export const areWithin = (a: Vec3, b: Vec3, metres: number): boolean => distanceSquared(a, b) <= metres * metres;

/** The distance as seen from above. */
export const levelDistance = (a: Vec3, b: Vec3): number => hypot(a.x - b.x, a.z - b.z);

/** A zero vector stays zero. */
export function normalize(out: Vec3, v: Vec3): Vec3 {
  const size = length(v);
  return scale(out, v, size > 0 ? 1 / size : 0);
}

/** Turns `v` about +Y, so that -Z comes to look along `yaw`. */
export function turn(out: Vec3, v: Vec3, yaw: number): Vec3 {
  const { sin, cos } = sinCos(yaw);
  return set(out, v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin);
}

/** As `turn`, by the yaw of `front`, which is level and 1 long. */
export const turnAlong = (out: Vec3, { x, y, z }: Vec3, front: Vec3): Vec3 =>
  set(out, -x * front.z - z * front.x, y, x * front.x - z * front.z);

/** Undoes `turnAlong`. */
export const turnBack = (out: Vec3, { x, y, z }: Vec3, front: Vec3): Vec3 =>
  set(out, z * front.x - x * front.z, y, -z * front.z - x * front.x);

/** The unit vector that a yaw and a pitch look along. */
export function heading(out: Vec3, yaw: number, pitch = 0): Vec3 {
  const { sin, cos } = sinCos(yaw);
  if (pitch === 0) return set(out, -sin, 0, -cos);
  const tilt = sinCos(pitch);
  return set(out, -sin * tilt.cos, tilt.sin, -cos * tilt.cos);
}

export const yawTowards = (from: Vec3, to: Vec3): number => atan2(from.x - to.x, from.z - to.z);

/** Whether `to` lies, as seen from above, within the angle of this cosine either side of `front`. */
export function liesAhead(from: Vec3, front: Vec3, to: Vec3, cosine: number): boolean {
  const x = to.x - from.x;
  const z = to.z - from.z;
  return x * front.x + z * front.z >= cosine * hypot(x, z);
}
