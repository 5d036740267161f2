// What an Expedition lays out. Those that stand have their foot at the origin, and those that float their middle.
import { around, type MeshShape, pair } from '../modelling/shape.ts';
import { ball, bar, block, hoop, lathe, leaf, plate } from '../modelling/solids.ts';

const ARCH = { radius: 1.15, springMetres: 2, stones: 7 };

/** An arch to walk through along Z. */
function gate(): MeshShape[] {
  const { radius, springMetres, stones } = ARCH;
  const voussoir = (at: number): MeshShape => {
    const isKey = 2 * at + 1 === stones;
    return block(0.5, isKey ? 0.56 : 0.38, isKey ? 0.5 : 0.42, 0.04)
      .paint(isKey ? 'gold' : 'ivory')
      .move(0, radius, 0)
      .turn(0, 0, 90 - (180 * (at + 0.5)) / stones)
      .move(0, springMetres, 0);
  };
  const pier = [bar(0.56, 0.6, 0, 0.3, 'dusk'), bar(0.36, 0.4, 0.3, 1.85, 'ivory'), bar(0.52, 0.54, 1.85, 2, 'dusk')];
  return [
    ...pier.flatMap((shape) => pair(shape.move(radius, 0, 0))),
    ...Array.from({ length: stones }, (_, at) => voussoir(at)),
  ];
}

/** A waist-high standing stone. What is chosen floats over it. */
const stone = (): MeshShape[] => [
  lathe(5, [
    [0, 0.36, 'dusk'],
    [0.14, 0.3, 'ivory'],
    [0.66, 0.22, 'gold'],
    [0.74, 0.27, 'ivory'],
    [0.86, 0.18],
  ])
    .paint('ivory')
    .faceted(),
];

/** A twenty-sided die. */
const die = (): MeshShape[] => [
  lathe(5, [
    [-0.19, 0],
    [-0.085, 0.17],
    [0.085, 0.17],
    [0.19, 0],
  ])
    .bend((point) => {
      const [cos, sin] = [Math.cos(Math.PI / 5), Math.sin(Math.PI / 5)];
      if (point.y > 0) point.set(cos * point.x - sin * point.z, point.y, sin * point.x + cos * point.z);
    })
    .paint('team')
    .faceted(),
];

const signpost = (): MeshShape[] => [
  bar(0.11, 0.11, 0, 1.5, 'wood'),
  ball(0.09, 6).paint('gold').move(0, 1.54, 0),
  plate(
    [
      [-0.3, -0.12],
      [0.3, -0.12],
      [0.48, 0],
      [0.3, 0.12],
      [-0.3, 0.12],
    ],
    0.16,
    0.025,
  )
    .paint('gold')
    .turn(55)
    .move(0, 1.2, 0),
];

/** Its flames are sprites. */
const campfire = (): MeshShape[] => [
  ...around(8, (at) =>
    ball(0.13 + 0.02 * (at % 3), 5, 2)
      .paint('dusk')
      .scale(1.2, 0.9, 1)
      .move(0, 0.07, 0.5)
      .faceted(),
  ),
  ...around(4, () =>
    lathe(5, [
      [0, 0.07, 'wood'],
      [0.4, 0.065, 'flame'],
      [0.52, 0.04],
    ])
      .paint('flame')
      .turn(0, -52)
      .move(0, 0.05, 0.4),
  ),
];

const gem = (sides: number, radius: number, halfHeight: number): MeshShape =>
  lathe(sides, [
    [-halfHeight, 0],
    [halfHeight * 0.25, radius],
    [halfHeight * 0.75, radius * 0.6],
  ])
    .paint('team')
    .faceted();

const fang = (): MeshShape[] => [
  leaf(0.55, 0.13, 0.08, 0.25).paint('team').turn(0, 180).move(0, 0.17, 0),
  hoop(6, 0.1, 0.035).paint('gold').move(0, 0.16, 0),
  hoop(8, 0.08, 0.02).paint('gold').turn(0, 90).move(0, 0.26, 0),
];

const medallion = (): MeshShape[] => [
  hoop(10, 0.21, 0.04).paint('gold').turn(0, 90),
  ball(0.18, 6).paint('team').scale(1, 1, 0.5).faceted(),
  ...around(2, () => leaf(0.16, 0.05, 0.03).paint('gold').turn(0, 0, 90).move(-0.22, 0, 0)),
];

const jewel = (): MeshShape[] => [
  gem(6, 0.17, 0.22),
  hoop(10, 0.28, 0.022).paint('gold').turn(0, 0, 25),
  hoop(10, 0.28, 0.022).paint('gold').turn(0, 0, -25),
];

const tome = (): MeshShape[] =>
  [
    block(0.37, 0.47, 0.1, 0.01).paint('ivory').move(0.01, 0, 0),
    ...[-0.06, 0.06].map((z) => block(0.42, 0.53, 0.03, 0.008).paint('team').move(0, 0, z)),
    block(0.05, 0.53, 0.16, 0.015).paint('gold').move(-0.2, 0, 0),
    ball(0.1, 4, 2).paint('gold').scale(1, 1.4, 1.05).faceted(),
  ].map((shape) => shape.turn(0, 0, 12));

const embers = (): MeshShape[] => [
  gem(5, 0.11, 0.2).paint('ember'),
  ...around(3, () => gem(4, 0.08, 0.13).paint('flame').turn(0, 30).move(0, -0.06, 0.14)),
];

export const TOKENS = { gate, stone, die, signpost, campfire, fang, medallion, jewel, tome, embers };

export type TokenName = keyof typeof TOKENS;
