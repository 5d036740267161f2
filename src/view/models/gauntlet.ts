// A right fist in the frame of a WebXR grip: closed around the Z axis, thumb towards -Z, back of the hand towards +X,
// wrist towards +Y.
import { round } from '../modelling/profiles.ts';
import type { Shape } from '../modelling/shape.ts';
import { ball, block, lathe, loft, sweep } from '../modelling/solids.ts';

const FINGER_PITCH = 0.033;
const FINGERS = [-1.5, -0.5, 0.5, 1.5].map((place) => place * FINGER_PITCH);

const finger = (sides: number): Shape =>
  sweep(round(sides, 0.35), [
    [0.0, 0.047, 0.018, 0.018, 'steel'],
    [-0.04, 0.034, 0.018, 0.019, 'leather'],
    [-0.047, -0.016, 0.017, 0.017, 'leather'],
    [-0.004, -0.04, 0.014, 0.014],
  ])
    .paint('leather')
    .turn(90)
    .crease(65);

const thumb = (sides: number): Shape =>
  sweep(round(sides, 0.2), [
    [0.08, -0.005, 0.022, 0.026, 'leather'],
    [0.052, -0.044, 0.024, 0.023, 'steel'],
    [0.018, -0.058, 0.021, 0.02, 'leather'],
    [-0.016, -0.052, 0.018, 0.017],
    [-0.028, -0.047, 0.009, 0.008],
  ])
    .paint('leather')
    .turn(0, 0, -18)
    .move(-0.042, -0.004, 0)
    .crease(65);

/** `sides` is the roundness of a finger: 6 does at arm's length. */
export const fist = (sides: number): Shape[] => [
  loft(round(sides + 2, 0.4), [
    [-0.02, 0.036, 0.062],
    [0.04, 0.046, 0.064],
    [0.095, 0.036, 0.042, 0.012],
  ])
    .paint('leather')
    .move(0.012, 0, 0),
  block(0.028, 0.085, 0.134, 0.009).paint('steel').turn(0, 0, 6).move(0.055, 0.028, 0),
  ...FINGERS.map((z) => finger(sides).move(0, 0, z)),
  thumb(sides),
];

/** The fist with the detail and the cuff that its owner sees in VR, scaled to sit over a real hand. */
export function ownGauntlet(): Shape[] {
  const cuff = loft(round(12, 0.15), [
    [0, 0.04, 0.045, 0, 'iron'],
    [0.03, 0.044, 0.049, 0, 'gold'],
    [0.032, 0.052, 0.057, 0, 'gold'],
    [0.046, 0.053, 0.058, 0, 'steel'],
    [0.048, 0.049, 0.054, 0, 'steel'],
    [0.085, 0.054, 0.06, 0, 'team'],
    [0.11, 0.06, 0.066, 0, 'gold'],
    [0.112, 0.065, 0.071, 0, 'gold'],
    [0.124, 0.066, 0.072, 0, 'gold'],
    [0.126, 0.055, 0.061, 0, 'iron'],
    [0.128, 0.046, 0.051, 0, 'cloth'],
    [0.15, 0.036, 0.04, 0, 'cloth'],
    [0.16, 0, 0],
  ]).crease(40);
  const stud = lathe(4, [
    [0, 0.022],
    [0.014, 0],
  ]);
  return [
    ...fist(8),
    ...FINGERS.map((z) => ball(0.015, 8).paint('gold').move(0.06, -0.02, z)),
    stud.paint('team').faceted().unlined().turn(0, 0, -84).move(0.068, 0.032, 0),
    // A forearm leaves a closed fist at a slant, away from the thumb.
    cuff.turn(0, 32).move(0.012, 0.066, 0.008),
  ].map((shape) => shape.scale(0.84));
}
