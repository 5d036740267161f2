import type { PlaybackView } from '../../shell/loaded-match.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { ReplayControls } from './replay-controls.ts';

/** What a replay's camera should frame. */
export interface Shot {
  /** A free camera has no subject, and goes where its viewer takes it. */
  readonly isFree: boolean;
  readonly focus: Vec3;
  /** From how far off it is best seen. */
  readonly metres: number;
  /** Rises whenever the subject changes. */
  readonly serial: number;
}

/** A replay with a camera subject: the viewer, or the final knockout behind the results. */
export interface DirectedPlayback extends PlaybackView {
  readonly shot: Shot;
  /** Null behind the results. */
  readonly controls: ReplayControls | null;
}

export const isDirected = (playback: PlaybackView): playback is DirectedPlayback => 'shot' in playback;
