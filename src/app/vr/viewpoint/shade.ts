import type { Blink } from '../../../../xr/blink.ts';
import { approach } from '../../../sim/math/scalar.ts';

/** Darkness must be there before the motion is felt, and may leave at leisure. */
const DARKEN_SECONDS = 0.08;
const LIGHTEN_SECONDS = 0.3;

const ease = (shade: number, wanted: number, elapsedSeconds: number): number =>
  approach(shade, wanted, elapsedSeconds / (wanted > shade ? DARKEN_SECONDS : LIGHTEN_SECONDS));

/** How much of the view is hidden, from 0 to 1, as it follows what is wanted. */
export class Shade {
  fade = 0;
  vignette = 0;
  private darkness = 0;

  follow(darkness: number, vignette: number, blink: Blink, elapsedSeconds: number): void {
    // A blink opens on a new place, to which the old one's darkness does not belong.
    this.darkness = blink.shade === 1 ? darkness : ease(this.darkness, darkness, elapsedSeconds);
    this.fade = Math.max(this.darkness, blink.shade);
    this.vignette = ease(this.vignette, vignette, elapsedSeconds);
  }
}
