// Where the context's listener is. In Chromium its `setPosition` and `setOrientation` wait for the audio thread to finish
// placing every voice, at times for 2 ms. Its parameters do not, but Firefox has none.
import type { Vec3 } from '../sim/math/vec3.ts';

export function placeEars(listener: AudioListener, { x, y, z }: Vec3): void {
  if (!listener.positionX) {
    listener.setPosition(x, y, z);
    return;
  }
  listener.positionX.value = x;
  listener.positionY.value = y;
  listener.positionZ.value = z;
}

export function turnEars(listener: AudioListener, front: Vec3, up: Vec3): void {
  if (!listener.forwardX) {
    listener.setOrientation(front.x, front.y, front.z, up.x, up.y, up.z);
    return;
  }
  listener.forwardX.value = front.x;
  listener.forwardY.value = front.y;
  listener.forwardZ.value = front.z;
  listener.upX.value = up.x;
  listener.upY.value = up.y;
  listener.upZ.value = up.z;
}
