// A clockwork war machine, facing -Z, with its origin on the ground under the hatch.
import { MUZZLE } from '../../sim/objects/vehicles/gun.ts';
import { SEAT_METRES } from '../../sim/objects/vehicles/vehicle.ts';
import { arc, type CrossSection, polygon, round, sized } from '../modelling/profiles.ts';
import { around, type MeshShape, pair } from '../modelling/shape.ts';
import { block, hoop, lathe, loft, plate, tiers } from '../modelling/solids.ts';
import { burst } from './emblem.ts';
import { AXLES } from './tank-joints.ts';

const TRACK_MIDDLE_METRES = 0.74;
const DECK_METRES = 0.9;
const RIM_METRES = 1.58;

/** As seen from the side: back, and up. */
const TRACK: CrossSection = [
  [-0.72, 0.03],
  [-1.06, 0.3],
  [-1.06, 0.56],
  [-0.84, 0.74],
  [0.84, 0.74],
  [1.04, 0.56],
  [1.04, 0.3],
  [0.72, 0.03],
];

const rivet = (): MeshShape =>
  lathe(4, [
    [0, 0.04],
    [0.035, 0],
  ])
    .paint('gold')
    .unlined();

/** Bars across the belt, evenly along each of its straight runs. */
function cleats(): MeshShape[] {
  return TRACK.flatMap(([z, y], corner) => {
    const [nextZ, nextY] = TRACK[(corner + 1) % TRACK.length];
    const count = Math.round(Math.hypot(nextZ - z, nextY - y) / 0.2);
    if (y > 0.7 && nextY > 0.7) return [];
    return Array.from({ length: count }, (_, bar) => {
      const fraction = (bar + 0.5) / count;
      const rod = loft(round(4), [
        [-0.21, 0.04, 0.04],
        [0.21, 0.04, 0.04],
      ]);
      return rod
        .paint('iron')
        .faceted()
        .turn(0, 0, 90)
        .move(0, y + (nextY - y) * fraction, z + (nextZ - z) * fraction);
    });
  });
}

const track = (): MeshShape[] => [
  tiers(TRACK, [
    [-0.19, 0.02],
    [-0.16, 0],
    [0.16, 0],
    [0.19, 0.02],
  ])
    .paint('cloth')
    .turn(0, -90)
    .turn(-90),
  ...cleats(),
  block(0.48, 0.16, 1.9, 0.05).paint('team').move(0, 0.8, 0),
  ...[-0.8, -0.4, 0, 0.4, 0.8].map((z) => rivet().turn(0, 0, -90).move(0.24, 0.8, z)),
];

const spike = (x: number): MeshShape =>
  lathe(5, [
    [0, 0.11],
    [0.3, 0],
  ])
    .paint('ivory')
    .turn(0, -80)
    .move(x, 0.42, -1.06);

export const hull = (): MeshShape[] => [
  ...track().flatMap((shape) => pair(shape.move(TRACK_MIDDLE_METRES, 0, 0))),
  loft(polygon(4), [
    [0.16, 0.56, 0.85, 0, 'iron'],
    [0.36, 0.56, 1.1, -0.02, 'gold'],
    [0.5, 0.56, 1.1, -0.02, 'team'],
    [DECK_METRES, 0.56, 0.86, 0.06, 'wood'],
  ])
    .dropWhere(({ y }) => y < 0.17)
    .faceted(),
  ...[-0.36, 0, 0.36].map(spike),
  block(1, 0.22, 0.14, 0.03).paint('hollow').turn(0, 30).move(0, 0.68, -0.95),
  ...pair(block(0.26, 0.1, 0.1, 0.03).paint('ember').turn(0, 30, 16).move(0.25, 0.69, -1)),
  ...pair(block(0.54, 0.08, 0.2, 0.025).paint('iron').turn(0, 10, 14).move(0.26, 0.79, -0.97)),
  ...pair(
    lathe(6, [
      [0.85, 0.08, 'iron'],
      [1.2, 0.08, 'gold'],
      [1.32, 0.14, 'hollow'],
      [1.26, 0, 'hollow'],
    ]).move(0.7, 0, 0.76),
  ),
];

export const axle = (): MeshShape[] =>
  [
    plate(sized(burst(8, 0.72), AXLES.radiusMetres * 1.1), 0.07, 0.015).paint('gold'),
    block(0.15, 0.15, 0.14, 0.035).paint('iron'),
  ].flatMap((shape) => pair(shape.turn(90).move(TRACK_MIDDLE_METRES + 0.21, 0, 0)));

export const key = (): MeshShape[] => [
  lathe(6, [
    [-0.1, 0.05],
    [0.2, 0.05],
  ])
    .paint('iron')
    .turn(0, 90),
  ...pair(hoop(8, 0.16, 0.06).paint('gold').move(0.19, 0, 0.25)),
];

/** A castle's tower. Its battlements stay below the crew's belt, and a post on the rim shows where the gun points. */
export const turret = (): MeshShape[] => [
  lathe(12, [
    [DECK_METRES - 0.04, 0.84, 'iron'],
    [1.0, 0.84, 'iron'],
    [1.02, 0.79, 'steel'],
    [1.3, 0.7, 'gold'],
    [1.33, 0.76, 'team'],
    [1.47, 0.76, 'wood'],
    [1.47, 0.5, 'gold'],
    [1.52, 0.48, 'gold'],
    [1.52, 0.42, 'leather'],
    [Math.max(SEAT_METRES, DECK_METRES) + 0.02, 0.42, 'hollow'],
  ]).crease(25),
  ...around(6, () =>
    loft(arc(14, 46, 1, 0.16), [
      [1.46, 0.76, 0.76],
      [RIM_METRES + 0.04, 0.76, 0.76],
    ])
      .paint('team')
      .faceted(),
  ),
  ...around(12, () => rivet().turn(0, -72).move(0, 1.16, -0.745)),
  block(0.66, 0.56, 0.3, 0.07)
    .paint('iron')
    .move(0, MUZZLE.upMetres + 0.03, -0.72),
  loft(round(4), [
    [1.44, 0.02, 0.06],
    [1.74, 0.012, 0.012],
    [1.8, 0.04, 0.04],
    [1.88, 0, 0],
  ])
    .paint('gold')
    .faceted()
    .move(0, 0, -0.8),
];

/** In the turret's frame. Its bore is as wide as a shell. */
export const gun = (): MeshShape[] => [
  lathe(10, [
    [0.7, 0.2, 'steel'],
    [1.02, 0.2, 'gold'],
    [1.03, 0.235, 'gold'],
    [1.1, 0.235, 'steel'],
    [1.11, 0.19, 'steel'],
    [MUZZLE.aheadMetres - 0.18, 0.2, 'gold'],
    [MUZZLE.aheadMetres - 0.06, 0.28, 'gold'],
    [MUZZLE.aheadMetres, 0.28, 'iron'],
    [MUZZLE.aheadMetres, 0.21, 'hollow'],
    [MUZZLE.aheadMetres - 0.2, 0.15, 'hollow'],
  ])
    .crease(40)
    .turn(0, -90)
    .move(0, MUZZLE.upMetres, 0),
];
