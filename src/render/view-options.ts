import type { MatchScene } from '../match/session.ts';
import type { Quat } from '../sim/math/quat.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import { NONE } from '../sim/specs.ts';

/** A WebXR grip in arena coordinates, before any weapon's `hold`. */
export interface TrackedGrip {
  position: Vec3;
  rotation: Quat;
  tracked: boolean;
}

export interface ViewOptions {
  hitboxes: boolean;
  /** Whether to show what one of the bots is thinking. */
  minds: boolean;
  eye: Vec3;
  /** By `Side`: the local player's grips on this frame, or null when they are not in VR. */
  embodied: readonly TrackedGrip[] | null;
  /** Whether a flat screen looks out from the local fighter, of whom it then shows only arms and weapons. */
  firstPerson: boolean;
  /** Whether a VR player has stayed behind to watch their own body fly. */
  showOwnBody: boolean;
  /** Set while a VR player's view is out of their body: how far from its place that body is then shown. */
  awayLag?: Vec3 | null;
  /** False while a menu's pointers, or the system's own hands, stand in for a VR player's. */
  showOwnHands: boolean;
  /** How much more than their hands a VR player sees of themselves. */
  ownBody?: 'hands' | 'arms' | 'body';
  /** The percents over fighters' heads. */
  showPlates: boolean;
  /** Leaves out the fighters and all that goes with them, such as their plates, shadows and trails. */
  arenaOnly?: boolean;
  /** For reduced motion: nothing flashes, pulses, streaks or drifts. */
  still?: boolean;
}

/** Whether the view looks out from inside this fighter, around whose head nothing may then be drawn. */
export const isInside = (scene: MatchScene, options: ViewOptions, id: number): boolean =>
  id !== NONE && id === scene.you && (options.firstPerson || (options.embodied !== null && !options.showOwnBody));

/** Where a fist is drawn: for a VR player's own, that is this frame's grip. */
export const handOf = (scene: MatchScene, options: ViewOptions, id: number, side: number): Vec3 =>
  (isInside(scene, options, id) ? options.embodied?.[side]?.position : null) ?? scene.poses[id].arms[side].end;
