// Grass, flowers and stones, all low enough to be walked through.
import type { Paint } from '../../content/paints.ts';
import { between, chance, type Random } from '../../sim/math/random.ts';
import { boulder } from '../arena/nature.ts';
import { areaOf, beyond, HAIR_METRES, type Spot } from '../arena/plan.ts';
import type { Plot } from '../arena/site.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

const COVER_METRES = 0.35;
const SQUARE_METRES_PER_CLUMP = 11;
/** It keeps off the warning band along an edge, and from under whatever stands on the ground. */
const MARGIN_METRES = { edge: 1.1, others: 0.4 };

const blades = (random: Random, count: number, radius: number, paint: Paint): MeshShape[] =>
  around(count, () =>
    lathe(3, [
      [0, radius],
      [between(random, 0.5, 0.95) * COVER_METRES, 0],
    ])
      .dropWhere(({ y }) => y === 0)
      .paint(paint)
      .turn(0, between(random, 8, 32))
      .move(0, -0.02, between(random, 0.03, 0.16)),
  );

const flower = (): MeshShape =>
  lathe(4, [
    [0.2, 0],
    [0.27, 0.06],
  ]).paint('cloud');

const stone = (random: Random): MeshShape[] => [boulder(random, between(random, 0.1, 0.24)).scale(1.3, 0.7, 1)];

const CLUMPS: Partial<Record<Plot['look'], (random: Random) => MeshShape[]>> = {
  turf: (random) =>
    chance(random, 0.15)
      ? stone(random)
      : [...blades(random, 5, 0.04, 'moss'), ...(chance(random, 0.4) ? [flower()] : [])],
  snow: (random) => (chance(random, 0.6) ? [] : chance(random, 0.5) ? stone(random) : blades(random, 3, 0.06, 'ice')),
  earth: (random) => (chance(random, 0.5) ? [] : stone(random)),
};

const isInside = ({ sides }: Plot, spot: Spot, marginMetres: number): boolean =>
  sides.every((side) => beyond(side, spot) < -marginMetres);

export const groundCover = (random: Random, plots: readonly Plot[]): MeshShape[] =>
  plots.flatMap((plot) => {
    const { look, outline, piece, top } = plot;
    const clump = CLUMPS[look];
    if (!clump || piece.shape === 'ramp') return [];
    const others = plots.filter((other) => other !== plot && other.top > top - HAIR_METRES && other.foot < top + 1);
    const across = (axis: 0 | 1): number =>
      between(random, Math.min(...outline.map((spot) => spot[axis])), Math.max(...outline.map((spot) => spot[axis])));
    return Array.from({ length: areaOf(outline) / SQUARE_METRES_PER_CLUMP }, (): Spot => [across(0), across(1)])
      .filter((spot) => isInside(plot, spot, MARGIN_METRES.edge))
      .filter((spot) => others.every((other) => !isInside(other, spot, -MARGIN_METRES.others)))
      .flatMap(([x, z]) => clump(random).map((shape) => shape.turn(x * 97).move(x, top, z)));
  });
