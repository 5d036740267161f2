// Enemies in iron.
import type { Paint } from '../../content/paints.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, keeled, rectangle, round, sized } from '../modelling/profiles.ts';
import { around, type MeshShape, pair } from '../modelling/shape.ts';
import { badge, block, lathe, leaf, loft, plate } from '../modelling/solids.ts';
import { burst } from './emblem.ts';
import { baldric, decal } from './garments.ts';
import type { FighterModel } from './model.ts';
import { cloak, embers, face, horn, mantle, soldier, spaulder, spike } from './soldier.ts';

/** A bucket with a slit, `top` metres high above the eyes. */
const greatHelm = (metal: Paint, band: Paint, top: number): MeshShape[] => [
  loft(keeled(round(10), 0.05), [
    [-0.19, 0.21, 0.21, 0, metal],
    [-0.03, 0.19, 0.19, 0, 'hollow'],
    [-0.028, 0.17, 0.17, 0, 'hollow'],
    [0.04, 0.17, 0.17, 0, band],
    [0.042, 0.2, 0.2, 0, band],
    [0.09, 0.2, 0.2, 0, metal],
    [top, 0.165, 0.165, 0, metal],
    [top + 0.04, 0, 0],
  ])
    .paintWhere(metal, ({ y, z }) => z > -0.05 && y < 0.04)
    .crease(30),
  ...[0.065, 0.105].flatMap((x) =>
    pair(
      decal(rectangle(0.018, 0.075), 'hollow')
        .turn(-25, 6)
        .move(x, -0.11, x * 0.5 - 0.232),
    ),
  ),
  ...embers(0.184),
  block(0.036, 0.26, 0.03, 0.008).paint(band).move(0, -0.06, -0.205),
];

const battlements = (): MeshShape[] =>
  around(5, () =>
    loft(arc(-22, 22, 1, 0.25), [
      [0.18, 0.18, 0.18],
      [0.31, 0.2, 0.2],
    ])
      .paint('steel')
      .faceted(),
  );

const gorget = (): MeshShape =>
  lathe(8, [
    [-0.1, 0.25],
    [0.03, 0.17],
  ]).paint('iron');

/** A flag on the back, which marks the post that it holds. */
const standard = (): MeshShape[] =>
  [
    lathe(4, [
      [-0.3, 0.018],
      [0.85, 0.018],
    ]).paint('wood'),
    spike(0.12, 0.035, 'gold').move(0, 0.85, 0),
    plate(
      [
        [0, 0.82],
        [0.36, 0.8],
        [0.24, 0.68],
        [0.36, 0.55],
        [0, 0.53],
      ],
      0.025,
      0.006,
    )
      .paint('team')
      .turn(-55),
  ].map((shape) => shape.turn(0, 6).move(0, 0, 0.23));

export const shieldBearer = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'iron',
    legs: 'iron',
    gear: 'steel',
    trim: 'ivory',
    brawn: 1.12,
    skirtMetres: 0.3,
    head: [...greatHelm('steel', 'gold', 0.22), ...battlements()],
    chest: [gorget(), ...standard()],
    shoulder: [
      block(0.26, 0.15, 0.3, 0.035).paint('steel').turn(0, 0, -10).move(0.04, 0.05, 0),
      block(0.2, 0.12, 0.26, 0.025).paint('team').turn(0, 0, -10).move(0.05, -0.05, 0),
    ],
  });

const studded = (radius: number, metal: Paint, rim: Paint, point: Paint): MeshShape[] => [
  spaulder(radius, metal, rim),
  ...[-18, -58].map((roll) =>
    spike(0.16, 0.045, point)
      .move(0, radius * 0.6, 0)
      .turn(0, 0, roll)
      .move(0.05, 0.01, 0),
  ),
];

const boss = (): MeshShape =>
  lathe(8, [
    [0, 0.13, 'gold'],
    [0.03, 0.115, 'iron'],
    [0.06, 0.04, 'ivory'],
    [0.13, 0],
  ])
    .turn(0, -100)
    .move(0, -0.29, -0.195);

export const brute = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'olive',
    legs: 'leather',
    gear: 'iron',
    trim: 'fur',
    brawn: 1.45,
    skirtMetres: 0.24,
    head: [
      ...face('iron'),
      lathe(8, [
        [0.04, 0.19, 'team'],
        [0.09, 0.185, 'iron'],
        [0.17, 0.12, 'iron'],
        [0.2, 0],
      ]),
      block(0.3, 0.13, 0.24, 0.035).paint('iron').move(0, -0.12, -0.07),
      ...pair(spike(0.11, 0.028, 'ivory').move(0.115, -0.07, -0.16)),
      ...pair(horn(0.34, 'ivory').move(0.14, 0.08, 0)),
    ],
    chest: [mantle('fur', 0.3), boss()],
    shoulder: studded(0.195, 'team', 'iron', 'ivory'),
  });

const crown = (): MeshShape[] =>
  around(7, () => leaf(0.28, 0.075, 0.025, 0.3).paint('gold').turn(0, -16).move(0, 0.12, -0.17));

export const champion = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'cloth',
    legs: 'cloth',
    gear: 'iron',
    trim: 'gold',
    brawn: 1.22,
    skirtMetres: 0.3,
    head: [...greatHelm('iron', 'gold', 0.19), ...crown()],
    chest: [
      mantle('ivory', 0.3),
      badge(sized(burst(8, 0.55), 0.11), 0.04, 0.01)
        .paint('gold')
        .move(0, -0.26, -0.2),
    ],
    shoulder: studded(0.17, 'gold', 'team', 'gold'),
    springBones: [cloak(1.25, 0.5, 'ivory')],
  });

/** A crest from ear to ear. */
const crest = (): MeshShape[] =>
  [-60, -36, -12, 12, 36, 60].map((roll) =>
    leaf(0.26, 0.06, 0.03, 0.7).paint('flame').move(0, 0.17, 0).turn(0, 0, roll).move(0, 0.03, 0),
  );

export const captain = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'iron',
    legs: 'cloth',
    gear: 'steel',
    trim: 'gold',
    brawn: 1.15,
    skirtMetres: 0.26,
    head: [...greatHelm('steel', 'gold', 0.17), ...crest()],
    chest: [gorget(), baldric(0.3, 0.225, 0.04)],
    shoulder: [spaulder(0.165, 'steel', 'gold')],
    springBones: [cloak(0.75, 0.36, 'gold')],
  });
