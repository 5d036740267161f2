// Turns and scales a model to a weapon's capsules, so that what is seen to touch is what touches.
import { Box3, Euler, Matrix4, Vector3 } from 'three';
import { DEGREE } from '../../sim/math/trig.ts';
import type { Capsule } from '../../sim/specs.ts';
import { boundsOf, confine, type Soup, transform } from './soup.ts';

export interface WeaponShape {
  /** All that hurts or blocks. */
  readonly capsules: readonly Capsule[];
  readonly isShield: boolean;
  readonly isTwoHanded: boolean;
}

/** An origin between these fractions of the way from the butt is taken to be where the artist meant the fist to go. */
const GRIP_BETWEEN = [0.02, 0.45];

const unit = (axis: number, sign: number): Vector3 => new Vector3().setComponent(axis, sign < 0 ? -1 : 1);

function boxRound(capsules: readonly Capsule[]): Box3 {
  const box = new Box3();
  for (const { a, b, radius } of capsules)
    box.union(new Box3().setFromPoints([a, b].map((end) => new Vector3().copy(end))).expandByScalar(radius));
  return box.expandByPoint(new Vector3());
}

/**
 * A blade's longest way goes along -Z and its thinnest along X. A shield's thinnest goes along -Z. Either reaches away
 * from its origin, or if it is centred on that, along the file's own axis.
 */
function orientation(bounds: Box3, isShield: boolean): Matrix4 {
  const [size, centre] = [bounds.getSize(new Vector3()).toArray(), bounds.getCenter(new Vector3()).toArray()];
  const [thin, middle, long] = [0, 2, 1].sort((a, b) => size[a] - size[b]);
  const away = (axis: number): Vector3 => unit(axis, centre[axis] + 0.05 * size[axis]);
  const back = away(isShield ? thin : long).negate();
  const up = isShield ? unit(thin === 1 ? long : 1, 1) : away(middle).negate();
  return new Matrix4().makeBasis(up.clone().cross(back), up, back).transpose();
}

function placing(bounds: Box3, { capsules, isShield, isTwoHanded }: WeaponShape): Matrix4 {
  const wanted = boxRound(capsules);
  const [size, wantedSize] = [bounds, wanted].map((box) => box.getSize(new Vector3()));
  const fromButt = bounds.max.z / size.z;
  const hasGrip = !isShield && !isTwoHanded && fromButt > GRIP_BETWEEN[0] && fromButt < GRIP_BETWEEN[1];
  const lengthwise = hasGrip ? wanted.min.z / bounds.min.z : wantedSize.z / size.z;
  const scale = isShield ? Math.max(wantedSize.x, wantedSize.y) / Math.max(size.x, size.y) : lengthwise;
  const shift = bounds.getCenter(new Vector3()).multiplyScalar(-scale);
  // The haft of an axe is not in the middle of its box.
  if (!isShield && bounds.min.y < 0 && bounds.max.y > 0) shift.y = 0;
  shift.z = wanted.min.z - scale * bounds.min.z;
  return new Matrix4().makeScale(scale, scale, scale).setPosition(shift);
}

/** `grip` is the frame in the file whose origin the fist holds, and `turn` the asset's own correction, in degrees. */
export function fitWeapon(soup: Soup, grip: Matrix4, shape: WeaponShape, turn: readonly number[] = [0, 0, 0]): void {
  transform(soup, grip.clone().invert());
  const [yaw, pitch, roll] = turn.map((degrees) => degrees * DEGREE);
  const turned = new Matrix4().makeRotationFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
  transform(soup, turned.multiply(orientation(boundsOf(soup), shape.isShield)));
  transform(soup, placing(boundsOf(soup), shape));
  confine(soup, boxRound(shape.capsules).getSize(new Vector3()).length());
  soup.joints.fill(0);
}
