import type { Paint } from '../../content/paints.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { round } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft } from '../modelling/solids.ts';
import { feathers, hattedHead } from './fletch-hat.ts';
import { baldric, beltedSeat, boot, buckle, sleeve, waist } from './garments.ts';
import { fist, type Glove, ownHand } from './gauntlet.ts';
import type { FighterModel, SpringBone } from './model.ts';

const GLOVE: Glove = {
  size: 1.3,
  palm: 'olive',
  fingers: 'skin',
  plates: 'olive',
  trim: 'gold',
  cuff: 'leather',
  sleeve: 'ivory',
};

interface Fringe {
  /** Degrees from the front, for each leaf. */
  readonly bearings: readonly number[];
  /** Where the stalks are fixed. */
  readonly ring: readonly [y: number, halfWidth: number, halfDepth: number];
  readonly length: number;
  /** Degrees out from hanging straight down. */
  readonly flare: number;
  readonly paint: Paint;
  readonly shade?: number;
}

const fringe = ({ bearings, ring: [y, halfWidth, halfDepth], length, flare, paint, shade = 0 }: Fringe): MeshShape[] =>
  bearings.map((bearing) => {
    const radians = bearing * DEGREE;
    return leaf(length, length * 0.3, 0.02, 0.55)
      .paint(paint)
      .shade(() => shade)
      .turn(-bearing, flare, 180)
      .move(Math.sin(radians) * halfWidth, y, -Math.cos(radians) * halfDepth);
  });

function quiver(): MeshShape[] {
  const tube = lathe(8, [
    [-0.3, 0.05, 'gold'],
    [-0.26, 0.068, 'leather'],
    [0.13, 0.08, 'ivory'],
    [0.135, 0.094, 'ivory'],
    [0.2, 0.096, 'hollow'],
  ]);
  const javelins = [-1, 0, 1].flatMap((place) => {
    const top = 0.46 - Math.abs(place) * 0.06;
    const shaft = lathe(4, [
      [0.15, 0.015],
      [top, 0.015],
    ]);
    return [shaft.paint('wood').crease(100), leaf(0.19, 0.04, 0.022, 0.3).paint('blade').move(0, top, 0)].map((shape) =>
      shape.turn(0, place * 3, place * 11),
    );
  });
  return [tube, ...javelins].map((shape) => shape.turn(0, 8, -42).move(0.06, -0.15, 0.3));
}

function chest(): MeshShape[] {
  const tunic = loft(round(10, 0.2), [
    [-0.39, 0.165, 0.13],
    [-0.26, 0.2, 0.168, -0.008],
    [-0.13, 0.222, 0.174, -0.004],
    [-0.04, 0.205, 0.14],
    [0.02, 0.1, 0.09],
  ]);
  return [
    tunic.paint('olive'),
    baldric(0.26, 0.186, 0.03),
    hoop(8, 0.125, 0.04).paint('olive').turn(0, -10).move(0, 0.02, 0),
    ball(0.034, 6).paint('gold').move(0, -0.04, -0.17),
    ...fringe({ bearings: [-58, -26, 26, 58], ring: [0.01, 0.13, 0.12], length: 0.23, flare: 36, paint: 'team' }),
    ...fringe({
      bearings: [120, 150, 180, 210, 240],
      ring: [0.02, 0.14, 0.12],
      length: 0.27,
      flare: 32,
      paint: 'team',
    }),
    ...quiver(),
  ];
}

export const jar = (): MeshShape =>
  lathe(7, [
    [-0.15, 0.035, 'clay'],
    [-0.11, 0.07, 'clay'],
    [-0.075, 0.074, 'ivory'],
    [-0.055, 0.066, 'clay'],
    [-0.02, 0.028, 'clay'],
    [0, 0.042, 'wood'],
    [0.03, 0.018, 'wood'],
  ]).crease(60);

const pot = (size: number, bearing: number): MeshShape =>
  jar().scale(size).turn(0, 16).move(0, 0.09, -0.22).turn(-bearing).scale(1.08, 1, 0.95);

const hips = (): MeshShape[] => [
  beltedSeat(0.188, 'olive', 'leather'),
  buckle(0.188),
  ...fringe({
    bearings: [0, 45, 90, 135, 180, 225, 270, 315],
    ring: [0.07, 0.17, 0.13],
    length: 0.3,
    flare: 17,
    paint: 'olive',
  }),
  pot(1.1, -48),
  pot(0.9, -88),
  pot(1, 60),
];

const mantle = (): MeshShape[] => [
  ball(0.085, 6).paint('olive'),
  ...fringe({ bearings: [20, 90, 160], ring: [0.095, 0.01, 0.02], length: 0.25, flare: 52, paint: 'team' }),
  ...fringe({ bearings: [55, 125], ring: [0.04, 0.06, 0.05], length: 0.26, flare: 28, paint: 'team', shade: 0.3 }),
];

const forearm = ({ forearm: length }: Build): MeshShape[] => [
  ball(0.068, 6).paint('ivory'),
  lathe(8, [
    [0.045 - length, 0.05, 'leather'],
    [0.12 - length, 0.06, 'leather'],
    [-0.11, 0.088, 'gold'],
    [-0.09, 0.094, 'leather'],
    [-0.088, 0.06, 'ivory'],
    [0, 0.062, 'ivory'],
  ]),
];

const shin = ({ shin: length }: Build): MeshShape[] => [
  ball(0.078, 6).paint('cloth'),
  lathe(8, [
    [-length, 0.068, 'leather'],
    [0.09 - length, 0.064, 'leather'],
    [-0.14, 0.084, 'wood'],
    [-0.135, 0.1, 'wood'],
    [-0.03, 0.116, 'leather'],
    [-0.035, 0.07, 'leather'],
  ]).bend((point) => point.setY(point.y - (point.y > -0.1 ? point.z * 0.35 : 0))),
];

const cloak = (): SpringBone => ({
  parent: 'Spine2',
  joints: [vec3(0, -0.2, 0.19), vec3(0, -0.62, 0.26)],
  stiffness: 0.6,
  drag: 0.07,
  side: 1,
  shapes: [
    ...fringe({
      bearings: [112, 139, 166, 194, 221, 248],
      ring: [-0.1, 0.22, 0.17],
      length: 0.31,
      flare: 17,
      paint: 'team',
      shade: 0.22,
    }),
    ...fringe({
      bearings: [124, 152, 180, 208, 236],
      ring: [-0.26, 0.24, 0.18],
      length: 0.35,
      flare: 14,
      paint: 'team',
      shade: 0.42,
    }),
  ],
});

export const fletch = (build: Build): FighterModel => ({
  trunk: { Hips: hips(), Spine: [waist(build, 0.16, 'olive')], Spine2: chest(), Head: hattedHead() },
  limbs: {
    Shoulder: mantle(),
    Arm: [sleeve(build.upperArm, 0.078, 0.064, 'ivory')],
    ForeArm: forearm(build),
    Hand: fist(GLOVE),
    UpLeg: [sleeve(build.thigh, 0.104, 0.076, 'cloth')],
    Leg: shin(build),
    Foot: [boot(build, 0.086, 'cloth', 'leather', 0.36)],
  },
  springBones: [feathers(), cloak()],
  ownHand: ownHand(GLOVE),
});
