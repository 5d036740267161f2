import type { Vector3 } from 'three';
import { vec3 } from '../../sim/math/vec3.ts';
import { arc, keeled, round, symmetric } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { badge, loft, plate, sweep } from '../modelling/solids.ts';
import type { SpringBone } from './model.ts';

const SKULL = keeled(round(12, 0.12), 0.1);

/** Dips the front of a rim to a V, which makes the visor frown. */
function frown(point: Vector3): void {
  if (point.z < 0 && point.y < 0.12) point.y -= Math.max(0, 0.15 - Math.abs(point.x)) * 0.27;
}

export function helm(): MeshShape[] {
  const dome = loft(SKULL, [
    [0.052, 0.178, 0.188, 0, 'gold'],
    [0.088, 0.18, 0.19, 0, 'gold'],
    [0.092, 0.166, 0.176, 0, 'steel'],
    [0.15, 0.142, 0.152, 0.004],
    [0.2, 0.085, 0.095, 0.008],
    [0.222, 0, 0, 0.01],
  ]);
  const bevor = loft(keeled(round(12, 0.12), 0.26), [
    [-0.17, 0.115, 0.125, -0.012],
    [-0.11, 0.16, 0.165],
    [-0.012, 0.17, 0.174],
  ]).bend((point) => {
    frown(point);
    if (point.z > -0.02 && point.y > -0.05) point.y = 0.055;
  });
  const hollow = loft(round(8), [
    [-0.07, 0.155, 0.168],
    [0.06, 0.155, 0.168],
  ]);
  const eye = badge(
    [
      [-0.036, -0.018],
      [0.022, -0.01],
      [0.04, 0.026],
      [-0.036, 0.004],
    ],
    0.006,
    0.002,
  );
  const breath = (x: number, z: number) =>
    badge(
      symmetric([
        [0, 0.028],
        [0.007, 0.02],
        [0.007, -0.02],
        [0, -0.028],
      ]),
      0.004,
      0.001,
    )
      .paint('hollow')
      .unlined()
      .turn(-36)
      .move(x, -0.088 + x * 0.16, z);
  const nasal = badge(
    symmetric([
      [0, 0.125],
      [0.034, 0.045],
      [0.013, 0],
      [0, -0.075],
    ]),
    0.022,
    0.009,
  );
  const wing = plate(
    [
      [-0.035, -0.03],
      [0.05, -0.035],
      [0.125, 0.03],
      [0.09, 0.035],
      [0.165, 0.115],
      [0.11, 0.105],
      [0.15, 0.205],
      [0.02, 0.11],
      [-0.035, 0.03],
    ],
    0.026,
    0.011,
  );
  const neckGuard = loft(arc(95, 265, 5, 0.12), [
    [-0.15, 0.2, 0.215],
    [-0.04, 0.172, 0.18],
  ]);
  return [
    dome.paint('steel').bend(frown).crease(42),
    bevor
      .paint('steel')
      .crease(42)
      .shade(({ y }) => Math.max(0, -0.1 - y) * 5),
    hollow.paint('hollow').unlined(),
    neckGuard.paint('iron'),
    nasal.paint('gold').move(0, 0.005, -0.203),
    ...pair(eye.paint('eye').unlined().turn(-23).move(0.066, 0, -0.146)),
    ...pair(breath(0.04, -0.19)),
    ...pair(breath(0.072, -0.166)),
    ...pair(wing.paint('gold').turn(-68, 0).turn(0, 0, -10).move(0.178, 0.06, -0.005)),
  ];
}

export function plume(): SpringBone {
  const tuft = sweep(round(8), [
    [0.17, -0.03, 0.022, 0.03, 'gold'],
    [0.245, -0.025, 0.026, 0.036, 'team'],
    [0.31, -0.005, 0.044, 0.058],
    [0.352, 0.05, 0.055, 0.072],
    [0.36, 0.13, 0.062, 0.08],
    [0.315, 0.225, 0.058, 0.076],
    [0.21, 0.295, 0.042, 0.058],
    [0.1, 0.33, 0.022, 0.03],
    [0.02, 0.39, 0, 0],
  ]);
  const lock = sweep(round(5), [
    [0.3, 0.02, 0.02, 0.03],
    [0.3, 0.12, 0.034, 0.05],
    [0.23, 0.21, 0.03, 0.04],
    [0.1, 0.25, 0, 0],
  ]).bend((point) => point.setX(point.x + 0.02 + point.z * 0.26));
  return {
    parent: 'Head',
    joints: [vec3(0, 0.3, 0), vec3(0, 0.33, 0.2), vec3(0, 0.19, 0.3), vec3(0, 0.02, 0.39)],
    stiffness: 0.85,
    drag: 0.09,
    side: 1,
    shapes: [tuft, ...pair(lock)].map((shape) => shape.paint('team').crease(75)),
  };
}
