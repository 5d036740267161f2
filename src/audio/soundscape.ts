import type { Scene } from '../host/session.ts';
import type { Quat } from '../sim/math/quat.ts';
import type { Vec3 } from '../sim/math/vec3.ts';

/** Everything that is heard. */
export class Soundscape {
  update(_scene: Scene, _listener: { position: Vec3; rotation: Quat }): void {}

  playUi(_sound: 'move' | 'confirm' | 'back'): void {}

  setVolume(_share: number): void {}
}
