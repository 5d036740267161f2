// What a VR player does about the light slash of an opponent who stands 1.1 m ahead. It comes from the player's left.
import { ease, pitch } from '../browser/rig/motion.js';

export const BLADE_IN_THE_WAY = { right: [-0.4, 1, -0.3, ...pitch(1.5)] };
export const SHIELD_IN_THE_WAY = { left: [-0.42, 1.35, -0.3, ...pitch(0.8)] };
export const DUCKED = {
  head: [0, 1.05, 0, 0, 0, 0, 1],
  left: [-0.3, 0.5, 0, ...pitch(-0.3)],
  right: [0.3, 0.5, 0, ...pitch(-0.3)],
};

/** An upright blade that is beaten out to the left. Time runs from the start of the slash's wind-up. */
export const parrying = (seconds) => ({ right: [-0.1 - 0.45 * ease(seconds, 0.2, 0.45), 1, -0.35, ...pitch(1.5)] });
