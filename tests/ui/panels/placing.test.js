import { Object3D, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { vec3 } from '../../../src/sim/math/vec3.ts';
import { attachToHand } from '../../../src/ui/panels/placing.ts';

test.each([
  [-0.3, 1.1, -0.4],
  [0.5, 2.1, 0.3],
])('a plate on a hand at %f, %f, %f faces the eyes, and is level', (...hand) => {
  const plate = new Object3D();
  const eye = vec3(0.1, 1.65, 0);
  attachToHand(plate, vec3(...hand), eye, 0.1);
  const toEye = new Vector3().subVectors(eye, plate.position);
  expect(new Vector3(0, 0, 1).applyQuaternion(plate.quaternion).angleTo(toEye)).toBeCloseTo(0);
  expect(new Vector3(1, 0, 0).applyQuaternion(plate.quaternion).y).toBeCloseTo(0);
  expect(new Vector3(0, 1, 0).applyQuaternion(plate.quaternion).y).toBeGreaterThan(0);
});
