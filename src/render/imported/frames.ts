import { Matrix4, Vector3 } from 'three';

const _x = new Vector3();
const _y = new Vector3();
const _z = new Vector3();

/** A rigid frame whose +Y is `up`, and whose +X is as near to `hinge` as may be. */
export function frameAlong(origin: Vector3, up: Vector3, hinge: Vector3, out = new Matrix4()): Matrix4 {
  _y.copy(up).normalize();
  _z.crossVectors(hinge, _y);
  // Any will do for a hinge that lies along the bone.
  if (_z.lengthSq() < 1e-18) _z.set(0.48, 0.6, 0.64).cross(_y);
  return out.makeBasis(_x.crossVectors(_y, _z.normalize()), _y, _z).setPosition(origin);
}
