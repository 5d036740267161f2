// A gatehouse from the front, and a padded shirt from behind.
import { fromAngles, quat } from '../../../sim/math/quat.ts';
import { PI } from '../../../sim/math/trig.ts';
import type { Build } from '../../../sim/specs.ts';
import { arc, rectangle, sized, symmetric } from '../../modelling/profiles.ts';
import { around, type MeshShape, pair } from '../../modelling/shape.ts';
import { badge, bar, block, hoop, lathe, leaf, loft, plate } from '../../modelling/solids.ts';
import { burst } from '../emblem.ts';
import { laidForward, onBothFlats, wrapping } from '../fittings.ts';
import { decal } from '../garments.ts';
import type { FighterModel, WeaponModel, WeaponSize } from '../model.ts';
import { embers, soldier } from '../soldier.ts';
import { cracks, type Outline, type Phase } from './cracks.ts';

const GATEWAY = symmetric([
  [0, 1],
  [0.6, 0.8],
  [1, 0.3],
  [1, -1],
  [0, -1],
]);

const TOWER: Outline = [
  [-0.2, 0.22, 'steel'],
  [0.17, 0.195, 'gold'],
  [0.22, 0.245, 'steel'],
  [0.27, 0.245, 'iron'],
];

const BREASTPLATE: Outline = [
  [-0.5, 0.24],
  [-0.3, 0.3],
  [-0.08, 0.31],
  [0.04, 0.22],
];

const merlons = (count: number, radius: number, foot: number, top: number): MeshShape[] =>
  around(count, () => bar((3.4 * radius) / count, 0.045, foot, top, 'steel').move(0, 0, 0.025 - radius));

const beacon = (): MeshShape[] => [
  leaf(0.36, 0.08, 0.08, 0.3).paint('ember').move(0, 0.25, 0),
  ...around(4, () => leaf(0.26, 0.07, 0.04, 0.35).paint('flame').turn(0, -10).move(0, 0.25, -0.09)),
];

const head = (phase: Phase): MeshShape[] => [
  lathe(10, TOWER).crease(30),
  ...merlons(6, 0.24, 0.26, 0.36),
  badge(sized(GATEWAY, 0.135), 0.06, 0.004).paint('gold').move(0, -0.03, -0.165),
  decal(sized(GATEWAY, 0.112), 'hollow').move(0, -0.035, -0.225),
  ...embers(0.25, 0.01).map((eye) => eye.scale(0.85, 1, 1)),
  ...[-0.07, 0, 0.07].map((x) => bar(0.018, 0.014, -0.16, -0.035, 'steel').unlined().move(x, 0, -0.236)),
  bar(0.22, 0.014, -0.085, -0.068, 'steel').unlined().move(0, 0, -0.238),
  ...cracks(phase, TOWER, [62, -68, -130, 140], 0.16, -0.19),
  ...(phase === 3 ? beacon() : []),
];

/** The plate ends at its sides. Straps hold it on, and cross where a blow should go. */
const chest = (phase: Phase): MeshShape[] => [
  ...[
    loft(
      arc(-100, 100, 8, 0.16),
      BREASTPLATE.map(([y, radius]) => [y, radius, radius]),
    )
      .paint('steel')
      .paintWhere('team', ({ x }) => Math.abs(x) < 0.11)
      .crease(30),
    ...cracks(phase, BREASTPLATE, [38, -42, -72, 70], -0.02, -0.48),
  ].map((shape) => shape.scale(1, 1, 0.88)),
  ...pair(bar(0.045, 0.03, -0.25, 0.25, 'leather').turn(0, 0, 52).move(0, -0.2, 0.2)),
  ...[
    badge(sized(burst(6, 0.55), 0.1 + 0.02 * phase), 0.02, 0.004).paint('flame'),
    decal(sized(burst(6, 0.55), 0.07), 'ember', 0.026),
  ].map((shape) => shape.turn(180).move(0, -0.2, 0.212)),
];

const turret = (): MeshShape[] =>
  [
    lathe(8, [
      [-0.12, 0.135, 'team'],
      [0.04, 0.145, 'gold'],
      [0.075, 0.17, 'steel'],
      [0.11, 0.17, 'iron'],
    ]).crease(30),
    ...merlons(4, 0.165, 0.1, 0.17),
  ].map((shape) => shape.turn(0, 0, -14).move(0.07, 0.02, -0.015));

export const bulwark =
  (phase: Phase) =>
  (build: Build): FighterModel =>
    soldier(build, {
      coat: 'ivory',
      arms: 'team',
      legs: 'iron',
      gear: 'steel',
      trim: 'gold',
      brawn: 1.25,
      skirtMetres: 0.3,
      head: head(phase),
      chest: chest(phase),
      shoulder: turret(),
    });

const DOOR = symmetric([
  [0, 0.51],
  [0.21, 0.43],
  [0.225, 0.29],
  [0.33, 0.24],
  [0.33, -0.24],
  [0.225, -0.29],
  [0.21, -0.43],
  [0, -0.51],
]);

/** A portcullis on a steel door. */
export function gateShield(): WeaponModel {
  const grille = [
    ...[-0.14, 0, 0.14].map((x) => badge(rectangle(0.04, x ? 0.7 : 0.82), 0.022, 0.008).move(x, 0, 0)),
    ...[-0.16, 0.16].map((y) => badge(rectangle(0.54, 0.04), 0.026, 0.008).move(0, y, 0)),
  ];
  return {
    shapes: [
      badge(DOOR, 0.05, 0.012).paint('steel').move(0, 0, -0.045),
      decal(sized(DOOR, 0.84), 'team').move(0, 0, -0.095),
      ...grille.map((shape) => shape.paint('steel').unlined().move(0, 0, -0.098)),
      hoop(8, 0.06, 0.018).paint('gold').turn(0, 90).move(0, 0, -0.13),
      bar(0.2, 0.035, -0.018, 0.018, 'leather').turn(0, 0, 90),
      ...[-0.1, 0.1].map((y) => block(0.05, 0.03, 0.07, 0.006).paint('iron').move(0, y, -0.015)),
    ],
    handle: fromAngles(quat(), 0, PI / 2),
  };
}

/** The gate's key, ground to an edge. */
export function gateSword({ reachMetres: tip }: WeaponSize): WeaponModel {
  const wards = [0.1, 0.22].flatMap((down): [number, number][] => [
    [-0.075, tip - down],
    [-0.075, tip - down - 0.075],
    [-0.03, tip - down - 0.075],
    [-0.03, tip - down - 0.12],
  ]);
  const blade = plate(
    [[0.055, 0.12], [0.07, tip - 0.09], [0, tip], ...wards, [-0.06, tip - 0.36], [-0.055, 0.12]],
    0.036,
    0.014,
  );
  return laidForward([
    blade.paint('blade'),
    ...onBothFlats(decal(rectangle(0.026, 0.4), 'team').move(0, 0.36, -0.018)),
    block(0.28, 0.055, 0.06, 0.012).paint('gold').move(0, 0.115, 0),
    wrapping(-0.1, 0.09, 0.022),
    hoop(8, 0.06, 0.018).paint('gold').turn(0, 90).move(0, -0.16, 0),
  ]);
}
