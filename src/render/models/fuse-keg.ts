import { vec3 } from '../../sim/math/vec3.ts';
import { round, sized } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { badge, lathe, sweep } from '../modelling/solids.ts';
import { burst } from './emblem.ts';
import { decal } from './garments.ts';
import type { SpringBone } from './model.ts';

export function keg(): MeshShape[] {
  const barrel = lathe(10, [
    [-0.2, 0.125, 'wood'],
    [-0.225, 0.14, 'iron'],
    [-0.17, 0.168, 'wood'],
    [-0.105, 0.178, 'team'],
    [0, 0.192, 'team'],
    [0.105, 0.178, 'wood'],
    [0.17, 0.168, 'iron'],
    [0.225, 0.14, 'wood'],
    [0.2, 0.125, 'wood'],
  ]).crease(30);
  const warning = badge(sized(burst(7, 0.55), 0.092), 0.03, 0)
    .paint('ivory')
    .unlined()
    .turn(180)
    .move(0, 0, 0.166);
  return [barrel.turn(18), warning].map((shape) => shape.turn(0, 8, 14).move(0, -0.15, 0.345));
}

export function litFuse(): SpringBone {
  const x = -0.05;
  const cord = sweep(round(4), [
    [0.03, 0.37, 0.04, 0.04, 'gold'],
    [0.1, 0.38, 0.03, 0.03, 'ivory'],
    [0.102, 0.38, 0.016, 0.016],
    [0.22, 0.37, 0.016, 0.016],
    [0.31, 0.41, 0.016, 0.016, 'hollow'],
    [0.37, 0.47, 0.016, 0.016],
  ]);
  const sparks = [45, 135, 225, 315].flatMap((yaw) =>
    [decal(sized(burst(6, 0.5), 0.105), 'flame'), decal(sized(burst(6, 0.5), 0.062), 'ember', 0.008)].map((star) =>
      star.unlined().turn(yaw).move(0, 0.39, 0.49),
    ),
  );
  return {
    parent: 'Spine2',
    joints: [vec3(x, 0.11, 0.38), vec3(x, 0.25, 0.38), vec3(x, 0.39, 0.49)],
    stiffness: 0.95,
    drag: 0.08,
    side: 1,
    shapes: [cord.paint('ivory').crease(100), ...sparks].map((shape) => shape.move(x, 0, 0)),
  };
}
