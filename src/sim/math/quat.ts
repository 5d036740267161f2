import { sinCos, yawOf } from './trig.ts';
import { set, type Vec3, vec3 } from './vec3.ts';

export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

export const quat = (x = 0, y = 0, z = 0, w = 1): Quat => ({ x, y, z, w });

export function setQuat(out: Quat, x: number, y: number, z: number, w: number): Quat {
  out.x = x;
  out.y = y;
  out.z = z;
  out.w = w;
  return out;
}

export const copyQuat = (out: Quat, q: Quat): Quat => setQuat(out, q.x, q.y, q.z, q.w);

/** A quaternion of no length becomes the identity. */
export function normalizeQuat(out: Quat, q: Quat): Quat {
  const size = Math.sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  return size > 0 ? setQuat(out, q.x / size, q.y / size, q.z / size, q.w / size) : setQuat(out, 0, 0, 0, 1);
}

/** The rotation `b`, followed by `a`. */
export const multiply = (out: Quat, a: Quat, b: Quat): Quat =>
  setQuat(
    out,
    a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  );

/** The opposite turn to that of a unit quaternion. */
export const invert = (out: Quat, q: Quat): Quat => setQuat(out, -q.x, -q.y, -q.z, q.w);

/** A roll about Z, then a pitch up about X, then a yaw to the left about Y. */
export function fromAngles(out: Quat, yaw: number, pitch = 0, roll = 0): Quat {
  const { sin: sy, cos: cy } = sinCos(yaw / 2);
  if (pitch === 0 && roll === 0) return setQuat(out, 0, sy, 0, cy);
  const { sin: sp, cos: cp } = sinCos(pitch / 2);
  const { sin: sr, cos: cr } = sinCos(roll / 2);
  return setQuat(
    out,
    cy * sp * cr + sy * cp * sr,
    sy * cp * cr - cy * sp * sr,
    cy * cp * sr - sy * sp * cr,
    cy * cp * cr + sy * sp * sr,
  );
}

/** Blends by the shorter way round. */
export function mixQuat(out: Quat, a: Quat, b: Quat, t: number): Quat {
  const ofA = 1 - t;
  const ofB = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0 ? -t : t;
  setQuat(out, a.x * ofA + b.x * ofB, a.y * ofA + b.y * ofB, a.z * ofA + b.z * ofB, a.w * ofA + b.w * ofB);
  return normalizeQuat(out, out);
}

export function rotate(out: Vec3, v: Vec3, q: Quat): Vec3 {
  const x = 2 * (q.y * v.z - q.z * v.y);
  const y = 2 * (q.z * v.x - q.x * v.z);
  const z = 2 * (q.x * v.y - q.y * v.x);
  return set(
    out,
    v.x + q.w * x + q.y * z - q.z * y,
    v.y + q.w * y + q.z * x - q.x * z,
    v.z + q.w * z + q.x * y - q.y * x,
  );
}

const FRONT = vec3(0, 0, -1);
const UP = vec3(0, 1, 0);

/** Where -Z points: the line of sight of a head, or the blade of a grip. */
export const frontOf = (out: Vec3, q: Quat): Vec3 => rotate(out, FRONT, q);

const _front = vec3();
const _crown = vec3();

/** The way a head faces. Looking straight down or up the line of sight has no yaw, so the top of the head supplies it. */
export function facingOf(q: Quat): number {
  frontOf(_front, q);
  rotate(_crown, UP, q);
  const tilt = -_front.y * Math.abs(_front.y);
  return yawOf(_front.x + _crown.x * tilt, _front.z + _crown.z * tilt);
}
