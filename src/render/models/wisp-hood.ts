import { keeled, round } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { badge, leaf, loft } from '../modelling/solids.ts';
import { decal } from './garments.ts';

/** The right half. The two meet in a ridge down the nose. */
function halfMask(): MeshShape[] {
  const porcelain = badge(
    [
      [-0.006, 0.115],
      [0.085, 0.095],
      [0.132, 0.03],
      [0.118, -0.055],
      [0.05, -0.115],
      [-0.006, -0.15],
    ],
    0.014,
    0.003,
  );
  const socket = decal(
    [
      [0.008, -0.036],
      [0.082, -0.042],
      [0.118, -0.004],
      [0.124, 0.068],
      [0.045, 0.032],
    ],
    'hollow',
    0.016,
  );
  const eye = decal(
    [
      [0.032, -0.016],
      [0.077, -0.018],
      [0.102, 0.008],
      [0.107, 0.035],
      [0.055, 0.01],
    ],
    'eye',
    0.018,
  );
  const streak = decal(
    [
      [0.054, -0.048],
      [0.086, -0.052],
      [0.05, -0.105],
    ],
    'team',
    0.016,
  );
  return [porcelain.paint('ivory').unlined(), socket, eye, streak].map((shape) => shape.turn(-27).move(0, 0, -0.178));
}

export function hoodedHead(): MeshShape[] {
  // It is lofted from the dark behind the mask, out round the rim, and back over the skull.
  const hood = loft(keeled(round(12, 0.05), 0.16), [
    [-0.085, 0.135, 0.14, 0, 'hollow'],
    [-0.155, 0.14, 0.15, 0, 'cloth'],
    [-0.165, 0.168, 0.178, 0, 'cloth'],
    [-0.125, 0.182, 0.188],
    [0, 0.19, 0.195, -0.005],
    [0.11, 0.158, 0.17, -0.005],
    [0.2, 0.085, 0.095, 0],
    [0.28, 0.035, 0.04, 0.02],
    [0.36, 0, 0, 0.08],
  ])
    .turn(0, 90)
    .bend((point) => {
      if (point.z < -0.1) point.z -= Math.max(0, point.y) * 0.3 + Math.max(0, 0.08 - Math.abs(point.x)) * 0.3;
    });
  const ear = [
    leaf(0.27, 0.082, 0.05, 0.3)
      .paint('team')
      .shade(({ y }) => Math.max(0, y - 0.2) * 6),
    leaf(0.17, 0.045, 0.02, 0.25).paint('ivory').unlined().turn(0, 11).move(0, 0.05, -0.045),
  ].map((shape) => shape.turn(-14, 10, -20).move(0.09, 0.1, -0.04));
  return [hood.paint('team').crease(55), ...[...halfMask(), ...ear].flatMap(pair)];
}
