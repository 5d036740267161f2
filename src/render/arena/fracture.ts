// The lines along which an arena breaks. All that lies in one cell, and falls in one crumble, falls as one lump.
import { between, type Random } from '../../sim/math/random.ts';
import type { CrossSection } from '../modelling/profiles.ts';
import { apart, clip, type HalfPlane, type Spot } from './plan.ts';

export interface VoronoiCell {
  readonly seed: Spot;
  readonly sides: readonly HalfPlane[];
}

/** Cells are small in the middle, where they are seen from close by, and grow so that a vast arena has few. */
export const cellMetresAt = ([x, z]: Spot): number => 4.2 + 0.15 * Math.hypot(x, z) + 0.0022 * (x * x + z * z);

/** A Voronoi diagram of seeds that are scattered round rings. */
export function fracture(random: Random, radiusMetres: number): VoronoiCell[] {
  const seeds: Spot[] = [[0, 0]];
  for (let ring = cellMetresAt([0, 0]); ring < radiusMetres; ring += cellMetresAt([ring, 0])) {
    const spacing = cellMetresAt([ring, 0]);
    const count = Math.round((2 * Math.PI * ring) / spacing);
    for (let index = 0; index < count; index++) {
      const angle = ring + (2 * Math.PI * (index + between(random, -0.3, 0.3))) / count;
      const metres = ring + spacing * between(random, -0.3, 0.3);
      seeds.push([Math.sin(angle) * metres, Math.cos(angle) * metres]);
    }
  }
  return seeds.map((seed) => ({
    seed,
    sides: seeds
      .filter((other) => other !== seed && apart(seed, other) < 2.6 * cellMetresAt(seed))
      .map((other) => {
        const metres = apart(seed, other);
        const [x, z] = [(other[0] - seed[0]) / metres, (other[1] - seed[1]) / metres];
        return { x, z, offset: x * seed[0] + z * seed[1] + metres / 2 };
      }),
  }));
}

export const seedNearest = (cells: readonly VoronoiCell[], spot: Spot): Spot =>
  cells.reduce((best, cell) => (apart(cell.seed, spot) < apart(best.seed, spot) ? cell : best)).seed;

export interface Shard {
  readonly outline: CrossSection;
  readonly pivot: Spot;
}

export const shatter = (cells: readonly VoronoiCell[], whole: CrossSection): Shard[] =>
  cells.flatMap(({ seed, sides }) => clip(whole, sides).map((outline) => ({ outline, pivot: seed })));
