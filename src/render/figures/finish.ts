import type { Rgb } from '../../content/palettes.ts';

/** How one body, hand or weapon looks on this frame. */
export class Finish {
  team = 0;
  opacity = 1;
  /** Covers the paint. */
  tint: Rgb = [0, 0, 0];
  tintShare = 0;
  /** Lights up metal, and turns the outline into a halo. */
  glow: Rgb = [0, 0, 0];
  glowShare = 0;

  reset(team: number): this {
    this.team = team;
    this.opacity = 1;
    this.tintShare = 0;
    this.glowShare = 0;
    return this;
  }

  tinted(colour: Rgb, share: number): this {
    this.tint = colour;
    this.tintShare = share;
    return this;
  }

  glowing(colour: Rgb, share: number): this {
    this.glow = colour;
    this.glowShare = share;
    return this;
  }

  faded(opacity: number): this {
    this.opacity = opacity;
    return this;
  }
}
