import { Group } from 'three';
import type { Scene } from '../host/session.ts';
import type { Quat } from '../sim/math/quat.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import type { World } from '../sim/state/world.ts';

/** A WebXR grip in arena coordinates, before any weapon's `hold`. */
export interface TrackedGrip {
  position: Vec3;
  rotation: Quat;
  tracked: boolean;
}

export interface ViewOptions {
  hitboxes: boolean;
  eye: Vec3;
  /** By `Side`: the local player's grips on this frame, or null when they are not in VR. */
  embodied: readonly TrackedGrip[] | null;
  /** Whether a VR player has stayed behind to watch their own body fly. */
  showOwnBody: boolean;
}

/** Everything that is seen of one match. It needs no lights, fog or background from the scene that holds it. */
export class MatchView {
  readonly root = new Group();

  constructor(world: World) {
    this.root.name = world.arena.id;
  }

  update(_scene: Scene, _elapsedSeconds: number, _options: ViewOptions): void {}

  dispose(): void {
    this.root.removeFromParent();
  }
}
