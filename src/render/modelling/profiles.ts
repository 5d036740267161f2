// Cross-sections for lofts, as x and z. They span -1 to 1, and the front is -Z.
import { MathUtils } from 'three';

export type CrossSection = readonly (readonly [number, number])[];

const onCircle = (radians: number, radius = 1): [number, number] => [
  Math.sin(radians) * radius,
  -Math.cos(radians) * radius,
];

/** A circle with a corner to the front. `squareness` runs from 0 towards 1, which would be a square. */
export function round(sides: number, squareness = 0): CrossSection {
  const swell = (value: number): number => Math.sign(value) * Math.abs(value) ** (1 - squareness);
  return Array.from({ length: sides }, (_, side) => {
    const [x, z] = onCircle((2 * Math.PI * side) / sides);
    return [swell(x), swell(z)];
  });
}

/** A regular polygon that is 2 from flat to flat, with a flat to the front. */
export const polygon = (sides: number): CrossSection =>
  Array.from({ length: sides }, (_, side) =>
    onCircle((2 * Math.PI * (side + 0.5)) / sides, 1 / Math.cos(Math.PI / sides)),
  );

/** The profile with its foremost corner drawn out to a ridge, as on a breastplate. */
export const keeled = (profile: CrossSection, by: number): CrossSection =>
  profile.map(([x, z], index) => [x, index === 0 ? z - by : z]);

/** A curved plate: part of a hollow circle, in degrees from the front towards +X. `pleat` folds it like cloth. */
export function arc(
  fromDegrees: number,
  toDegrees: number,
  segments: number,
  thickness: number,
  pleat = 0,
): CrossSection {
  const edge = (radius: number) =>
    Array.from({ length: segments + 1 }, (_, step) =>
      onCircle(
        MathUtils.degToRad(MathUtils.lerp(fromDegrees, toDegrees, step / segments)),
        radius + (step % 2) * pleat,
      ),
    );
  return [...edge(1), ...edge(1 - thickness).reverse()];
}

/** A whole outline from its right half, which starts and ends on the axis. */
export const symmetric = (half: CrossSection): CrossSection => [
  ...half,
  ...half
    .filter(([x]) => x !== 0)
    .map(([x, z]) => [-x, z] as const)
    .reverse(),
];

/** Moves every edge inward by the same distance. */
export function inset(profile: CrossSection, by: number): CrossSection {
  const next = (index: number) => profile[(index + 1) % profile.length];
  const area = profile.reduce((sum, [x, z], index) => sum + x * next(index)[1] - z * next(index)[0], 0);
  const inwards = profile.map(([x, z], index) => {
    const [dx, dz] = [next(index)[0] - x, next(index)[1] - z];
    const scale = Math.sign(area) / Math.hypot(dx, dz);
    return [-dz * scale, dx * scale];
  });
  return profile.map(([x, z], index) => {
    const [ax, az] = inwards[index];
    const [bx, bz] = inwards[(index + profile.length - 1) % profile.length];
    // The floor keeps the mitre of a sharp corner from crossing the far side.
    const mitre = by / Math.max(1 + ax * bx + az * bz, 0.4);
    return [x + (ax + bx) * mitre, z + (az + bz) * mitre];
  });
}

export function rectangle(width: number, depth: number, chamfer = 0): CrossSection {
  const [x, z] = [width / 2, depth / 2];
  const quarter: CrossSection =
    chamfer > 0
      ? [
          [x - chamfer, -z],
          [x, chamfer - z],
        ]
      : [[x, -z]];
  const half = [...quarter, ...quarter.map(([a, b]) => [a, -b] as const).reverse()];
  return [...half, ...half.map(([a, b]) => [-a, -b] as const)];
}

export const sized = (profile: CrossSection, by: number): CrossSection => profile.map(([x, y]) => [x * by, y * by]);
