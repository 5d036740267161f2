// What weapons have in common. Each is modelled point up with its edges to the sides, and then laid along -Z.
import { quat } from '../../sim/math/quat.ts';
import { symmetric } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { badge, lathe } from '../modelling/solids.ts';
import type { WeaponModel } from './model.ts';

export const laidForward = (shapes: readonly MeshShape[]): WeaponModel => ({
  shapes: shapes.map((shape) => shape.turn(90).turn(0, -90)),
  handle: quat(),
});

/** The shape and its copy on the other flat. */
export const onBothFlats = (shape: MeshShape): MeshShape[] => [shape, shape.clone().turn(180)];

/** A lozenge in the team's colour on each flat, `proud` metres from the axis. */
export function jewels(y: number, proud: number, halfHeight: number): MeshShape[] {
  const lozenge = symmetric([
    [0, halfHeight],
    [halfHeight * 0.7, 0],
    [0, -halfHeight],
  ]);
  return onBothFlats(
    badge(lozenge, 0.01, halfHeight * 0.35)
      .paint('team')
      .unlined()
      .move(0, y, -proud),
  );
}

/** A gold band round a haft. */
export const ferrule = (y: number, radius: number): MeshShape =>
  lathe(8, [
    [y - 0.018, radius * 0.8],
    [y - 0.008, radius],
    [y + 0.008, radius],
    [y + 0.018, radius * 0.8],
  ]).paint('gold');

/** Leather wound in ridges. */
export function wrapping(from: number, to: number, radius: number): MeshShape {
  const steps = 2 * Math.round((to - from) / 0.08);
  const ridges = Array.from(
    { length: steps + 1 },
    (_, step) => [from + ((to - from) * step) / steps, radius + (step % 2) * 0.004] as const,
  );
  return lathe(6, ridges).paint('leather').crease(70);
}
