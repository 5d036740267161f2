// A furnace that walks. It is modelled at a fighter's size, and its weapon at its own.
import type { Build } from '../../../sim/specs.ts';
import { rectangle } from '../../modelling/profiles.ts';
import { around, type MeshShape, pair } from '../../modelling/shape.ts';
import { badge, bar, block, hoop, lathe, leaf } from '../../modelling/solids.ts';
import { laidForward } from '../fittings.ts';
import { decal } from '../garments.ts';
import type { FighterModel, WeaponModel, WeaponSize } from '../model.ts';
import { embers, soldier, spaulder, spike } from '../soldier.ts';
import { cracks, type Outline, type Phase } from './cracks.ts';

const CRUCIBLE: Outline = [
  [-0.18, 0.12, 'iron'],
  [-0.08, 0.17, 'iron'],
  [0.1, 0.175, 'clay'],
  [0.11, 0.2, 'clay'],
  [0.16, 0.2, 'clay'],
  [0.161, 0.155, 'flame'],
];

const BOILER: Outline = [
  [-0.46, 0.22, 'clay'],
  [-0.41, 0.27, 'team'],
  [-0.24, 0.31, 'team'],
  [-0.09, 0.31, 'clay'],
  [-0.05, 0.305, 'iron'],
  [0.04, 0.16, 'iron'],
];

const blaze = (metres: number): MeshShape[] => [
  leaf(metres, metres * 0.2, metres * 0.2, 0.3).paint('ember'),
  ...around(3, () =>
    leaf(metres * 0.72, metres * 0.2, metres * 0.12, 0.35)
      .paint('flame')
      .turn(0, -12)
      .move(0, 0, metres * -0.12),
  ),
];

const rivets = (count: number, radius: number, y: number): MeshShape[] =>
  around(count, () => spike(0.02, 0.016, 'steel').unlined().turn(0, -90).move(0, y, -radius));

const head = (phase: Phase): MeshShape[] => [
  lathe(10, CRUCIBLE).crease(30),
  ...pair(decal(rectangle(0.125, 0.09), 'hollow').turn(-16).move(0.056, 0.003, -0.163)),
  ...embers(0.184),
  block(0.27, 0.1, 0.17, 0.02).paint('steel').move(0, -0.125, -0.11),
  ...[-0.08, 0, 0.08].map((x) => decal(rectangle(0.03, 0.05), 'flame').move(x, -0.125, -0.195)),
  ...pair(hoop(6, 0.045, 0.016).paint('gold').turn(0, 90).move(0.205, 0.03, 0)),
  ...(phase === 3 ? blaze(0.36).map((tongue) => tongue.move(0, 0.15, 0)) : []),
];

const chimney = (phase: Phase): MeshShape[] =>
  [
    lathe(7, [
      [-0.4, 0.085, 'iron'],
      [0.02, 0.075, 'clay'],
      [0.07, 0.07, 'iron'],
      [0.3, 0.06, 'clay'],
      [0.32, 0.088, 'clay'],
      [0.37, 0.088, 'flame'],
    ]).crease(35),
    ...(phase > 1 ? blaze(0.11 * phase).map((tongue) => tongue.move(0, 0.36, 0)) : []),
  ].map((shape) => shape.turn(0, 8, -10).move(0.19, 0, 0.25));

const firebox = (phase: Phase): MeshShape[] =>
  [
    badge(rectangle(0.3, 0.26, 0.05), 0.08, 0.01)
      .paint('iron')
      .move(0, 0, 0.07),
    decal(rectangle(0.23, 0.19, 0.035), 'flame').move(0, 0, -0.01),
    decal(rectangle(0.19, 0.045 * phase, 0.015), 'ember').move(0, 0.022 * phase - 0.085, -0.014),
    ...[-0.066, 0, 0.066].map((x) => bar(0.022, 0.02, -0.105, 0.105, 'iron').unlined().move(x, 0, -0.022)),
  ].map((shape) => shape.move(0, -0.24, -0.275));

const chest = (phase: Phase): MeshShape[] => [
  ...[
    lathe(12, BOILER).crease(30),
    ...rivets(12, 0.305, -0.07),
    ...cracks(phase, BOILER, [48, -52, -170, 85, -90, 160], -0.1, -0.42),
  ].map((shape) => shape.scale(1, 1, 0.88)),
  ...firebox(phase),
  ...chimney(phase).flatMap(pair),
];

export const colossus =
  (phase: Phase) =>
  (build: Build): FighterModel => {
    const body = soldier(build, {
      coat: 'team',
      arms: 'team',
      legs: 'dusk',
      gear: 'iron',
      trim: 'clay',
      brawn: 1.4,
      skirtMetres: 0.22,
      head: head(phase),
      chest: chest(phase),
      shoulder: [
        spaulder(0.2, 'team', 'clay'),
        block(0.2, 0.05, 0.09, 0.012).paint('steel').turn(0, 0, -24).move(0.085, 0.135, 0),
      ],
    });
    // A player is nearest to its shins, so they have vents to look at.
    const vents = [-0.19, -0.235, -0.28].map((y) =>
      bar(0.09, 0.03, y, y + 0.022, 'flame')
        .unlined()
        .move(0, 0, -0.135 - y * 0.13 - 0.005),
    );
    return { ...body, limbs: { ...body.limbs, Leg: [...body.limbs.Leg, ...vents] } };
  };

/** A banded ram with a red-hot core, on a whole pile. */
export function pileDriver({ reachMetres: tip }: WeaponSize): WeaponModel {
  const middle = tip - 0.352;
  const ram = lathe(8, [
    [0, 0.352, 'team'],
    [0.12, 0.352, 'iron'],
    [0.125, 0.27, 'flame'],
    [0.19, 0.27, 'iron'],
    [0.195, 0.345, 'iron'],
    [0.34, 0.345, 'clay'],
    [0.42, 0.33, 'steel'],
    [0.57, 0.21, 'blade'],
  ])
    .faceted()
    .turn(0, 0, -90)
    .move(0, middle, 0);
  const pile = lathe(8, [
    [-0.8, 0, 'iron'],
    [-0.68, 0.085, 'iron'],
    [-0.6, 0.085, 'leather'],
    [-0.595, 0.055, 'leather'],
    [0.22, 0.055, 'clay'],
    [0.225, 0.09, 'clay'],
    [0.3, 0.09, 'wood'],
    [0.305, 0.075, 'wood'],
    [middle - 0.75, 0.088, 'iron'],
    [middle - 0.745, 0.115, 'iron'],
    [middle - 0.3, 0.135, 'iron'],
  ]);
  return laidForward([...pair(ram), pile.crease(40)]);
}
