// Enemies in iron.
import type { Paint } from '../../content/palettes.ts';
import type { Build } from '../../sim/specs.ts';
import { keeled, round } from '../modelling/profiles.ts';
import { around, pair, type Shape } from '../modelling/shape.ts';
import { badge, block, lathe, leaf, loft } from '../modelling/solids.ts';
import { burst, sized } from './emblem.ts';
import { baldric } from './garments.ts';
import type { FighterModel } from './model.ts';
import { cloak, embers, face, horn, mantle, soldier, spaulder, spike } from './soldier.ts';

/** A bucket with a slit, `top` metres high above the eyes. */
const greatHelm = (metal: Paint, band: Paint, top: number): Shape[] => [
  loft(keeled(round(10), 0.05), [
    [-0.19, 0.195, 0.195, 0, metal],
    [-0.03, 0.19, 0.19, 0, 'hollow'],
    [-0.028, 0.17, 0.17, 0, 'hollow'],
    [0.04, 0.17, 0.17, 0, band],
    [0.042, 0.2, 0.2, 0, band],
    [0.09, 0.2, 0.2, 0, metal],
    [top, 0.175, 0.175, 0, metal],
  ]).crease(30),
  ...embers(0.184),
  block(0.036, 0.26, 0.03, 0.008).paint(band).move(0, -0.06, -0.205),
];

export const shieldBearer = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'iron',
    legs: 'iron',
    gear: 'steel',
    brawn: 1.08,
    skirtMetres: 0.36,
    head: greatHelm('steel', 'team', 0.28),
    shoulder: [block(0.24, 0.15, 0.28, 0.035).paint('steel').turn(0, 0, -10).move(0.03, 0.04, 0)],
  });

const studded = (radius: number, metal: Paint, rim: Paint, point: Paint): Shape[] => [
  spaulder(radius, metal, rim),
  ...[-18, -58].map((roll) =>
    spike(0.16, 0.045, point)
      .move(0, radius * 0.6, 0)
      .turn(0, 0, roll)
      .move(0.05, 0.01, 0),
  ),
];

export const brute = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'clay',
    legs: 'fur',
    gear: 'iron',
    brawn: 1.45,
    skirtMetres: 0.24,
    head: [
      ...face(),
      lathe(8, [
        [0.04, 0.19, 'team'],
        [0.09, 0.185, 'iron'],
        [0.17, 0.12, 'iron'],
        [0.2, 0],
      ]),
      block(0.3, 0.13, 0.24, 0.035).paint('iron').move(0, -0.12, -0.07),
      ...pair(spike(0.11, 0.028, 'ivory').move(0.115, -0.07, -0.16)),
      ...pair(horn(0.3, 'ivory').move(0.14, 0.08, 0)),
    ],
    chest: [mantle('fur', 0.3), baldric(0.31, 0.232, 0.045)],
    shoulder: studded(0.17, 'team', 'iron', 'ivory'),
  });

const crown = (): Shape[] =>
  around(7, () => leaf(0.3, 0.07, 0.025, 0.3).paint('gold').turn(0, -16).move(0, 0.12, -0.17));

export const champion = (build: Build): FighterModel =>
  soldier(build, {
    coat: 'team',
    arms: 'cloth',
    legs: 'cloth',
    gear: 'gold',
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
    danglers: [cloak(1.25, 0.5, 'ivory')],
  });
