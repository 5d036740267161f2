// The body that enemies share. It is plainer than a player's, since there are many, and its face is a hollow with two embers.
import type { Paint } from '../../content/palettes.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { Build } from '../../sim/specs.ts';
import { arc, keeled, round } from '../modelling/profiles.ts';
import { pair, type Shape } from '../modelling/shape.ts';
import { ball, lathe, loft, sweep } from '../modelling/solids.ts';
import { beltedSeat, boot, decal, sleeve, waist } from './garments.ts';
import { ownHand } from './gauntlet.ts';
import type { Dangler, FighterModel } from './model.ts';

/** What is worn is modelled for a head and a torso of these radii, and sized to the build. */
const HEAD_METRES = 0.19;
const TORSO_METRES = 0.25;

export interface Outfit {
  readonly coat: Paint;
  readonly arms: Paint;
  readonly legs: Paint;
  /** Of bracers, fists and boots. */
  readonly gear: Paint;
  /** How thick the limbs are, and how far below the hips the coat hangs. */
  readonly brawn: number;
  readonly skirtMetres: number;
  readonly head: readonly Shape[];
  readonly chest?: readonly Shape[];
  readonly shoulder?: readonly Shape[];
  readonly danglers?: readonly Dangler[];
}

/** A scowl, `ahead` metres before the middle of the head. */
export const embers = (ahead: number, y = 0): Shape[] =>
  pair(
    decal(
      [
        [0.022, -0.022],
        [0.085, -0.012],
        [0.1, 0.032],
        [0.022, 0.002],
      ],
      'ember',
    )
      .turn(-14)
      .move(0, y, -ahead),
  );

export const face = (): Shape[] => [ball(0.165, 8).paint('hollow').move(0, -0.01, 0), ...embers(0.168)];

export const spike = (length: number, radius: number, paint: Paint): Shape =>
  lathe(5, [
    [0, radius],
    [length, 0],
  ]).paint(paint);

/** It leaves the right of the head, and curls up. */
export const horn = (metres: number, paint: Paint): Shape =>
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

export const spaulder = (radius: number, paint: Paint, rim: Paint): Shape =>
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
export const mantle = (paint: Paint, halfWidth: number): Shape =>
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

export const cloak = (metres: number, halfWidth: number, hem: Paint): Dangler => ({
  parent: 'Spine2',
  joints: [vec3(0, -0.07, 0.22), vec3(0, -metres / 2, 0.27), vec3(0, -metres, 0.33)],
  stiffness: 0.25,
  drag: 0.17,
  side: 1,
  shapes: [
    loft(arc(115, 245, 6, 0.07, 0.16), [
      [-metres, halfWidth, 0.16, 0.18, hem],
      [0.08 - metres, halfWidth, 0.16, 0.17, 'team'],
      [-metres / 2, halfWidth * 0.85, 0.16, 0.12],
      [-0.08, 0.26, 0.16, 0.07],
      [0.01, 0.16, 0.14, 0.04],
    ])
      .paint('team')
      .crease(30),
  ],
});

const torso = (paint: Paint): Shape =>
  loft(keeled(round(10, 0.22), 0.08), [
    [-0.4, 0.195, 0.16],
    [-0.27, 0.24, 0.21],
    [-0.08, 0.245, 0.2],
    [0.01, 0.13, 0.11],
  ]).paint(paint);

const skirt = (metres: number): Shape =>
  loft(arc(14, 346, 10, 0.1), [
    [-metres, 0.24 + metres * 0.2, 0.19 + metres * 0.2],
    [0.06, 0.2, 0.16],
  ]).paint('team');

const cuffed = (length: number, end: number, cuff: number, paint: Paint): Shape =>
  lathe(7, [
    [-length, end],
    [-length * 0.3, cuff],
    [0.04, cuff * 0.7],
  ])
    .paint(paint)
    .crease(60);

export function soldier(build: Build, outfit: Outfit): FighterModel {
  const { coat, arms, legs, gear, brawn, chest = [], shoulder = [], danglers = [] } = outfit;
  const girth = build.torsoRadius / TORSO_METRES;
  const widened = (shapes: readonly Shape[]): Shape[] => shapes.map((shape) => shape.scale(girth, 1, girth));
  return {
    trunk: {
      Hips: widened([beltedSeat(0.205, legs, 'leather'), skirt(outfit.skirtMetres)]),
      Spine: widened([waist(build, 0.185, coat)]),
      Spine2: widened([torso(coat), ...chest]),
      Head: outfit.head.map((shape) => shape.scale(build.headRadius / HEAD_METRES)),
    },
    limbs: {
      Shoulder: shoulder,
      Arm: [sleeve(build.upperArm, 0.088 * brawn, 0.07 * brawn, arms)],
      ForeArm: [cuffed(build.forearm - 0.05, 0.052 * brawn, 0.086 * brawn, gear)],
      Hand: [
        ball(0.078 * brawn, 6, 4)
          .paint(gear)
          .move(0.005, 0.015, 0),
      ],
      UpLeg: [sleeve(build.thigh, 0.115 * brawn, 0.085 * brawn, legs)],
      Leg: [cuffed(build.shin, 0.068 * brawn, 0.1 * brawn, gear)],
      Foot: [boot(build, 0.09 * brawn, 'cloth', gear)],
    },
    danglers,
    ownHand: ownHand({ size: 1, palm: gear, fingers: gear, plates: gear, trim: 'iron', cuff: gear, sleeve: arms }),
  };
}
