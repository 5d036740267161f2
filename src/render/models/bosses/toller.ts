// A bell-ringer who wears his bell, and still carries the beam that it hung from.
import { vec3 } from '../../../sim/math/vec3.ts';
import type { Build } from '../../../sim/specs.ts';
import { rectangle, sized } from '../../modelling/profiles.ts';
import { type MeshShape, pair } from '../../modelling/shape.ts';
import { badge, block, hoop, lathe } from '../../modelling/solids.ts';
import { BELL } from '../emblem.ts';
import { ferrule, laidForward, wrapping } from '../fittings.ts';
import { decal } from '../garments.ts';
import type { FighterModel, SpringBone, WeaponModel, WeaponSize } from '../model.ts';
import { embers, mantle, soldier, spaulder } from '../soldier.ts';
import { cracks, type Outline, type Phase } from './cracks.ts';

const GREAT_BELL: Outline = [
  [-0.2, 0.3, 'gold'],
  [-0.16, 0.305, 'olive'],
  [-0.12, 0.255, 'gold'],
  [-0.05, 0.215, 'gold'],
  [0.13, 0.19, 'olive'],
  [0.17, 0.185, 'gold'],
  [0.25, 0.135, 'gold'],
  [0.28, 0],
];

const head = (phase: Phase): MeshShape[] => [
  lathe(12, GREAT_BELL).paintWhere('hollow', ({ y }) => y < -0.199),
  hoop(8, 0.07, 0.022).paint('iron').turn(0, 90).move(0, 0.32, 0),
  ...pair(
    decal(rectangle(0.135, 0.1, 0.015), 'hollow')
      .turn(-15, 7)
      .move(0.06, 0.003, -0.198),
  ),
  ...embers(0.222),
  ...cracks(phase, GREAT_BELL, [48, -55, -150, 120, -100, 185], -0.19, 0.22),
];

const handbell = (): MeshShape =>
  lathe(6, [
    [-0.2, 0.085, 'gold'],
    [-0.15, 0.055],
    [-0.07, 0.042],
    [-0.05, 0.008, 'ivory'],
    [0, 0.008],
  ]).paint('gold');

const headstock = (): MeshShape[] =>
  [
    block(1.16, 0.11, 0.11, 0.018).paint('wood'),
    ...pair(block(0.05, 0.135, 0.135, 0.01).paint('iron').move(0.4, 0, 0)),
    ...pair(handbell().move(0.53, -0.05, 0)),
  ].map((shape) => shape.move(0, 0.17, 0.3));

/** A bell rope, with its striped grip. */
const rope = (): SpringBone => ({
  parent: 'Spine2',
  joints: [vec3(0, 0.12, 0.34), vec3(0, -0.35, 0.35), vec3(0, -0.7, 0.36), vec3(0, -1.15, 0.37)],
  stiffness: 0.1,
  drag: 0.2,
  side: 1,
  shapes: [
    lathe(5, [
      [-1.15, 0.022, 'ivory'],
      [-1.02, 0.022, 'team'],
      [-0.98, 0.06, 'team'],
      [-0.89, 0.06, 'ivory'],
      [-0.8, 0.06, 'team'],
      [-0.72, 0.06, 'team'],
      [-0.68, 0.022, 'ivory'],
      [-0.35, 0.022, 'ivory'],
      [0.14, 0.022, 'ivory'],
    ]).move(0, 0, 0.35),
  ],
});

export const toller =
  (phase: Phase) =>
  (build: Build): FighterModel =>
    soldier(build, {
      coat: 'team',
      arms: 'dusk',
      legs: 'cloth',
      gear: 'leather',
      trim: 'ivory',
      brawn: 1.4,
      skirtMetres: 0.42,
      head: head(phase),
      chest: [
        mantle('cloth', 0.31),
        badge(sized(BELL, 0.1), 0.04, 0.012)
          .paint(phase === 3 ? 'flame' : 'gold')
          .move(0, -0.27, -0.205),
        ...headstock(),
      ],
      shoulder: [spaulder(0.17, 'team', 'ivory')],
      springBones: [rope()],
    });

/** The tongue of a bell: an eye to hang by, a shank, and a ball that is worn bright where it strikes. */
export function clapper({ reachMetres: tip }: WeaponSize): WeaponModel {
  const middle = tip - 0.16;
  const weight = lathe(8, [
    [-0.28, 0, 'gold'],
    [-0.25, 0.095, 'gold'],
    [-0.17, 0.15, 'iron'],
    [-0.04, 0.155, 'team'],
    [-0.038, 0.16, 'team'],
    [0.038, 0.16, 'team'],
    [0.04, 0.155, 'iron'],
    [0.17, 0.15, 'gold'],
    [0.25, 0.095, 'gold'],
    [0.28, 0],
  ]);
  const shank = lathe(8, [
    [-0.25, 0.026],
    [0.3, 0.032],
    [middle - 0.2, 0.055],
    [middle - 0.1, 0.1],
  ]);
  return laidForward([
    weight.turn(0, 0, -90).move(0, middle, 0),
    shank.paint('iron'),
    wrapping(-0.24, 0.1, 0.032),
    ferrule(0.115, 0.042),
    hoop(8, 0.055, 0.02).paint('gold').turn(0, 90).move(0, -0.3, 0),
  ]);
}
