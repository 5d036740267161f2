// Enemies in cloth and leather. Each is known by the outline of its head and back.
import type { Build } from '../../sim/specs.ts';
import { arc, round } from '../modelling/profiles.ts';
import { pair, type Shape } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft, sweep } from '../modelling/solids.ts';
import { baldric } from './garments.ts';
import type { FighterModel } from './model.ts';
import { cloak, face, mantle, soldier, spaulder, spike } from './soldier.ts';

const kettleHat = (): Shape =>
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
    .turn(0, 6);

const muffler = (): Shape => hoop(8, 0.14, 0.05, 0.06).paint('team').move(0, -0.13, 0);

export const levy = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'dusk',
    legs: 'dusk',
    gear: 'leather',
    brawn: 0.95,
    skirtMetres: 0.2,
    head: [...face(), kettleHat(), muffler()],
    chest: [baldric(0.3, 0.228, 0.03)],
  });

const hood = (): Shape[] => [
  loft(arc(48, 312, 7, 0.12), [
    [-0.17, 0.17, 0.19],
    [-0.03, 0.21, 0.215],
    [0.09, 0.19, 0.2],
  ]).paint('team'),
  sweep(round(8), [
    [0.075, -0.015, 0.195, 0.215],
    [0.2, 0.02, 0.13, 0.14],
    [0.33, 0.1, 0.06, 0.06],
    [0.38, 0.3, 0, 0],
  ]).paint('team'),
];

export const skirmisher = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'cloth',
    arms: 'cloth',
    legs: 'cloth',
    gear: 'dusk',
    brawn: 0.82,
    skirtMetres: 0.12,
    head: [...face(), ...hood()],
    chest: [mantle('team', 0.33)],
  });

const quiver = (): Shape[] =>
  [-20, 0, 20].flatMap((roll) =>
    [
      lathe(4, [
        [-0.15, 0.016],
        [0.75, 0.016],
      ]).paint('wood'),
      leaf(0.22, 0.055, 0.015, 0.3).paint('blade').move(0, 0.73, 0),
    ].map((shape) => shape.turn(0, 4, roll).move(0, -0.3, 0.23)),
  );

const crestedCap = (): Shape[] => [
  lathe(8, [
    [0.05, 0.185, 'team'],
    [0.11, 0.185, 'clay'],
    [0.2, 0.13, 'clay'],
    [0.32, 0],
  ]),
  ...pair(leaf(0.22, 0.07, 0.02).paint('clay').turn(0, 180).turn(75).move(0.165, 0.07, -0.02)),
];

export const javelineer = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'ivory',
    legs: 'ivory',
    gear: 'clay',
    brawn: 0.85,
    skirtMetres: 0.28,
    head: [...face(), ...crestedCap()],
    chest: [baldric(0.3, 0.228, 0.035), ...quiver()],
  });

const goggle = (): Shape =>
  lathe(8, [
    [0, 0.08, 'gold'],
    [0.08, 0.085, 'gold'],
    [0.08, 0.06, 'ember'],
    [0.09, 0, 'ember'],
  ])
    .turn(-14, -90)
    .move(0.07, 0.02, -0.12);

const snout = (): Shape =>
  lathe(6, [
    [0, 0.07, 'iron'],
    [0.12, 0.05, 'gold'],
    [0.15, 0.06, 'hollow'],
  ])
    .turn(0, -115)
    .move(0, -0.08, -0.11);

/** A powder keg that lies across the shoulders. */
const keg = (): Shape =>
  lathe(8, [
    [-0.3, 0.12, 'wood'],
    [-0.18, 0.16, 'iron'],
    [-0.13, 0.165, 'team'],
    [0.13, 0.165, 'iron'],
    [0.18, 0.16, 'wood'],
    [0.3, 0.12, 'wood'],
  ])
    .turn(0, 0, 90)
    .scale(0.9)
    .move(0, -0.12, 0.2);

export const sapper = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'team',
    legs: 'olive',
    gear: 'leather',
    brawn: 1.05,
    skirtMetres: 0.14,
    head: [
      ball(0.185, 8).paint('leather'),
      ...pair(goggle()),
      snout(),
      spike(0.12, 0.05, 'gold').move(0, 0.16, 0),
      ball(0.045, 6, 3).paint('flame').move(0, 0.29, 0),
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

const mane = (): Shape[] =>
  [-75, -50, -25, 0, 25, 50, 75].flatMap((roll) => [
    leaf(0.3, 0.075, 0.05).paint('flame').move(0, 0.1, 0).turn(0, 8, roll),
    leaf(0.26, 0.08, 0.05).paint('fur').move(0, 0.08, 0).turn(0, 55, roll),
  ]);

export const reaver = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'skin',
    legs: 'team',
    gear: 'fur',
    brawn: 1.05,
    skirtMetres: 0.18,
    head: [...face(), ...mane(), ...pair(spike(0.13, 0.03, 'ivory').turn(0, -15, -20).move(0.07, -0.13, -0.13))],
    chest: [mantle('fur', 0.3)],
    shoulder: [spaulder(0.12, 'fur', 'ivory')],
    danglers: [cloak(0.5, 0.26, 'fur')],
  });
