import { between, type Random } from '../../sim/math/random.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { type CrossSection, round } from '../modelling/profiles.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { ball, lathe, loft } from '../modelling/solids.ts';

/** Rock that hangs from y = 0 down to a point, as if torn from the ground. */
function crag(random: Random, outline: CrossSection, halfWidth: number, halfDepth: number, metres: number): MeshShape {
  const strata = [
    [1, 0],
    [0.68, 0.2],
    [0.42, 0.42],
    [0.36, 0.56],
    [0.14, 0.8],
    [0, 1],
  ];
  const rough = Math.min(halfWidth, halfDepth, metres) * 0.07;
  return loft(
    outline,
    strata.map(([down, width]) => [-down * metres, width * halfWidth, width * halfDepth]),
  )
    .bend((point) => {
      if (point.y < 0) point.addScalar(between(random, -rough, rough)).y += between(random, -rough, rough);
    })
    .paint('rock')
    .faceted();
}

/** A crag with lesser fangs around it. */
export const roots = (
  random: Random,
  outline: CrossSection,
  halfWidth: number,
  halfDepth: number,
  metres: number,
): MeshShape[] => [
  crag(random, outline, halfWidth, halfDepth, metres),
  ...around(6, () =>
    crag(random, round(5), 0.27, 0.27, between(random, 0.45, 0.75)).move(0, -0.01, between(random, 0.45, 0.65)),
  ).map((fang) => fang.scale(halfWidth, metres, halfDepth)),
];

export function island(random: Random, radius: number): MeshShape[] {
  const outline: CrossSection = round(10).map(([x, z]) => [
    x * between(random, 0.85, 1.1),
    z * between(random, 0.85, 1.1),
  ]);
  const turf = loft(outline, [
    [-0.9, radius, radius],
    [-0.2, radius * 1.05, radius * 1.05],
    [0.25, radius * 0.8, radius * 0.8],
  ]);
  return [
    turf.paint('moss').faceted(),
    ...roots(random, outline, radius, radius, radius * 1.7).map((rock) => rock.move(0, -0.9, 0)),
  ];
}

export const cypress = (height: number): MeshShape =>
  lathe(6, [
    [0, height * 0.03, 'rock'],
    [height * 0.12, height * 0.03, 'moss'],
    [height * 0.16, height * 0.13],
    [height * 0.42, height * 0.16],
    [height, 0],
  ])
    .paint('moss')
    .crease(70);

export const boulder = (random: Random, radius: number): MeshShape =>
  ball(radius, 5, 3)
    .bend((point) => point.multiplyScalar(between(random, 0.75, 1.2)))
    .paint('rock')
    .faceted();

const DOME = [0, 22, 45, 68, 90].map(
  (degrees) => [Math.sin(degrees * DEGREE), degrees < 90 ? Math.cos(degrees * DEGREE) : 0] as const,
);

/** A heap of domes that stands on y = 0, longer from side to side than it is deep. */
export function cloud(random: Random, radius: number, puffs: number, backless: boolean): MeshShape[] {
  return Array.from({ length: puffs }, (_, index) => {
    const along = (2 * index) / (puffs - 1) - 1;
    const size = radius * (1 - 0.5 * Math.abs(along)) * between(random, 0.75, 1.15);
    return lathe(11, DOME)
      .dropWhere(({ y, z }) => y === 0 || (backless && z < -0.4))
      .scale(size, size * 0.74, size)
      .move(along * radius * 0.26 * puffs, 0, between(random, -0.5, 0.5) * radius)
      .paint('cloud')
      .crease(100);
  });
}
