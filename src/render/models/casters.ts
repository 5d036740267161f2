// Enemies who cast. Each is known from afar by what is on its head or its back.
import type { Build } from '../../sim/specs.ts';
import { rectangle, round } from '../modelling/profiles.ts';
import { around, pair } from '../modelling/shape.ts';
import { ball, block, lathe, leaf, sweep } from '../modelling/solids.ts';
import { decal } from './garments.ts';
import type { FighterModel } from './model.ts';
import { cloak, embers, face, mantle, soldier, spike } from './soldier.ts';

const ROBED = { coat: 'team', legs: 'cloth', brawn: 0.92, skirtMetres: 0.44 } as const;

export const hedgeWitch = (build: Build): FighterModel =>
  soldier(build, {
    ...ROBED,
    arms: 'olive',
    gear: 'wood',
    trim: 'olive',
    head: [
      ...face('fur'),
      lathe(9, [
        [0.06, 0.38],
        [0.13, 0.16],
      ]).paint('olive'),
      sweep(round(7), [
        [0.11, 0, 0.175, 0.175, 'team'],
        [0.19, 0, 0.15, 0.15, 'olive'],
        [0.42, 0.04, 0.08, 0.08],
        [0.55, 0.15, 0.045, 0.045],
        [0.5, 0.32, 0, 0],
      ]).paint('olive'),
    ],
    chest: [mantle('olive', 0.28)],
  });

export const rimeCaller = (build: Build): FighterModel =>
  soldier(build, {
    ...ROBED,
    arms: 'ivory',
    gear: 'blade',
    trim: 'ivory',
    head: [
      ...face('ivory'),
      ...[-64, -32, 0, 32, 64].map((roll) =>
        leaf(0.46 - Math.abs(roll) / 400, 0.05, 0.04, 0.55)
          .paint(Math.abs(roll) === 32 ? 'blade' : 'eye')
          .move(0, 0.12, 0.02)
          .turn(0, 0, roll),
      ),
    ],
    chest: [mantle('ivory', 0.3)],
    shoulder: [ball(0.11, 6, 3).paint('ivory'), spike(0.24, 0.05, 'eye').turn(0, 0, -50).move(0.04, 0.03, 0)],
    springBones: [cloak(1.05, 0.36, 'ivory')],
  });

export const stoker = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'clay',
    legs: 'leather',
    gear: 'iron',
    trim: 'leather',
    brawn: 1.1,
    skirtMetres: 0.3,
    head: [
      block(0.33, 0.36, 0.33, 0.05).paint('iron'),
      decal(rectangle(0.25, 0.1), 'hollow').move(0, 0.035, -0.165),
      ...embers(0.192, 0.035),
      lathe(6, [
        [0, 0.06, 'clay'],
        [0.12, 0.05, 'clay'],
        [0.16, 0.08, 'flame'],
      ])
        .turn(0, -100)
        .move(0, -0.085, -0.15),
    ],
    chest: [
      ...pair(block(0.05, 0.34, 0.42, 0.012).paint('leather').move(0.13, -0.15, 0)),
      ...[
        lathe(7, [
          [-0.42, 0.11, 'iron'],
          [0.12, 0.17, 'clay'],
          [0.18, 0.19, 'flame'],
        ]),
        leaf(0.42, 0.08, 0.08, 0.3).paint('ember').move(0, 0.17, 0),
        ...around(3, () => leaf(0.3, 0.08, 0.05).paint('flame').turn(0, -10).move(0, 0.17, -0.08)),
      ].map((shape) => shape.turn(0, 8).move(0, 0, 0.33)),
    ],
  });
