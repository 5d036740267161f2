// Results go into `out`, which may also be an input, so that a tick allocates nothing.
import { type Angles, createAngles, setAngles } from './angles.ts';
import { hypot } from './scalar.ts';
import { createResolved, measure, resolve, setRadians, setSides } from './trig.ts';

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

export function copy(out: Vec3, v: Vec3): Vec3 {
  out.x = v.x;
  out.y = v.y;
  out.z = v.z;
  return out;
}

export function add(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  out.x = a.x + b.x;
  out.y = a.y + b.y;
  out.z = a.z + b.z;
  return out;
}

export function subtract(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  out.x = a.x - b.x;
  out.y = a.y - b.y;
  out.z = a.z - b.z;
  return out;
}

export function scale(out: Vec3, v: Vec3, by: number): Vec3 {
  out.x = v.x * by;
  out.y = v.y * by;
  out.z = v.z * by;
  return out;
}

export function addScaled(out: Vec3, a: Vec3, b: Vec3, by: number): Vec3 {
  out.x = a.x + b.x * by;
  out.y = a.y + b.y * by;
  out.z = a.z + b.z * by;
  return out;
}

export function mix(out: Vec3, a: Vec3, b: Vec3, share: number): Vec3 {
  out.x = a.x + (b.x - a.x) * share;
  out.y = a.y + (b.y - a.y) * share;
  out.z = a.z + (b.z - a.z) * share;
  return out;
}

export const cross = (out: Vec3, a: Vec3, b: Vec3): Vec3 =>
  set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = ({ x, y, z }: Vec3): number => Math.sqrt(x * x + y * y + z * z);

export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return Math.sqrt(x * x + y * y + z * z);
}

export function areWithin(a: Vec3, b: Vec3, metres: number): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z <= metres * metres;
}

/** The distance as seen from above. */
export const levelDistance = (a: Vec3, b: Vec3): number => hypot(a.x - b.x, a.z - b.z);

/** A zero vector stays zero. */
export function normalize(out: Vec3, v: Vec3): Vec3 {
  const size = Math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
  const by = size > 0 ? 1 / size : 0;
  return set(out, v.x * by, v.y * by, v.z * by);
}

const angle = createResolved();

/** Turns `v` about +Y, so that -Z comes to look along `yaw`. */
export function turn(out: Vec3, v: Vec3, yaw: number): Vec3 {
  const { sin, cos } = resolve(setRadians(angle, yaw));
  return set(out, v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin);
}

/** As `turn`, by the yaw of `front`, which is level and 1 long. */
export const turnAlong = (out: Vec3, { x, y, z }: Vec3, front: Vec3): Vec3 =>
  set(out, -x * front.z - z * front.x, y, x * front.x - z * front.z);

/** Undoes `turnAlong`. */
export const turnBack = (out: Vec3, { x, y, z }: Vec3, front: Vec3): Vec3 =>
  set(out, z * front.x - x * front.z, y, -z * front.z - x * front.x);

/** The unit vector that a yaw and a pitch look along. */
export function lookAlong(out: Vec3, { yaw, pitch }: Angles): Vec3 {
  const { sin, cos } = resolve(setRadians(angle, yaw));
  if (pitch === 0) return set(out, -sin, 0, -cos);
  resolve(setRadians(angle, pitch));
  return set(out, -sin * angle.cos, angle.sin, -cos * angle.cos);
}

const angles = createAngles();

export const heading = (out: Vec3, yaw: number, pitch = 0): Vec3 => lookAlong(out, setAngles(angles, yaw, pitch, 0));

export const yawTowards = (from: Vec3, to: Vec3): number =>
  measure(setSides(angle, from.x - to.x, from.z - to.z)).radians;

/** Whether `to` lies, as seen from above, within the angle of this cosine either side of `front`. */
export function liesAhead(from: Vec3, front: Vec3, to: Vec3, cosine: number): boolean {
  const x = to.x - from.x;
  const z = to.z - from.z;
  return x * front.x + z * front.z >= cosine * hypot(x, z);
}
