// Every solid here is a skin over a stack of rings. Lengths are metres.

import { ShapeUtils, Vector2, Vector3 } from 'three';
import type { Paint } from '../../content/paints.ts';
import { type CrossSection, inset, rectangle, round } from './profiles.ts';
import { type Face, fan, MeshShape } from './shape.ts';

/** A paint holds from its ring to the next. */
interface Ring {
  readonly points: Vector3[];
  readonly paint?: Paint | undefined;
}

function skin(profile: CrossSection, rings: readonly Ring[]): MeshShape {
  const points: Vector3[] = [];
  const loops = rings.map((ring) => {
    const first = points.length;
    const pointed = ring.points.every((point) => point.equals(ring.points[0]));
    points.push(...(pointed ? [ring.points[0]] : ring.points));
    return profile.map((_, corner) => first + (pointed ? 0 : corner));
  });

  const faces: Face[] = [];
  for (let level = 0; level + 1 < loops.length; level++) {
    const [low, high] = [loops[level], loops[level + 1]];
    for (let corner = 0; corner < profile.length; corner++) {
      const next = (corner + 1) % profile.length;
      const corners = [...new Set([low[corner], low[next], high[next], high[corner]])];
      faces.push(fan(corners, rings[level].paint));
    }
  }

  const lid = triangulate(profile);
  const [bottom, top] = [loops[0], loops[loops.length - 1]];
  if (bottom[0] !== bottom[1]) {
    faces.push({ corners: bottom.toReversed(), triangles: lid.map((i) => bottom[i]).reverse(), paint: rings[0].paint });
  }
  if (top[0] !== top[1]) faces.push({ corners: top, triangles: lid.map((i) => top[i]), paint: rings.at(-1)?.paint });

  const shape = new MeshShape(points, faces);
  return shape.volume() < 0 ? shape.flip() : shape;
}

/** Triangles that run the same way round as the profile. */
function triangulate(profile: CrossSection): number[] {
  const contour = profile.map(([x, z]) => new Vector2(x, z));
  return ShapeUtils.triangulateShape(contour, []).flatMap((triangle) =>
    ShapeUtils.isClockWise(triangle.map((i) => contour[i])) === ShapeUtils.isClockWise(contour)
      ? triangle
      : triangle.toReversed(),
  );
}

type Section = readonly [y: number, halfWidth: number, halfDepth: number, z?: number, paint?: Paint];

/** The profile, sized and shifted at each height. A size of 0 makes a point. */
export const loft = (profile: CrossSection, sections: readonly Section[]): MeshShape =>
  skin(
    profile,
    sections.map(([y, halfWidth, halfDepth, shift = 0, paint]) => ({
      points: profile.map(([x, z]) => new Vector3(x * halfWidth, y, z * halfDepth + shift)),
      paint,
    })),
  );

/** Turned about the Y axis. */
export const lathe = (
  sides: number,
  outline: readonly (readonly [y: number, radius: number, paint?: Paint])[],
): MeshShape =>
  loft(
    round(sides),
    outline.map(([y, radius, paint]) => [y, radius, radius, 0, paint]),
  );

export function ball(radius: number, sides = 8, bands = sides / 2): MeshShape {
  const levels = Array.from({ length: bands + 1 }, (_, band) => (Math.PI * band) / bands);
  const outline = levels.map((at, band) => [-Math.cos(at) * radius, band % bands ? Math.sin(at) * radius : 0] as const);
  return lathe(sides, outline).crease(80);
}

/** A ring about the Y axis, whose wire is `halfWidth` from its middle to its edge. */
export const hoop = (sides: number, radius: number, halfWidth: number, halfHeight = halfWidth): MeshShape =>
  lathe(sides, [
    [0, radius - halfWidth],
    [-halfHeight, radius],
    [0, radius + halfWidth],
    [halfHeight, radius],
    [0, radius - halfWidth],
  ])
    .dropWhere(({ x, z }) => Math.hypot(x, z) < (radius - halfWidth) / 2)
    .crease(100);

/** A leaf, a feather or a tuft of fur, from the origin up +Y, with a rib down each face. */
export const leaf = (length: number, halfWidth: number, halfDepth: number, widestAt = 0.45): MeshShape =>
  loft(round(4), [
    [0, halfWidth * 0.45, halfDepth * 0.5],
    [length * widestAt, halfWidth, halfDepth],
    [length, 0, 0],
  ]).crease(20);

/** An outline at its true size, drawn in by a margin at each height. This is how edges are bevelled. */
export const tiers = (
  outline: CrossSection,
  levels: readonly (readonly [y: number, margin: number, paint?: Paint])[],
) =>
  skin(
    outline,
    levels.map(([y, margin, paint]) => ({
      points: inset(outline, margin).map(([x, z]) => new Vector3(x, y, z)),
      paint,
    })),
  ).faceted();

/** An outline in x and y that stands `depth` proud of z = 0, with a bevelled face to the front. */
export const badge = (outline: CrossSection, depth: number, bevel: number): MeshShape =>
  tiers(outline, [
    [0, 0],
    [depth, bevel],
  ]).turn(0, -90);

/** An outline in x and y, bevelled to an edge from both faces. */
export const plate = (outline: CrossSection, thickness: number, bevel: number): MeshShape =>
  tiers(outline, [
    [-thickness / 2, bevel],
    [0, 0],
    [thickness / 2, bevel],
  ]).turn(0, -90);

/** An upright box with sharp edges, between two heights. */
export const bar = (width: number, depth: number, foot: number, top: number, paint: Paint): MeshShape =>
  tiers(rectangle(width, depth), [
    [foot, 0],
    [top, 0],
  ]).paint(paint);

/** A box about the origin with every edge bevelled. */
export const block = (width: number, height: number, depth: number, bevel: number): MeshShape =>
  tiers(rectangle(width, depth, bevel * 1.2), [
    [-height / 2, bevel],
    [bevel - height / 2, 0],
    [height / 2 - bevel, 0],
    [height / 2, bevel],
  ]);

type Station = readonly [y: number, z: number, halfWidth: number, halfDepth: number, paint?: Paint];

/** The profile carried along a path in the plane x = 0, always square to it: a finger, a plume, a horn. */
export function sweep(profile: CrossSection, path: readonly Station[]): MeshShape {
  const rings = path.map(([y, z, halfWidth, halfDepth, paint], index) => {
    const [before, after] = [path[Math.max(index - 1, 0)], path[Math.min(index + 1, path.length - 1)]];
    const along = new Vector2(after[0] - before[0], after[1] - before[1]).normalize();
    const points = profile.map(
      ([u, v]) => new Vector3(u * halfWidth, y - v * halfDepth * along.y, z + v * halfDepth * along.x),
    );
    return { points, paint };
  });
  return skin(profile, rings);
}
