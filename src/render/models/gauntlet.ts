// A right fist in the frame of a WebXR grip: closed around the Z axis, thumb towards -Z, back of the hand towards +X,
// wrist towards +Y.
import type { Paint } from '../../content/paints.ts';
import { polygon, round } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { ball, block, lathe, loft, sweep } from '../modelling/solids.ts';

export interface Glove {
  /** As others see it. Its owner's is always the size of a real hand. */
  readonly size: number;
  readonly palm: Paint;
  readonly fingers: Paint;
  /** The back of the hand, and the first joint of each finger. */
  readonly plates: Paint;
  /** These three are seen only by its owner. */
  readonly trim: Paint;
  readonly cuff: Paint;
  readonly sleeve: Paint;
}

const FINGER_PITCH = 0.033;
const FINGERS = [-1.5, -0.5, 0.5, 1.5].map((place) => place * FINGER_PITCH);

const finger = (sides: number, { fingers, plates }: Glove): MeshShape =>
  sweep(round(sides, 0.35), [
    [0.0, 0.047, 0.018, 0.018, plates],
    [-0.04, 0.034, 0.018, 0.019, fingers],
    [-0.047, -0.016, 0.017, 0.017, fingers],
    [-0.004, -0.04, 0.014, 0.014],
  ])
    .paint(fingers)
    .turn(90)
    .crease(65);

const thumb = (sides: number, { fingers, plates }: Glove): MeshShape =>
  sweep(round(sides, 0.2), [
    [0.08, -0.005, 0.022, 0.026, fingers],
    [0.052, -0.044, 0.024, 0.023, plates],
    [0.018, -0.058, 0.021, 0.02, fingers],
    [-0.016, -0.052, 0.018, 0.017],
    [-0.028, -0.047, 0.009, 0.008],
  ])
    .paint(fingers)
    .turn(0, 0, -18)
    .move(-0.042, -0.004, 0)
    .crease(65);

/** `sides` is the roundness of a finger. */
const hand = (sides: number, glove: Glove): MeshShape[] => [
  loft(round(sides + 2, 0.4), [
    [-0.02, 0.036, 0.062],
    [0.04, 0.046, 0.064],
    [0.095, 0.036, 0.042, 0.012],
  ])
    .paint(glove.palm)
    .move(0.012, 0, 0),
  block(0.028, 0.085, 0.134, 0.009).paint(glove.plates).turn(0, 0, 6).move(0.055, 0.028, 0),
  ...FINGERS.map((z) => finger(sides, glove).move(0, 0, z)),
  thumb(sides, glove),
];

export const fist = (glove: Glove): MeshShape[] => hand(5, glove).map((shape) => shape.scale(glove.size));

/** A cheaper fist, with three fat fingers, for those who come in crowds. */
export const paw = (size: number, fingers: Paint, back: Paint): MeshShape[] =>
  [
    loft(round(6, 0.45), [
      [-0.025, 0.046, 0.068],
      [0.045, 0.056, 0.07],
      [0.1, 0.036, 0.042],
    ])
      .paint(back)
      .move(0.014, 0, 0),
    ...[-0.045, 0, 0.045].map((z) =>
      sweep(polygon(4), [
        [-0.032, 0.058, 0.021, 0.02],
        [-0.04, -0.026, 0.021, 0.02],
        [0.012, -0.04, 0.018, 0.016],
      ])
        .paint(fingers)
        .turn(90)
        .move(0, 0, z),
    ),
    sweep(round(4), [
      [0.075, -0.03, 0.03, 0.03],
      [0.03, -0.075, 0.03, 0.028],
      [-0.025, -0.07, 0.018, 0.018],
    ])
      .paint(fingers)
      .move(-0.035, 0, 0),
  ].map((shape) => shape.scale(size).crease(100));

/** The fist with the detail and the cuff that its owner sees in VR, scaled to sit over a real hand. */
export function ownHand(glove: Glove): MeshShape[] {
  const { trim, sleeve } = glove;
  const cuff = loft(round(12, 0.15), [
    [0, 0.04, 0.045, 0, sleeve],
    [0.03, 0.044, 0.049, 0, trim],
    [0.032, 0.052, 0.057, 0, trim],
    [0.046, 0.053, 0.058, 0, glove.cuff],
    [0.048, 0.049, 0.054, 0, glove.cuff],
    [0.085, 0.054, 0.06, 0, 'team'],
    [0.11, 0.06, 0.066, 0, trim],
    [0.112, 0.065, 0.071, 0, trim],
    [0.124, 0.066, 0.072, 0, trim],
    [0.126, 0.055, 0.061, 0, sleeve],
    [0.128, 0.046, 0.051, 0, sleeve],
    [0.15, 0.036, 0.04, 0, sleeve],
    [0.16, 0, 0],
  ]).crease(40);
  const stud = lathe(4, [
    [0, 0.022],
    [0.014, 0],
  ]);
  // The cuff hides much of the hand from its owner, and so is drawn first.
  return [
    // A forearm leaves a closed fist at a slant, away from the thumb.
    cuff.turn(0, 32).move(0.012, 0.066, 0.008),
    ...hand(8, glove).reverse(),
    ...FINGERS.map((z) => ball(0.015, 8).paint(trim).move(0.06, -0.02, z)),
    stud.paint('team').faceted().unlined().turn(0, 0, -84).move(0.068, 0.032, 0),
  ].map((shape) => shape.scale(0.84));
}
