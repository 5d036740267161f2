import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, keeled, round, sized, symmetric } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { badge, ball, lathe, loft } from '../modelling/solids.ts';
import { BELL } from './emblem.ts';
import { beltedSeat, boot, buckle, sleeve, waist } from './garments.ts';
import { fist, type Glove, ownHand } from './gauntlet.ts';
import type { FighterModel, SpringBone } from './model.ts';
import { helm, plume } from './warden-helm.ts';

const GLOVE: Glove = {
  size: 1.3,
  palm: 'leather',
  fingers: 'leather',
  plates: 'steel',
  trim: 'gold',
  cuff: 'steel',
  sleeve: 'cloth',
};

const chest = (): MeshShape[] => [
  loft(keeled(round(12, 0.22), 0.14), [
    [-0.39, 0.178, 0.138, 0, 'gold'],
    [-0.365, 0.182, 0.142, 0, 'steel'],
    [-0.27, 0.226, 0.178, -0.008],
    [-0.15, 0.248, 0.192, -0.012],
    [-0.05, 0.222, 0.158],
    [0.0, 0.13, 0.11],
  ])
    .paint('steel')
    .crease(40),
  ...pair(
    loft(arc(-1, 58, 2, 0.2), [
      [-0.3, 0.222, 0.196, -0.008, 'gold'],
      [-0.282, 0.234, 0.206, -0.008, 'team'],
      [-0.15, 0.256, 0.22, -0.012, 'team'],
      [-0.05, 0.228, 0.182, 0, 'team'],
    ]).bend((point) => {
      if (point.y < -0.2) point.y += point.x * 0.5 - 0.02;
    }),
  ),
  badge(sized(BELL, 0.075), 0.034, 0.008).paint('gold').move(0, -0.185, -0.216),
  loft(round(10, 0.1), [
    [-0.045, 0.16, 0.15],
    [-0.005, 0.19, 0.18],
    [0.045, 0.165, 0.155],
    [0.07, 0.1, 0.1],
  ])
    .paint('team')
    .turn(0, -9)
    .crease(70),
];

const hips = (): MeshShape[] => [
  beltedSeat(0.2, 'cloth', 'leather'),
  buckle(0.2),
  ...pair(
    loft(arc(32, 150, 4, 0.09), [
      [-0.165, 0.292, 0.222, 0, 'gold'],
      [-0.135, 0.282, 0.215, 0, 'steel'],
      [-0.04, 0.246, 0.19, 0, 'steel'],
      [0.06, 0.198, 0.155, 0, 'steel'],
    ]).shade(({ y }) => Math.max(0, y) * 7),
  ),
];

const pauldron = (): MeshShape[] => [
  loft(round(10, 0.1), [
    [-0.03, 0.148, 0.152, 0, 'gold'],
    [0.002, 0.15, 0.154, 0, 'gold'],
    [0.004, 0.138, 0.142, 0, 'team'],
    [0.065, 0.118, 0.124, 0, 'steel'],
    [0.115, 0.066, 0.075],
    [0.13, 0, 0],
  ])
    .paint('steel')
    .turn(0, 0, -24)
    .move(0.03, 0.012, 0),
  loft(round(8, 0.1), [
    [-0.105, 0.112, 0.122],
    [-0.01, 0.1, 0.11],
  ])
    .paint('steel')
    .turn(0, 0, -8)
    .move(0.03, -0.012, 0)
    .shade(({ y }) => (y + 0.12) * 5),
];

const forearm = ({ forearm: length }: Build): MeshShape[] => [
  ball(0.078, 8).paint('iron'),
  lathe(8, [
    [0.045 - length, 0.05, 'iron'],
    [0.085 - length, 0.06, 'steel'],
    [-0.085, 0.094, 'gold'],
    [-0.055, 0.104, 'gold'],
    [-0.05, 0.06, 'iron'],
  ]),
];

const cuisse = ({ thigh }: Build): MeshShape =>
  loft(arc(-70, 90, 4, 0.2), [
    [0.06 - thigh, 0.104, 0.104],
    [-0.2, 0.128, 0.128],
  ]).paint('iron');

const shin = ({ shin: length }: Build): MeshShape[] => [
  loft(keeled(round(8), 0.22), [
    [-length, 0.082, 0.088, 0, 'iron'],
    [0.06 - length, 0.07, 0.075, 0, 'steel'],
    [-0.15, 0.1, 0.102, 0.008],
    [-0.03, 0.092, 0.09],
  ]).paint('steel'),
  ball(0.082, 6, 3).paint('cloth'),
  lathe(6, [
    [0, 0.082],
    [0.035, 0.062],
    [0.06, 0],
  ])
    .paint('gold')
    .scale(1, 1, 1.2)
    .turn(0, -90)
    .move(0, -0.005, -0.062)
    .crease(35),
];

function cape(): SpringBone {
  const cloth = loft(arc(118, 242, 8, 0.07, 0.16), [
    [-0.9, 0.35, 0.15, 0.17, 'gold'],
    [-0.86, 0.345, 0.15, 0.165, 'team'],
    [-0.6, 0.31, 0.15, 0.13],
    [-0.32, 0.27, 0.15, 0.09],
    [-0.09, 0.22, 0.15, 0.055],
    [0.0, 0.15, 0.13, 0.03],
  ]).bend((point) => {
    if (point.y < -0.8) point.y += Math.abs(point.x) * 0.3 - 0.03;
  });
  const emblem = badge(sized(BELL, 0.115), 0.026, 0.004).paint('ivory').unlined().turn(180, 8).move(0, -0.215, 0.238);
  return {
    parent: 'Spine2',
    joints: [vec3(0, -0.07, 0.2), vec3(0, -0.34, 0.24), vec3(0, -0.6, 0.28), vec3(0, -0.9, 0.32)],
    stiffness: 0.25,
    drag: 0.17,
    side: 1,
    shapes: [cloth.paint('team').crease(30), emblem],
  };
}

function tabard(): SpringBone {
  const outline = symmetric([
    [0, 0.06],
    [0.085, 0.06],
    [0.1, -0.24],
    [0, -0.32],
  ]);
  const panel = badge(outline, 0.012, 0.003).paint('gold').move(0, 0, -0.146);
  const field = badge(outline, 0.006, 0.002).paint('team').unlined().scale(0.8, 0.92, 1).move(0, 0.004, -0.158);
  return {
    parent: 'Hips',
    joints: [vec3(0, 0.06, -0.15), vec3(0, -0.32, -0.19)],
    stiffness: 0.4,
    drag: 0.1,
    side: -1,
    shapes: [panel, field].map((shape) => shape.bend((point) => point.setZ(point.z + (point.y - 0.06) * 0.1))),
  };
}

export const warden = (build: Build): FighterModel => ({
  trunk: { Hips: hips(), Spine: [waist(build, 0.172, 'cloth')], Spine2: chest(), Head: helm() },
  limbs: {
    Shoulder: pauldron(),
    Arm: [sleeve(build.upperArm, 0.084, 0.068, 'cloth')],
    ForeArm: forearm(build),
    Hand: fist(GLOVE),
    UpLeg: [sleeve(build.thigh, 0.118, 0.084, 'cloth'), cuisse(build)],
    Leg: shin(build),
    Foot: [boot(build, 0.098, 'leather', 'steel')],
  },
  springBones: [plume(), cape(), tabard()],
  ownHand: ownHand(GLOVE),
});
