// Enemies in cloth and leather. Each is known by the outline of its head and back.

import type { Build } from '../../sim/specs.ts';
import { arc, keeled, round, sized } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft, plate, sweep } from '../modelling/solids.ts';
import { burst } from './emblem.ts';
import { baldric } from './garments.ts';
import type { FighterModel } from './model.ts';
import { cloak, embers, face, horn, mantle, soldier, spaulder, spike } from './soldier.ts';

const kettleHat = (): MeshShape =>
  lathe(10, [
    [0.06, 0.15, 'iron'],
    [0.025, 0.32, 'iron'],
    [0.045, 0.32, 'steel'],
    [0.1, 0.18, 'team'],
    [0.14, 0.175, 'steel'],
    [0.22, 0.12, 'steel'],
    [0.25, 0],
  ])
    .crease(35)
    .turn(0, 11)
    .move(0, 0.012, 0);

const muffler = (): MeshShape => hoop(8, 0.14, 0.05, 0.06).paint('team').move(0, -0.13, 0);

const bedroll = (): MeshShape =>
  lathe(6, [
    [-0.24, 0.075, 'ivory'],
    [-0.15, 0.08, 'leather'],
    [-0.11, 0.08, 'ivory'],
    [0.11, 0.08, 'leather'],
    [0.15, 0.08, 'ivory'],
    [0.24, 0.075, 'clay'],
  ])
    .crease(70)
    .turn(0, 0, 84)
    .move(0, -0.08, 0.24);

export const levy = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'dusk',
    legs: 'dusk',
    gear: 'leather',
    trim: 'ivory',
    brawn: 1,
    skirtMetres: 0.2,
    head: [...face('dusk'), kettleHat(), muffler()],
    chest: [baldric(0.3, 0.228, 0.03), bedroll()],
    shoulder: [spaulder(0.13, 'steel', 'iron')],
  });

const hood = (): MeshShape[] => [
  loft(arc(48, 312, 7, 0.12), [
    [-0.17, 0.17, 0.19],
    [-0.03, 0.21, 0.215],
    [0.09, 0.19, 0.2],
  ]).paint('team'),
  sweep(round(8), [
    [0.075, -0.015, 0.195, 0.215],
    [0.19, 0.03, 0.145, 0.14],
    [0.26, 0.2, 0.075, 0.07],
    [0.17, 0.37, 0.04, 0.04],
    [-0.06, 0.44, 0, 0],
  ]).paint('team'),
];

const beak = (): MeshShape =>
  sweep(round(4), [
    [-0.085, -0.12, 0.085, 0.06],
    [-0.095, -0.25, 0.045, 0.04],
    [-0.17, -0.37, 0, 0],
  ])
    .paint('ivory')
    .faceted();

const knives = (): MeshShape[] =>
  [-1, 0, 1].map((place) =>
    leaf(0.17, 0.03, 0.015, 0.25)
      .paint('blade')
      .turn(0, 0, 180 + place * 14)
      .move(place * 0.07, -0.2, -0.228),
  );

export const skirmisher = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'cloth',
    arms: 'dusk',
    legs: 'cloth',
    gear: 'dusk',
    trim: 'ivory',
    brawn: 0.88,
    skirtMetres: 0.13,
    head: [...face('team'), ...hood(), beak()],
    chest: [mantle('team', 0.34), ...knives()],
    shoulder: [],
    springBones: [cloak(0.55, 0.2, 'cloth')],
  });

const quiver = (): MeshShape[] =>
  [-32, -18, 25].flatMap((roll) =>
    [
      lathe(4, [
        [-0.15, 0.016],
        [0.75, 0.016],
      ]).paint('wood'),
      leaf(0.22, 0.055, 0.015, 0.3).paint('blade').move(0, 0.73, 0),
    ].map((shape) => shape.turn(0, 12, roll).move(0, -0.3, 0.21)),
  );

/** A cap with cheek pieces, and a crest from brow to nape. */
const crestedCap = (): MeshShape[] => [
  lathe(8, [
    [0.05, 0.19, 'gold'],
    [0.1, 0.19, 'clay'],
    [0.18, 0.13, 'clay'],
    [0.22, 0],
  ]),
  loft(arc(-50, 105, 6, 0.5), [
    [-0.03, 0.36, 0.36],
    [0.03, 0.36, 0.36],
  ])
    .paint('team')
    .turn(0, 90)
    .turn(-90)
    .move(0, 0.03, 0),
  ...pair(leaf(0.25, 0.08, 0.02).paint('clay').turn(0, 180).turn(62).move(0.16, 0.07, -0.06)),
];

export const javelineer = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'ivory',
    legs: 'cloth',
    gear: 'clay',
    trim: 'gold',
    brawn: 0.92,
    skirtMetres: 0.24,
    head: [...face('leather'), ...crestedCap()],
    chest: [baldric(0.3, 0.228, 0.035), ...quiver()],
    shoulder: [spaulder(0.115, 'clay', 'gold')],
  });

const goggle = (): MeshShape =>
  lathe(8, [
    [0, 0.08, 'gold'],
    [0.08, 0.085, 'gold'],
    [0.08, 0.06, 'ember'],
    [0.09, 0, 'ember'],
  ])
    .turn(-14, -90)
    .move(0.07, 0.02, -0.12);

const snout = (): MeshShape =>
  lathe(6, [
    [0, 0.07, 'iron'],
    [0.12, 0.05, 'gold'],
    [0.15, 0.06, 'hollow'],
  ])
    .turn(0, -115)
    .move(0, -0.08, -0.11);

/** It makes a bomb of the helmet. */
const wick = (): MeshShape =>
  sweep(round(5), [
    [0.17, 0, 0.06, 0.06, 'gold'],
    [0.23, 0, 0.06, 0.06, 'gold'],
    [0.235, 0, 0.02, 0.02, 'ivory'],
    [0.31, 0.03, 0.02, 0.02, 'ivory'],
    [0.35, 0.09, 0.018, 0.018, 'ivory'],
  ]);

/** A powder keg that lies across the shoulders. */
const keg = (): MeshShape =>
  lathe(8, [
    [-0.3, 0.12, 'wood'],
    [-0.18, 0.16, 'iron'],
    [-0.13, 0.165, 'team'],
    [0.13, 0.165, 'iron'],
    [0.18, 0.16, 'wood'],
    [0.3, 0.12, 'wood'],
  ])
    .turn(0, 0, 90)
    .scale(1.05)
    .move(0, -0.12, 0.24);

export const sapper = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'olive',
    legs: 'olive',
    gear: 'leather',
    trim: 'iron',
    brawn: 1.12,
    skirtMetres: 0.14,
    head: [
      ball(0.19, 10, 6)
        .paintWhere('gold', ({ y }) => y > 0.08 && y < 0.14)
        .paint('iron'),
      ...pair(goggle()),
      snout(),
      wick(),
      ...[0, 90].map((yaw) =>
        plate(sized(burst(5, 0.45), 0.085), 0.02, 0.004)
          .paint('flame')
          .unlined()
          .turn(yaw)
          .move(0, 0.36, 0.1),
      ),
    ],
    chest: [
      keg(),
      ...[-0.11, 0, 0.11].map((x) =>
        ball(0.055, 6, 3)
          .paint('iron')
          .move(x, x - 0.2, -0.22),
      ),
    ],
  });

const mane = (): MeshShape[] => [
  ...[-80, -48, -16, 16, 48, 80].map((roll) => leaf(0.3, 0.085, 0.05).paint('clay').move(0, 0.08, 0).turn(0, 28, roll)),
  ...[-110, -55, 0, 55, 110, 180].map((roll) =>
    leaf(0.3, 0.1, 0.06).paint('fur').move(0, 0.05, 0.03).turn(0, 62, roll),
  ),
];

/** A boar's skull, worn as a mask. */
const skull = (): MeshShape[] => [
  loft(keeled(round(8), 0.1), [
    [-0.13, 0.13, 0.15, -0.03, 'ivory'],
    [-0.04, 0.18, 0.175, 0, 'hollow'],
    [0.045, 0.175, 0.17, 0, 'ivory'],
    [0.05, 0.19, 0.195, 0, 'ivory'],
    [0.15, 0.13, 0.14, 0, 'ivory'],
    [0.18, 0, 0],
  ])
    .paintWhere('fur', ({ z }) => z > 0)
    .crease(35),
  ...embers(0.186),
  sweep(round(5), [
    [-0.02, -0.13, 0.05, 0.1, 'ivory'],
    [-0.085, -0.23, 0.07, 0.06, 'ivory'],
    [-0.095, -0.3, 0.06, 0.05, 'leather'],
  ]),
  ...pair(horn(0.17, 'ivory').move(0.05, -0.12, -0.23)),
];

export const reaver = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'dusk',
    legs: 'dusk',
    gear: 'leather',
    trim: 'fur',
    brawn: 1.08,
    skirtMetres: 0.2,
    head: [...skull(), ...mane()],
    chest: [baldric(0.3, 0.228, 0.035)],
    shoulder: [spaulder(0.15, 'fur', 'ivory'), spike(0.15, 0.04, 'ivory').turn(0, 0, -35).move(0.08, 0.08, 0)],
    springBones: [cloak(0.7, 0.3, 'fur')],
  });
