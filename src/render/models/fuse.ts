import { DEGREE } from '../../sim/math/trig.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, round, sized } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { ball, lathe, leaf, loft, sweep } from '../modelling/solids.ts';
import { monkeyHead } from './fuse-head.ts';
import { keg, litFuse } from './fuse-keg.ts';
import { baldric, beltedSeat, buckle, sleeve, waist } from './garments.ts';
import { fist, type Glove, ownHand } from './gauntlet.ts';
import type { FighterModel, SpringBone } from './model.ts';

const GLOVE: Glove = {
  size: 1.3,
  palm: 'fur',
  fingers: 'skin',
  plates: 'iron',
  trim: 'gold',
  cuff: 'iron',
  sleeve: 'fur',
};

export const bomb = (): MeshShape[] => [
  ball(0.06, 8).paint('iron'),
  lathe(4, [
    [0.05, 0.022],
    [0.082, 0.022],
  ]).paint('gold'),
];

function chest(): MeshShape[] {
  const ribs = loft(round(10, 0.15), [
    [-0.42, 0.185, 0.15],
    [-0.3, 0.215, 0.18, -0.008],
    [-0.14, 0.235, 0.186, -0.006],
    [-0.04, 0.21, 0.15],
    [0.04, 0.1, 0.09],
  ]);
  const jacket = loft(arc(32, 328, 10, 0.14), [
    [-0.37, 0.228, 0.19],
    [-0.15, 0.262, 0.205],
    [-0.03, 0.232, 0.172, 0, 'ivory'],
    [-0.025, 0.235, 0.2, 0, 'ivory'],
    [0.04, 0.2, 0.18, 0.015, 'ivory'],
  ]);
  const bombs = [-1, 0, 1].flatMap((place) =>
    bomb().map((shape) =>
      shape.turn(0, -15, 48).move(place * 0.088, place * 0.098 - 0.2, Math.abs(place) * 0.016 - 0.245),
    ),
  );
  return [
    ribs
      .paint('fur')
      .paintWhere('skin', ({ x, z }) => z < 0 && Math.abs(x) < 0.11)
      .crease(70),
    jacket.paint('team'),
    baldric(0.29, 0.208, 0.036),
    ...bombs,
    ...keg(),
  ];
}

/** Half of a spent bomb, worn as a pauldron. */
const halfShell = (): MeshShape =>
  lathe(8, [
    [-0.035, 0.125, 'gold'],
    [-0.005, 0.13, 'iron'],
    [0.06, 0.105, 'iron'],
    [0.1, 0.04, 'gold'],
    [0.135, 0.036, 'gold'],
  ])
    .crease(55)
    .turn(0, 0, -32)
    .move(0.012, 0, 0);

const forearm = ({ forearm: length }: Build): MeshShape[] => [
  lathe(8, [
    [0.06 - length, 0.07, 'iron'],
    [0.075 - length, 0.1, 'gold'],
    [0.1 - length, 0.106, 'team'],
    [0.17 - length, 0.108, 'gold'],
    [0.195 - length, 0.106, 'fur'],
    [0.2 - length, 0.092, 'fur'],
    [-0.02, 0.086, 'fur'],
    [0.06, 0.04, 'fur'],
  ]).crease(60),
  leaf(0.17, 0.055, 0.04, 0.3).paint('fur').turn(0, 35).move(0, -0.08, 0.05),
];

const breeches = ({ thigh }: Build): MeshShape =>
  lathe(8, [
    [-thigh - 0.02, 0.075],
    [0.06 - thigh, 0.13],
    [-0.17, 0.142],
    [0.04, 0.1],
  ])
    .paint('team')
    .crease(70);

const shin = ({ shin: length }: Build): MeshShape[] => [
  lathe(8, [
    [-length, 0.062, 'fur'],
    [-0.18, 0.078, 'fur'],
    [-0.105, 0.074, 'ivory'],
    [-0.1, 0.098, 'ivory'],
    [-0.045, 0.102, 'team'],
    [0.06, 0.07, 'team'],
  ]).crease(60),
];

function paw({ ankleHeight }: Build): MeshShape[] {
  const sole = loft(round(8, 0.25), [
    [0, 0.095, 0.125, -0.035],
    [0.055, 0.095, 0.125, -0.035],
    [0.14, 0.055, 0.06],
  ]);
  const toe = (x: number, z: number, splay: number) =>
    sweep(round(5), [
      [0.05, 0, 0.03, 0.032],
      [0.04, -0.085, 0.036, 0.038],
      [0.025, -0.12, 0.018, 0.02],
    ])
      .paint('skin')
      .crease(80)
      .turn(splay)
      .move(x, 0, z);
  return [sole.paint('fur').crease(70), toe(0.05, -0.11, -12), toe(-0.012, -0.125, 0), toe(-0.055, -0.06, 38)].map(
    (shape) => shape.move(0, -ankleHeight, 0),
  );
}

/** It leans out to the left, so that the curl shows from the front and from behind. */
function tail(): SpringBone {
  const leanDegrees = -58;
  const curl = sweep(round(6), [
    [0, 0.1, 0.05, 0.05],
    [-0.08, 0.26, 0.044, 0.044],
    [-0.1, 0.4, 0.042, 0.042],
    [-0.04, 0.55, 0.042, 0.042],
    [0.08, 0.63, 0.04, 0.04],
    [0.22, 0.64, 0.04, 0.04],
    [0.35, 0.66, 0.04, 0.04],
    [0.43, 0.74, 0.04, 0.04],
    [0.44, 0.85, 0.04, 0.04],
    [0.37, 0.93, 0.04, 0.04],
    [0.27, 0.93, 0.042, 0.042, 'ivory'],
    [0.22, 0.85, 0.048, 0.048, 'ivory'],
    [0.29, 0.76, 0, 0],
  ]).move(0, 0, -0.1);
  const at = (y: number, along: number) =>
    vec3(Math.sin(leanDegrees * DEGREE) * along, y, 0.1 + Math.cos(leanDegrees * DEGREE) * along);
  return {
    parent: 'Hips',
    joints: [at(-0.03, 0.06), at(-0.08, 0.25), at(-0.01, 0.48), at(0.3, 0.62)],
    stiffness: 0.95,
    drag: 0.06,
    side: 1,
    shapes: [curl.paint('fur').crease(80).turn(leanDegrees).move(0, 0, 0.1)],
  };
}

export const fuse = (build: Build): FighterModel => ({
  trunk: {
    Hips: [beltedSeat(0.215, 'team', 'leather'), buckle(0.215, sized(round(8), 0.062))],
    Spine: [waist(build, 0.182, 'fur')],
    Spine2: chest(),
    Head: monkeyHead(),
  },
  limbs: {
    Shoulder: [halfShell()],
    Arm: [sleeve(build.upperArm, 0.086, 0.07, 'fur')],
    ForeArm: forearm(build),
    Hand: fist(GLOVE),
    UpLeg: [breeches(build)],
    Leg: shin(build),
    Foot: paw(build),
  },
  springBones: [tail(), litFuse()],
  ownHand: ownHand(GLOVE),
});
