import type { PerspectiveCamera } from 'three';
import type { Scene } from '../../match/session.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { ReplayControls } from './replay-controls.ts';

/** What a replay's camera is to take in. */
export interface Shot {
  /** A free camera has no subject, and goes where its viewer takes it. */
  readonly isFree: boolean;
  readonly focus: Vec3;
  /** From how far off it is best seen. */
  readonly metres: number;
  /** Rises whenever the subject changes. */
  readonly serial: number;
}

/** A replay that is drawn in place of a match: one that the player works, or the final knockout behind the results. */
export interface Screening {
  readonly scene: Scene;
  /** How much of the match's time the latest frame played. */
  readonly playedSeconds: number;
  readonly shot: Shot;
  /** Null behind the results. */
  readonly controls: ReplayControls | null;
  advance(elapsedSeconds: number): void;
  /** On a flat screen it aims the camera itself, and puts any controls in `hud`. */
  presentFlat(camera: PerspectiveCamera, hud: HTMLElement, elapsedSeconds: number): void;
}
