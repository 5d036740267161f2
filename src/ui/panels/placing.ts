// Places signs in VR: in front of the player, or on a hand.
import type { Object3D } from 'three';
import { facingOf } from '../../sim/math/quat.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { addScaled, distance, heading, mix, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { type Head, radiansLeftOf } from '../hud/head.ts';

/** Where something stands, as seen from the player's head. */
export interface Bearing {
  readonly metres: number;
  readonly upDegrees: number;
  readonly leftDegrees?: number;
}

const _direction = vec3();

/** Places a child of the play space in front of the player, facing them. It stays there when they look away. */
export function placeInFront(object: Object3D, head: Head, { metres, upDegrees, leftDegrees = 0 }: Bearing): void {
  const yaw = facingOf(head.rotation) + leftDegrees * DEGREE;
  addScaled(object.position, head.position, heading(_direction, yaw, upDegrees * DEGREE), metres);
  object.rotation.set(upDegrees * DEGREE, yaw, 0, 'YXZ');
}

/** Stops three recomputing a tree's matrices on every frame. Call it again after moving any of it, or its parent. */
export function freezeTransforms(root: Object3D): void {
  root.traverse((object) => {
    object.matrixAutoUpdate = false;
    object.updateMatrix();
  });
}

export const isOutsideAngle = ({ position }: Object3D, head: Head, radians: number): boolean =>
  Math.abs(radiansLeftOf(head, position)) > radians;

/** The angle and the range of distances within which a board can be read. */
export interface Legibility {
  readonly radians: number;
  readonly metres: readonly [nearest: number, farthest: number];
}

export function isLegible(object: Object3D, head: Head, { radians, metres }: Legibility): boolean {
  const away = distance(head.position, object.position);
  return !isOutsideAngle(object, head, radians) && away >= metres[0] && away <= metres[1];
}

/** This keeps it on the near side of a shield. */
const FRACTION_TO_EYES = 0.1;

/** Holds a child of the arena above a fist and a little towards the eyes, to which it is turned. */
export function attachToHand(object: Object3D, hand: Vec3, eye: Vec3, riseMetres: number): void {
  mix(object.position, hand, eye, FRACTION_TO_EYES).y += riseMetres;
  const { x, y, z } = subtract(_direction, eye, object.position);
  object.rotation.set(Math.atan2(-y, Math.sqrt(x * x + z * z)), Math.atan2(x, z), 0, 'YXZ');
}
