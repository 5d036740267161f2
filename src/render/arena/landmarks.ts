// Far-off islands that tell a player which way they face. Each stands on y = 0 with its front to -Z.
import type { Landmark } from '../../content/palettes.ts';
import { between, type Random } from '../../sim/math/random.ts';
import { arc, polygon, round, symmetric } from '../modelling/profiles.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { block, lathe, loft, plate, tiers } from '../modelling/solids.ts';
import { boulder, cypress, island } from './nature.ts';
import { cogs, derrick, furnace, icicles, mesa, pagoda, peak } from './skyline.ts';

const trees = (random: Random, count: number, metres: number): MeshShape[] =>
  around(count, () =>
    cypress(between(random, 3.5, 7))
      .move(0, 0, metres * between(random, 0.8, 1.1))
      .turn(between(random, 0, 40)),
  );

/** A round arch that springs from y = 0. `degrees` under 180 leaves it broken. */
const arch = (radius: number, thickness: number, depth: number, degrees = 180): MeshShape =>
  loft(arc(-90, degrees - 90, 6, thickness / radius), [
    [-depth / 2, radius, radius],
    [depth / 2, radius, radius],
  ])
    .turn(0, 90)
    .paint('masonry')
    .faceted();

const square = (levels: Parameters<typeof tiers>[1], halfWidth: number): MeshShape =>
  tiers(
    polygon(4).map(([x, z]) => [x * halfWidth, z * halfWidth]),
    levels,
  ).paint('masonry');

function belfry(random: Random): MeshShape[] {
  const bell = lathe(12, [
    [0.6, 0, 'mortar'],
    [0, 2.7, 'brass'],
    [0.5, 2.75],
    [1.3, 2.05],
    [3.6, 1.6],
    [4.5, 1],
    [4.8, 0.3],
    [7, 0.25],
  ]);
  const roof = loft(polygon(4), [
    [0, 5.9, 5.9],
    [1.6, 3.6, 3.6],
    [4.2, 1.6, 1.6],
    [8.5, 0.2, 0.2, 0, 'brass'],
    [9, 0.5, 0.5, 0, 'brass'],
    [11, 0, 0],
  ]);
  const banner = plate(
    symmetric([
      [0, 0],
      [1.1, 0],
      [1.1, -6],
      [0, -5],
    ]),
    0.2,
    0.05,
  )
    .paint('banner')
    .move(0, 8, -4.3);
  const tower = [
    square(
      [
        [0, 0],
        [1.4, 0],
        [1.8, 0.8],
        [8, 1.1],
        [8.6, 0.2],
        [9.4, 0.2],
      ],
      5,
    ),
    ...around(4, () => block(1.4, 9.4, 1.4, 0.2).paint('masonry').move(3.7, 14, 3.7)),
    ...around(4, () => arch(4.1, 1.1, 1.1).move(0, 14.9, 3.7)),
    ...around(4, () => banner.clone()),
    square(
      [
        [18.4, 0.6],
        [19.2, 0],
        [19.8, 0],
      ],
      5.1,
    ),
    roof.paint('inlay').faceted().move(0, 19.8, 0),
    bell.paint('brass').move(0, -7, 0).turn(0, 0, 9).move(0, 18.2, 0),
  ];
  return [...island(random, 11), ...tower.map((shape) => shape.turn(-14)), ...trees(random, 5, 8.3)];
}

function greatsword(random: Random): MeshShape[] {
  const sword = [
    loft(round(4), [
      [-3, 1.7, 0.5],
      [18, 2.1, 0.6],
    ])
      .paint('inlay')
      .faceted(),
    plate(
      symmetric([
        [0, 16.4],
        [1.6, 17.6],
        [4.6, 17.6],
        [6.4, 16],
        [6, 18.6],
        [4.4, 19.4],
        [0, 19.8],
      ]),
      1.8,
      0.45,
    ).paint('brass'),
    lathe(6, [
      [19.5, 0.7, 'kerb'],
      [24.5, 0.6, 'brass'],
      [25.4, 1.4],
      [26.4, 1.3],
      [27.6, 0],
    ])
      .paint('brass')
      .faceted(),
  ];
  return [
    ...island(random, 9),
    ...sword.map((shape) => shape.turn(20, 0, 14)),
    ...around(5, () => boulder(random, between(random, 1.2, 2.2)).move(0, 0.5, 2.6)),
    ...trees(random, 3, 6.8),
  ];
}

function ruin(random: Random): MeshShape[] {
  const column = (x: number, height: number): MeshShape =>
    lathe(8, [
      [0, 1.1],
      [0.6, 1.1],
      [0.8, 0.75],
      [height - 0.7, 0.65],
      [height - 0.4, 1],
      [height, 1],
    ])
      .paint('masonry')
      .faceted()
      .move(x, 0, 0);
  return [
    ...island(random, 9.5),
    column(-5, 6.5),
    column(0, 6.5),
    column(5, 3.6),
    arch(3.1, 1.2, 1.4).move(-2.5, 6.5, 0),
    arch(3.1, 1.2, 1.4, 80).move(2.5, 6.5, 0),
    block(2, 1.3, 1.3, 0.2).paint('masonry').turn(30, 0, 12).move(4, 0.7, -3),
    ...trees(random, 3, 6.5),
  ];
}

const grove = (random: Random): MeshShape[] => [
  ...island(random, 6),
  cypress(9),
  ...trees(random, 4, 3.4),
  boulder(random, 1.2).move(3, 0.4, -3),
];

export const LANDMARKS: Record<Landmark['model'], (random: Random) => MeshShape[]> = {
  belfry,
  greatsword,
  ruin,
  grove,
  mesa,
  derrick,
  peak,
  icicles,
  furnace,
  cogs,
  pagoda,
};
