import { vec3 } from '../../sim/math/vec3.ts';
import { keeled, round, sized } from '../modelling/profiles.ts';
import { type MeshShape, pair } from '../modelling/shape.ts';
import { badge, ball, leaf, loft, sweep } from '../modelling/solids.ts';
import { decal } from './garments.ts';
import type { SpringBone } from './model.ts';

/** The right half of a hawk's mask. */
function halfMask(): MeshShape[] {
  const feathers = badge(
    [
      [-0.006, 0.075],
      [0.2, 0.08],
      [0.16, 0.02],
      [0.19, 0],
      [0.135, -0.03],
      [0.15, -0.062],
      [0.06, -0.06],
      [-0.006, -0.03],
    ],
    0.018,
    0.005,
  );
  const socket = decal(
    [
      [0.024, -0.004],
      [0.05, -0.036],
      [0.098, -0.034],
      [0.13, 0.042],
    ],
    'hollow',
    0.02,
  );
  const eye = decal(
    [
      [0.042, -0.005],
      [0.057, -0.025],
      [0.091, -0.023],
      [0.11, 0.024],
    ],
    'ember',
    0.022,
  );
  const pupil = decal(sized(round(6), 0.013), 'hollow', 0.024).move(0.073, -0.002, 0);
  return [feathers.paint('ivory'), socket, eye, pupil].map((shape) => shape.turn(-27).move(0, 0, -0.172));
}

function hat(): MeshShape[] {
  const brim = loft(keeled(round(14), 0.16), [
    [0.06, 0.15, 0.16, 0, 'leather'],
    [0.06, 0.25, 0.25, 0, 'leather'],
    [0.058, 0.36, 0.335, 0, 'gold'],
    [0.076, 0.365, 0.34, 0, 'team'],
    [0.088, 0.25, 0.25, 0, 'team'],
    [0.1, 0.15, 0.16, 0, 'team'],
  ]).bend((point) => point.setY(point.y + Math.max(0, Math.abs(point.x) - 0.17) ** 2 * (point.x > 0 ? 3.6 : 0.8)));
  const crown = loft(round(10), [
    [0.09, 0.172, 0.18, 0, 'leather'],
    [0.15, 0.16, 0.168, 0.004, 'team'],
    [0.152, 0.15, 0.158, 0.004, 'team'],
    [0.25, 0.112, 0.125, 0.02, 'team'],
    [0.275, 0.05, 0.08, 0.03, 'team'],
  ]);
  const brooch = ball(0.036, 6).paint('gold').move(-0.135, 0.13, -0.1);
  return [brim.crease(45), crown, brooch].map((shape) => shape.turn(0, 5));
}

export function hattedHead(): MeshShape[] {
  const face = loft(keeled(round(10, 0.1), 0.06), [
    [-0.175, 0.07, 0.075, -0.04],
    [-0.11, 0.135, 0.135, -0.01],
    [-0.03, 0.155, 0.15],
    [0.08, 0.15, 0.15],
  ])
    .paint('skin')
    .paintWhere('fur', ({ z }) => z > -0.03)
    .crease(60);
  const beak = sweep(round(4), [
    [0.012, -0.16, 0.036, 0.045],
    [-0.004, -0.235, 0.03, 0.038],
    [-0.04, -0.275, 0.016, 0.02],
    [-0.095, -0.275, 0, 0],
  ]);
  const beard = leaf(0.15, 0.075, 0.045, 0.3).paint('fur').turn(0, 22, 180).move(0, -0.125, -0.115);
  const moustache = leaf(0.14, 0.026, 0.02, 0.35).paint('fur').turn(-20, 0, -100).move(0.005, -0.082, -0.165);
  const locks = [80, 120, 160].map((bearing) =>
    leaf(0.2, 0.062, 0.026).paint('fur').turn(0, 10, 180).move(0, 0.065, -0.146).turn(-bearing),
  );
  return [face, beak.paint('gold').crease(40), beard, ...[...halfMask(), moustache, ...locks].flatMap(pair), ...hat()];
}

export function feathers(): SpringBone {
  const feather = (size: number, pitch: number, roll: number) =>
    sweep(round(4), [
      [0, 0, 0.01, 0.012],
      [0.1, 0.03, 0.026, 0.05],
      [0.21, 0.1, 0.034, 0.072],
      [0.29, 0.21, 0.03, 0.064, 'team'],
      [0.315, 0.28, 0.024, 0.05, 'cloth'],
      [0.33, 0.44, 0, 0],
    ])
      .paint('ivory')
      .crease(40)
      .scale(size)
      .turn(-22, pitch, roll)
      .move(-0.14, 0.14, -0.08);
  return {
    parent: 'Head',
    joints: [vec3(-0.18, 0.21, -0.04), vec3(-0.29, 0.33, 0.08), vec3(-0.43, 0.36, 0.33)],
    stiffness: 0.95,
    drag: 0.05,
    side: 1,
    shapes: [feather(1.1, 14, 20), feather(0.8, 34, 38)],
  };
}
