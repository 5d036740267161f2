import type { Blink } from '../../../../xr/blink.ts';
import { approach } from '../../../sim/math/scalar.ts';

/** A fade must be in place before the motion is felt, but can clear slowly. */
const DARKEN_SECONDS = 0.08;
const LIGHTEN_SECONDS = 0.3;

const ease = (shade: number, wanted: number, elapsedSeconds: number): number =>
  approach(shade, wanted, elapsedSeconds / (wanted > shade ? DARKEN_SECONDS : LIGHTEN_SECONDS));

/** Smooths the fade and the vignette, each from 0 to 1, towards their targets. */
export class ViewFade {
  fade = 0;
  vignette = 0;
  private darkness = 0;

  follow(darkness: number, vignette: number, blink: Blink, elapsedSeconds: number): void {
    // A blink ends somewhere else, so the fade is not smoothed across it.
    this.darkness = blink.shade === 1 ? darkness : ease(this.darkness, darkness, elapsedSeconds);
    this.fade = Math.max(this.darkness, blink.shade);
    this.vignette = ease(this.vignette, vignette, elapsedSeconds);
  }
}
