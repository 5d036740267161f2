// Convex outlines on the level, and cutting them.

export interface Point {
  readonly x: number;
  readonly z: number;
}

/** A line, with the unit normal that points to its outer side. */
export interface Bound extends Point {
  readonly offset: number;
}

export type Outline = readonly Point[];

/** All that is on the inner side of every bound. */
export type Region = readonly Bound[];

/** A corner this near to a cut counts as on it, so that cuts leave no slivers. */
export const SLIVER_METRES = 0.004;

const beyond = ({ x, z, offset }: Bound, point: Point): number => x * point.x + z * point.z - offset;

export const along = (a: Point, b: Point, fraction: number): Point => ({
  x: a.x + (b.x - a.x) * fraction,
  z: a.z + (b.z - a.z) * fraction,
});

/** The part on one side of a bound: 1 for the inner side and -1 for the outer. Null if there is none. */
function cut(outline: Outline, bound: Bound, side: number): Outline | null {
  let kept = false;
  let lost = false;
  for (const point of outline) {
    const metres = side * beyond(bound, point);
    kept ||= metres < -SLIVER_METRES;
    lost ||= metres > SLIVER_METRES;
  }
  if (!kept) return null;
  if (!lost) return outline;
  const part: Point[] = [];
  for (let at = 0; at < outline.length; at++) {
    const next = outline[(at + 1) % outline.length];
    const from = side * beyond(bound, outline[at]);
    const to = side * beyond(bound, next);
    if (from <= SLIVER_METRES) part.push(outline[at]);
    const crosses = Math.min(from, to) < -SLIVER_METRES && Math.max(from, to) > SLIVER_METRES;
    if (crosses) part.push(along(outline[at], next, from / (from - to)));
  }
  return part;
}

export function partWithin(outline: Outline, region: Region): Outline | null {
  let part: Outline | null = outline;
  for (let at = 0; part && at < region.length; at++) part = cut(part, region[at], 1);
  return part;
}

/** What is left outside a region, as convex parts. */
export function partsWithout(outline: Outline, region: Region): Outline[] {
  if (!partWithin(outline, region)) return [outline];
  const parts: Outline[] = [];
  let rest: Outline | null = outline;
  for (let at = 0; rest && at < region.length; at++) {
    const part = cut(rest, region[at], -1);
    if (part) parts.push(part);
    rest = cut(rest, region[at], 1);
  }
  return parts;
}

/** The stretch of a line from `a` to `b` that is within a region, as fractions of its length. Null if there is none. */
export function stretchWithin(a: Point, b: Point, region: Region): [number, number] | null {
  let first = 0;
  let last = 1;
  for (const bound of region) {
    const from = beyond(bound, a);
    const to = beyond(bound, b);
    if (from > 0 && to > 0) return null;
    if (from > 0) first = Math.max(first, from / (from - to));
    if (to > 0) last = Math.min(last, from / (from - to));
  }
  return first < last ? [first, last] : null;
}

export interface Extent {
  readonly min: Point;
  readonly max: Point;
}

export function extentOf(points: Outline): Extent {
  const min = { x: points[0].x, z: points[0].z };
  const max = { ...min };
  for (const { x, z } of points) {
    min.x = Math.min(min.x, x);
    min.z = Math.min(min.z, z);
    max.x = Math.max(max.x, x);
    max.z = Math.max(max.z, z);
  }
  return { min, max };
}

export const areNear = (a: Extent, b: Extent, metres: number): boolean =>
  a.min.x - metres <= b.max.x &&
  b.min.x - metres <= a.max.x &&
  a.min.z - metres <= b.max.z &&
  b.min.z - metres <= a.max.z;

/** Every outline is wound as this one is, which is the way that navcat expects. */
export const outlineOf = ({ min, max }: Extent): Outline => [
  { x: min.x, z: min.z },
  { x: min.x, z: max.z },
  { x: max.x, z: max.z },
  { x: max.x, z: min.z },
];
