// Three's own methods for these would be handed records of too many layouts to stay fast.
import type { Matrix4 } from 'three';
import { normalizeQuat, type Quat, setQuat } from '../../sim/math/quat.ts';
import { cross, dot, type Vec3, vec3 } from '../../sim/math/vec3.ts';

const _axis = vec3();

export function placeAt(out: Matrix4, position: Vec3, { x, y, z, w }: Quat): Matrix4 {
  const twice = 2 / (x * x + y * y + z * z + w * w || 1);
  const m = out.elements;
  m[0] = 1 - twice * (y * y + z * z);
  m[1] = twice * (x * y + w * z);
  m[2] = twice * (x * z - w * y);
  m[4] = twice * (x * y - w * z);
  m[5] = 1 - twice * (x * x + z * z);
  m[6] = twice * (y * z + w * x);
  m[8] = twice * (x * z + w * y);
  m[9] = twice * (y * z - w * x);
  m[10] = 1 - twice * (x * x + y * y);
  m[12] = position.x;
  m[13] = position.y;
  m[14] = position.z;
  return out;
}

/** The three axes are of length 1, and square to each other. */
export function placeAxes({ elements: m }: Matrix4, position: Vec3, x: Vec3, y: Vec3, z: Vec3): void {
  m[0] = x.x;
  m[1] = x.y;
  m[2] = x.z;
  m[4] = y.x;
  m[5] = y.y;
  m[6] = y.z;
  m[8] = z.x;
  m[9] = z.y;
  m[10] = z.z;
  m[12] = position.x;
  m[13] = position.y;
  m[14] = position.z;
}

/** The least turn that takes one unit vector to another. Exact opposites have no least, and get none. */
export function turnBetween(out: Quat, from: Vec3, to: Vec3): Quat {
  cross(_axis, from, to);
  return normalizeQuat(out, setQuat(out, _axis.x, _axis.y, _axis.z, 1 + dot(from, to)));
}
