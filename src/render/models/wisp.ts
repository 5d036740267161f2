import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, keeled, round } from '../modelling/profiles.ts';
import { around, type MeshShape, pair } from '../modelling/shape.ts';
import { ball, hoop, lathe, leaf, loft, sweep } from '../modelling/solids.ts';
import { beltedSeat, bindings, boot, sleeve, waist } from './garments.ts';
import { fist, type Glove, ownHand } from './gauntlet.ts';
import type { FighterModel, SpringBone } from './model.ts';
import { hoodedHead } from './wisp-hood.ts';

const GLOVE: Glove = {
  size: 1.3,
  palm: 'dusk',
  fingers: 'ivory',
  plates: 'dusk',
  trim: 'steel',
  cuff: 'ivory',
  sleeve: 'cloth',
};

function chest(): MeshShape[] {
  const jerkin = loft(keeled(round(10, 0.2), 0.1), [
    [-0.37, 0.15, 0.125, 0, 'steel'],
    [-0.345, 0.16, 0.136, 0, 'dusk'],
    [-0.24, 0.195, 0.168, 0.006],
    [-0.14, 0.214, 0.176, 0.006],
    [-0.04, 0.2, 0.14],
    [0, 0.11, 0.09],
  ]);
  const cowl = hoop(10, 0.155, 0.058, 0.055).turn(0, -14).move(0, 0.015, -0.005);
  const drape = hoop(10, 0.165, 0.06, 0.05)
    .bend((point) => point.setY(point.y - Math.max(0, -point.z - Math.abs(point.x) * 0.6) * 0.42))
    .move(0, -0.045, 0);
  const knives = [0, 1].flatMap((place) =>
    pair(
      leaf(0.13, 0.024, 0.012, 0.35)
        .paint('blade')
        .turn(-22 - place * 10, -14, 160)
        .move(0.075 + place * 0.05, place * 0.02 - 0.19, place * 0.02 - 0.178),
    ),
  );
  const knot = ball(0.07, 6).paint('team').move(0, 0, 0.2);
  return [jerkin.paint('dusk').crease(45), cowl.paint('team').shade(() => 0.35), drape.paint('team'), knot, ...knives];
}

export const flukes = (): MeshShape[] =>
  around(3, () =>
    sweep(round(4), [
      [-0.08, 0, 0.013, 0.013],
      [-0.21, 0.004, 0.013, 0.013],
      [-0.23, 0.055, 0.016, 0.016],
      [-0.15, 0.095, 0, 0],
    ]).paint('steel'),
  );

function grapple(): MeshShape[] {
  const coils = [0, 1, 2].map((turn) =>
    hoop(8, 0.092 + (turn % 2) * 0.012, 0.016)
      .paint('wood')
      .turn(turn * 20, turn * 5 - 5, 90)
      .turn(-turn * 20)
      .move(turn * 0.022, -turn * 0.008, 0),
  );
  const hook = flukes().map((shape) => shape.move(0.055, 0, 0));
  return [...coils, ...hook].map((shape) => shape.turn(-12, 0, 24).move(0.255, 0.04, 0.03));
}

function hips(): MeshShape[] {
  const skirt = loft(arc(62, 172, 4, 0.08), [
    [-0.17, 0.295, 0.225, 0, 'ivory'],
    [-0.15, 0.288, 0.218, 0, 'team'],
    [-0.04, 0.25, 0.186, 0, 'team'],
    [0.06, 0.175, 0.13, 0, 'team'],
  ]).bend((point) => {
    if (point.y < 0) point.y -= Math.max(0, point.z + 0.05) * 0.8;
  });
  return [beltedSeat(0.172, 'cloth', 'leather'), ...pair(skirt), ...grapple()];
}

const spaulder = (): MeshShape[] => [
  ball(0.074, 6).paint('cloth'),
  ...[0, 1].map((tier) =>
    leaf(0.25 - tier * 0.03, 0.11, 0.055, 0.4)
      .paint(tier ? 'iron' : 'steel')
      .turn(90)
      .turn(0, 0, -92 - tier * 34)
      .move(-0.06 + tier * 0.045, 0.075 - tier * 0.015, 0),
  ),
];

const forearm = ({ forearm: length }: Build): MeshShape[] => [
  ball(0.062, 6).paint('cloth'),
  bindings([0.05 - length, 0.046], [-0.16, 0.055], 3, 'ivory'),
  lathe(7, [
    [-0.17, 0.066],
    [-0.06, 0.088],
  ])
    .paint('team')
    .bend((point) => point.setY(point.y + Math.max(0, point.z) * (point.y > -0.1 ? 0.6 : 0))),
];

const shin = ({ shin: length }: Build): MeshShape[] => [
  ball(0.082, 8).paint('dusk'),
  lathe(7, [
    [-0.16, 0.066],
    [-0.09, 0.092],
    [0, 0.08],
  ])
    .paint('dusk')
    .crease(70),
  bindings([-length, 0.05], [-0.14, 0.07], 4, 'ivory'),
  leaf(0.23, 0.066, 0.034, 0.5).paint('steel').turn(0, -8).move(0, -0.12, -0.082),
];

/** One end of the scarf. It falls from the neck and then floats out, behind and to one side, even at rest. */
function scarfEnd(length: number, splay: number): SpringBone {
  const at = (fraction: number) =>
    vec3(
      splay * length * fraction ** 1.6,
      length * (0.06 * Math.sin(fraction * 9) - 0.68 * Math.sin(fraction * 1.75)),
      0.21 + length * 0.6 * fraction ** 1.15,
    );
  const fractions = Array.from({ length: 11 }, (_, station) => station / 10);
  const profile = round(4);
  const ribbon = sweep(
    profile,
    fractions.map((fraction) => {
      const halfWidth = fraction < 1 ? 0.05 + 0.06 * Math.sqrt(fraction) : 0;
      return [at(fraction).y, at(fraction).z, halfWidth, halfWidth * 0.2, fraction === 0.7 ? 'ivory' : 'team'];
    }),
  );
  ribbon.points.forEach((point, index) => {
    const fraction = fractions[Math.floor(index / profile.length)];
    // The cloth twists, so that it shows from the side.
    point.y += point.x * fraction * Math.sign(splay) * 0.9;
    point.x += at(fraction).x;
  });
  return {
    parent: 'Spine2',
    joints: [0.04, 0.25, 0.45, 0.65, 0.95].map(at),
    stiffness: 0.8,
    drag: 0.24,
    side: 1,
    shapes: [ribbon.crease(60).shade(({ y }) => Math.max(0, 0.45 + y))],
  };
}

function sashEnd(): SpringBone {
  const cloth = leaf(0.44, 0.1, 0.014, 0.6).paint('team').turn(0, 8, 180).move(0, 0.08, -0.14);
  return {
    parent: 'Hips',
    joints: [vec3(0, 0.06, -0.14), vec3(0, -0.36, -0.2)],
    stiffness: 0.4,
    drag: 0.1,
    side: -1,
    shapes: [cloth],
  };
}

export const wisp = (build: Build): FighterModel => ({
  trunk: { Hips: hips(), Spine: [waist(build, 0.15, 'team')], Spine2: chest(), Head: hoodedHead() },
  limbs: {
    Shoulder: spaulder(),
    Arm: [sleeve(build.upperArm, 0.072, 0.058, 'dusk')],
    ForeArm: forearm(build),
    Hand: fist(GLOVE),
    UpLeg: [sleeve(build.thigh, 0.1, 0.08, 'dusk')],
    Leg: shin(build),
    Foot: [boot(build, 0.072, 'cloth', 'dusk', 0.3)],
  },
  springBones: [scarfEnd(1.1, 0.42), scarfEnd(0.8, -0.6), sashEnd()],
  ownHand: ownHand(GLOVE),
});
