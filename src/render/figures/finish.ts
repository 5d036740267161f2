import type { Rgb } from '../../content/palettes.ts';

/** How one body, hand or weapon looks on this frame. */
export class Finish {
  team = 0;
  opacity = 1;
  /** Covers the paint. */
  tint: Rgb = [0, 0, 0];
  tintFraction = 0;
  /** Lights up metal, and turns the outline into a halo. */
  glow: Rgb = [0, 0, 0];
  glowFraction = 0;

  reset(team: number): this {
    this.team = team;
    this.opacity = 1;
    this.tintFraction = 0;
    this.glowFraction = 0;
    return this;
  }

  tinted(colour: Rgb, fraction: number): this {
    this.tint = colour;
    this.tintFraction = fraction;
    return this;
  }

  glowing(colour: Rgb, fraction: number): this {
    this.glow = colour;
    this.glowFraction = fraction;
    return this;
  }

  faded(opacity: number): this {
    this.opacity = opacity;
    return this;
  }
}
