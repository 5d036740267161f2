// Convex outlines as seen from above, as x and z. All run the same way round as `polygon` and `rectangle`.
import { turn, vec3 } from '../../sim/math/vec3.ts';
import type { Piece, Volume } from '../../sim/specs.ts';
import { type CrossSection, polygon, rectangle, sized } from '../modelling/profiles.ts';

export type Spot = CrossSection[number];

/** A straight line, with its normal pointing out of the half that is kept. */
export interface HalfPlane {
  readonly x: number;
  readonly z: number;
  readonly offset: number;
}

export const HAIR_METRES = 0.002;
/** Any coarser, and light would show between the shards of a floor. */
const CUT_METRES = 1e-5;
const SLIVER_SQUARE_METRES = 1e-6;

export const beyond = (side: HalfPlane, spot: Spot): number => side.x * spot[0] + side.z * spot[1] - side.offset;
const reversed = ({ x, z, offset }: HalfPlane): HalfPlane => ({ x: -x, z: -z, offset: -offset });
export const apart = (a: Spot, b: Spot): number => Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
export const along = ([ax, az]: Spot, [bx, bz]: Spot, fraction: number): Spot => [
  ax + (bx - ax) * fraction,
  az + (bz - az) * fraction,
];

export const edgesOf = (outline: CrossSection): (readonly [Spot, Spot])[] =>
  outline.map((spot, index) => [spot, outline[(index + 1) % outline.length]]);

export function sideOf(from: Spot, to: Spot): HalfPlane {
  const metres = apart(from, to);
  const [x, z] = [(to[1] - from[1]) / metres, (from[0] - to[0]) / metres];
  return { x, z, offset: x * from[0] + z * from[1] };
}

export const sidesOf = (outline: CrossSection): HalfPlane[] => edgesOf(outline).map(([from, to]) => sideOf(from, to));

export const isWithin = (sides: readonly HalfPlane[], spot: Spot): boolean =>
  sides.every((side) => beyond(side, spot) <= HAIR_METRES);

/** Twice the area of a triangle: negative if it runs the other way round. */
const bendOf = (a: Spot, b: Spot, c: Spot): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

export function areaOf(outline: CrossSection): number {
  let twice = 0;
  for (let index = 2; index < outline.length; index++) twice += bendOf(outline[0], outline[index - 1], outline[index]);
  return twice / 2;
}

export const middleOf = (outline: CrossSection): Spot =>
  outline.reduce<Spot>(([x, z], spot) => [x + spot[0] / outline.length, z + spot[1] / outline.length], [0, 0]);

function cut(outline: CrossSection, side: HalfPlane): CrossSection {
  if (outline.every((spot) => beyond(side, spot) <= CUT_METRES)) return outline;
  const kept: Spot[] = [];
  for (const [from, to] of edgesOf(outline)) {
    const [first, second] = [beyond(side, from), beyond(side, to)];
    if (first <= CUT_METRES) kept.push(from);
    const crosses = Math.min(first, second) < -CUT_METRES && Math.max(first, second) > CUT_METRES;
    if (crosses) kept.push(along(from, to, first / (first - second)));
  }
  return kept;
}

/** What lies behind all the sides: one outline, or none. */
export function clip(outline: CrossSection, sides: readonly HalfPlane[]): CrossSection[] {
  if (sides.some((side) => outline.every((spot) => beyond(side, spot) >= -CUT_METRES))) return [];
  const kept = sides.reduce(cut, outline);
  return areaOf(kept) > SLIVER_SQUARE_METRES ? [kept] : [];
}

/** What lies outside the sides, in convex parts. */
export function without(outline: CrossSection, sides: readonly HalfPlane[]): CrossSection[] {
  if (clip(outline, sides).length === 0) return [outline];
  return sides.flatMap((side, index) => clip(outline, [reversed(side), ...sides.slice(0, index)]));
}

/** The convex hull. */
export function wrap(spots: readonly Spot[]): CrossSection {
  const chain = (sorted: readonly Spot[]): Spot[] => {
    const kept: Spot[] = [];
    for (const spot of sorted) {
      while (kept.length > 1 && bendOf(kept[kept.length - 2], kept[kept.length - 1], spot) < 1e-6) kept.pop();
      kept.push(spot);
    }
    return kept.slice(0, -1);
  };
  const sorted = spots.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

/** About the piece's own axis. */
export const outlineOf = ({ shape, sides, size }: Piece): CrossSection =>
  shape === 'prism' ? sized(polygon(sides), size.x / 2) : rectangle(size.x, size.z);

export const placed = (outline: CrossSection, { centre, yaw }: Volume): CrossSection =>
  outline.map(([across, back]) => {
    const { x, z } = turn(vec3(), vec3(across, 0, back), yaw);
    return [centre.x + x, centre.z + z];
  });
