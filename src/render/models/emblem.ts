import { type CrossSection, round, symmetric } from '../modelling/profiles.ts';

/** The Wardens' bell, 2 high and about as wide. */
export const BELL: CrossSection = symmetric([
  [0, 1],
  [0.2, 0.78],
  [0.5, 0.55],
  [0.6, -0.2],
  [0.92, -0.66],
  [0.26, -0.66],
  [0, -1],
]);

/** A blast, 2 across. */
export const burst = (points: number, waist: number): CrossSection =>
  round(points * 2).map(([x, y], corner) => (corner % 2 ? [x * waist, -y * waist] : [x, -y]));
