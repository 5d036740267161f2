// The body that enemies share. It is plainer than a player's, since there are many, and its face is a hollow with two embers.
import type { Paint } from '../../content/paints.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, keeled, round, symmetric } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { badge, ball, lathe, loft, sweep } from '../modelling/solids.ts';
import { beltedSeat, boot, buckle, decal, sleeve, waist } from './garments.ts';
import { ownHand, paw } from './gauntlet.ts';
import type { FighterModel, SpringBone } from './model.ts';

/** What is worn is modelled for a head and a torso of these radii, and sized to the build. */
const HEAD_METRES = 0.19;
const TORSO_METRES = 0.25;

export interface Outfit {
  readonly coat: Paint;
  readonly arms: Paint;
  readonly legs: Paint;
  /** Of bracers, fists and boots. */
  readonly gear: Paint;
  /** Of hems, cuffs and knees. */
  readonly trim: Paint;
  /** How thick the limbs are, and how far below the hips the coat hangs. */
  readonly brawn: number;
  readonly skirtMetres: number;
  readonly head: readonly MeshShape[];
  readonly chest?: readonly MeshShape[];
  readonly shoulder?: readonly MeshShape[];
  readonly springBones?: readonly SpringBone[];
}

/** A scowl, `ahead` metres before the middle of the head. */
export const embers = (ahead: number, y = 0): MeshShape[] =>
  pair(
    decal(
      [
        [0.02, -0.03],
        [0.092, -0.022],
        [0.112, 0.036],
        [0.02, 0.004],
      ],
      'ember',
    )
      .turn(-14)
      .move(0, y, -ahead),
  );

/** A head in a cowl, which leaves only the face in darkness. */
export const face = (cowl: Paint): MeshShape[] => [
  ball(0.17, 8)
    .paintWhere('hollow', ({ z }) => z < -0.05)
    .paint(cowl)
    .move(0, -0.01, 0),
  ...embers(0.172),
];

export const spike = (length: number, radius: number, paint: Paint): MeshShape =>
  lathe(5, [
    [0, radius],
    [length, 0],
  ]).paint(paint);

/** It leaves the right of the head, and curls up. */
export const horn = (metres: number, paint: Paint): MeshShape =>
  sweep(round(5), [
    [0, 0, 0.17, 0.17],
    [0.05, 0.5, 0.17, 0.17],
    [0.4, 0.85, 0.12, 0.12],
    [1, 0.8, 0, 0],
  ])
    .paint(paint)
    .crease(80)
    .scale(metres)
    .turn(90);

export const spaulder = (radius: number, paint: Paint, rim: Paint): MeshShape =>
  lathe(8, [
    [-0.25, 1, rim],
    [0, 1.02, paint],
    [0.5, 0.72, paint],
    [0.72, 0, paint],
  ])
    .scale(radius)
    .turn(0, 0, -24)
    .move(0.03, 0.01, 0);

/** A short cape all round the shoulders, with a ragged hem. */
export const mantle = (paint: Paint, halfWidth: number): MeshShape =>
  loft(round(12, 0.1), [
    [-0.15, halfWidth, 0.235],
    [-0.02, halfWidth * 0.85, 0.2],
    [0.08, 0.12, 0.12],
  ])
    .bend((point) => {
      if (point.y < -0.1) point.y += 0.04 * Math.cos(6 * Math.atan2(point.x, point.z));
    })
    .paint(paint)
    .crease(30);

export const cloak = (metres: number, halfWidth: number, hem: Paint): SpringBone => ({
  parent: 'Spine2',
  joints: [vec3(0, -0.07, 0.22), vec3(0, -metres / 2, 0.27), vec3(0, -metres, 0.33)],
  stiffness: 0.25,
  drag: 0.17,
  side: 1,
  shapes: [
    loft(arc(115, 245, 6, 0.07, 0.16), [
      [-metres, halfWidth, 0.16, 0.18, hem],
      [0.1 - metres, halfWidth, 0.16, 0.17, 'team'],
      [-metres / 2, halfWidth * 0.85, 0.16, 0.13],
      [-0.08, 0.26, 0.16, 0.1],
      [0.02, 0.16, 0.14, 0.06],
    ])
      .bend((point) => {
        if (point.y < 0.11 - metres) point.y += 0.045 * Math.cos((point.x / halfWidth) * 8.6);
      })
      .paint('team')
      .crease(30),
  ],
});

const torso = (paint: Paint): MeshShape =>
  loft(keeled(round(10, 0.22), 0.08), [
    [-0.4, 0.19, 0.155],
    [-0.27, 0.24, 0.21],
    [-0.08, 0.255, 0.2],
    [0.01, 0.13, 0.11],
  ])
    .paint(paint)
    .shade(({ y }) => Math.max(0, -0.2 - y) * 2);

/** The coat's skirt hangs from each thigh, which could otherwise be seen through it. */
const skirt = (metres: number, thigh: number, hem: Paint): MeshShape =>
  lathe(8, [
    [-metres, thigh + 0.045, hem],
    [0.045 - metres, thigh + 0.04, 'team'],
    [0.07, thigh * 0.85, 'team'],
  ])
    .dropWhere(({ y }) => y > 0.06)
    .bend((point) => point.setY(point.y - Math.max(0, -point.y / metres) * point.x * 0.3));

const flap = (metres: number, paint: Paint): MeshShape =>
  badge(
    symmetric([
      [0, 0],
      [0.07, 0],
      [0.085, 0.06 - metres],
      [0, -metres],
    ]),
    0.02,
    0.008,
  )
    .paint(paint)
    .turn(0, 12)
    .move(0, 0.06, -0.15);

/** A bracer or a boot's leg, which flares to a turned-down cuff `gap` below its joint. */
const cuffed = (length: number, gap: number, end: number, cuff: number, paint: Paint, trim: Paint): MeshShape =>
  lathe(7, [
    [-length, end, paint],
    [-gap - 0.07, cuff * 0.86, trim],
    [-gap - 0.068, cuff, trim],
    [-gap, cuff * 1.08, 'cloth'],
  ])
    .crease(60)
    .shade(({ y }) => (y < -gap - 0.069 && y > -length ? 0.35 : 0));

const joint = (radius: number, paint: Paint): MeshShape => ball(radius, 6, 3).paint(paint);

export function soldier(build: Build, outfit: Outfit): FighterModel {
  const { coat, arms, legs, gear, trim, brawn, skirtMetres, chest = [], shoulder, springBones = [] } = outfit;
  const girth = build.torsoRadius / TORSO_METRES;
  const widened = (shapes: readonly MeshShape[]): MeshShape[] => shapes.map((shape) => shape.scale(girth, 1, girth));
  return {
    trunk: {
      Hips: widened([
        beltedSeat(0.205, 'team', 'leather'),
        buckle(0.205),
        flap(skirtMetres + 0.12, trim),
        flap(skirtMetres + 0.15, 'team')
          .scale(1.7, 1, 1.04)
          .turn(180),
      ]),
      Spine: widened([waist(build, 0.185, coat)]),
      Spine2: widened([torso(coat), ...chest]),
      Head: outfit.head.map((shape) => shape.scale(build.headRadius / HEAD_METRES)),
    },
    limbs: {
      Shoulder: shoulder ?? [spaulder(0.125 * brawn, coat, trim)],
      Arm: [sleeve(build.upperArm, 0.088 * brawn, 0.07 * brawn, arms)],
      ForeArm: [
        joint(0.078 * brawn, arms),
        cuffed(build.forearm - 0.06, 0.04, 0.056 * brawn, 0.094 * brawn, gear, trim),
      ],
      Hand: paw(0.45 + 0.75 * brawn, 'leather', gear),
      UpLeg: [sleeve(build.thigh, 0.11 * brawn, 0.08 * brawn, legs), skirt(skirtMetres, 0.115 * brawn, trim)],
      Leg: [joint(0.092 * brawn, legs), cuffed(build.shin, 0.06, 0.07 * brawn, 0.104 * brawn, gear, trim)],
      Foot: [boot(build, 0.035 + 0.065 * brawn, 'cloth', gear)],
    },
    springBones,
    ownHand: ownHand({ size: 1, palm: gear, fingers: gear, plates: gear, trim: 'iron', cuff: gear, sleeve: arms }),
  };
}
