// Floors, with their surface at y = 0. Stones of about a metre give the eye a scale for distance and speed.
import type { Paint } from '../../content/paints.ts';
import { between, chance, type Random } from '../../sim/math/random.ts';
import type { CrossSection } from '../modelling/profiles.ts';
import { sized } from '../modelling/profiles.ts';
import { around, type MeshShape } from '../modelling/shape.ts';
import { tiers } from '../modelling/solids.ts';
import { BELL } from '../models/emblem.ts';

export const JOINT_DEPTH_METRES = 0.022;
export const KERB_DEPTH_METRES = 0.32;
const KERB_METRES = 0.5;
const STONE_METRES = 1.05;
/** Larger floors take larger stones, to keep to about this many along a side. */
const MAX_COURSES = 24;

/** Knocks a corner off now and then. */
function chipped(random: Random, outline: CrossSection): CrossSection {
  if (outline.length !== 4) return outline;
  return outline.flatMap(([x, z], corner) => {
    if (!chance(random, 0.13)) return [[x, z] as const];
    return [3, 1].map((step) => {
      const [toX, toZ] = outline[(corner + step) % 4];
      const fraction = between(random, 0.09, 0.2) / Math.hypot(toX - x, toZ - z);
      return [x + (toX - x) * fraction, z + (toZ - z) * fraction] as const;
    });
  });
}

function stone(random: Random, outline: CrossSection, paint: Paint, depth = JOINT_DEPTH_METRES): MeshShape {
  const weathering = between(random, -0.08, 0.2);
  const bevel = [
    [-JOINT_DEPTH_METRES, 0.008],
    [0, 0.035],
  ] as const;
  return tiers(outline, depth > JOINT_DEPTH_METRES ? [[-depth, 0.008], ...bevel] : bevel)
    .dropWhere(({ y }) => depth === JOINT_DEPTH_METRES && y < 1e-4 - depth)
    .paint(paint)
    .shade(({ x, z }) => weathering + 0.06 * Math.sin(x * 1.9 + Math.cos(z * 1.3) * 2));
}

/** Metal let into the floor, too thin to trip the eye. */
const inlaid = (outline: CrossSection, paint: Paint): MeshShape =>
  tiers(outline, [
    [0, 0],
    [0.004, 0.004],
  ]).paint(paint);

/** Cuts a ring of a regular polygon into `count` cells. `inner` and `outer` are measured to its flats. */
function cells(sides: number, inner: number, outer: number, count: number, staggered = false): CrossSection[] {
  const corner = (index: number, flat: number) => {
    const angle = (2 * Math.PI * (index + 0.5)) / sides;
    const radius = flat / Math.cos(Math.PI / sides);
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius] as const;
  };
  const along = (place: number, flat: number) => {
    const [[ax, az], [bx, bz]] = [corner(Math.floor(place), flat), corner(Math.floor(place) + 1, flat)];
    return [ax + (bx - ax) * (place % 1), az + (bz - az) * (place % 1)] as const;
  };
  return Array.from({ length: count }, (_, cell) => {
    const [from, to] = [cell, cell + 1].map((end) => ((end + (staggered ? 0.5 : 0)) * sides) / count);
    const places = [from];
    for (let bend = Math.floor(from + 1.001); bend < to - 0.001; bend++) places.push(bend);
    places.push(to);
    return [...places.map((place) => along(place, outer)), ...places.reverse().map((place) => along(place, inner))];
  });
}

function medallion(random: Random, sides: number, radius: number): MeshShape[] {
  const ray = (reach: number, width: number): CrossSection => [
    [0, -reach],
    [width, -radius * 0.5],
    [-width, -radius * 0.5],
  ];
  const hub = cells(sides, 0, radius * 0.44, sides).map(([point]) => point);
  return [
    stone(random, hub, 'kerb'),
    ...cells(sides, radius * 0.44, radius * 0.5, sides).map((cell) => stone(random, cell, 'brass')),
    ...cells(sides, radius * 0.5, radius, sides / 2).map((cell) => stone(random, cell, 'inlay')),
    inlaid(sized(BELL, -radius * 0.3), 'brass'),
    ...around(8, (index) =>
      inlaid(index % 2 ? ray(radius * 0.78, radius * 0.07) : ray(radius * 0.97, radius * 0.1), 'brass'),
    ),
  ];
}

/** Rings of stones around a medallion, inside a chequered kerb. */
export function roundFloor(random: Random, sides: number, radius: number): MeshShape[] {
  const band = (inner: number, outer: number, paint: Paint, staggered: boolean, metres: number): MeshShape[] => {
    const perSide = Math.max(1, Math.round((Math.PI * (inner + outer)) / sides / metres));
    return cells(sides, inner, outer, sides * perSide, staggered).map((cell) =>
      stone(random, chipped(random, cell), paint),
    );
  };
  const [centre, edge] = [Math.min(radius * 0.27, 4), radius - KERB_METRES - 0.12];
  const courses = Math.min(Math.max(1, Math.round((edge - centre) / STONE_METRES / 0.8)), MAX_COURSES / 2);
  const pitch = (edge - centre) / courses;
  return [
    ...medallion(random, sides % 2 ? sides * 2 : sides, centre),
    ...Array.from({ length: courses }, (_, course) => {
      const inner = centre + course * pitch;
      // A dark ring two courses from the edge warns a fighter who is backing away.
      if (course !== courses - 3) return band(inner, inner + pitch, 'paving', course % 2 === 0, pitch * 1.4);
      const split = inner + pitch * 0.58;
      return [
        ...band(inner, split, 'paving', course % 2 === 0, pitch),
        ...band(split, inner + pitch, 'inlay', false, pitch * 0.7),
      ];
    }).flat(),
    ...cells(sides, edge, radius - KERB_METRES, sides).map((cell) => stone(random, cell, 'brass')),
    ...cells(sides, radius - KERB_METRES, radius, sides * 3).map((cell, index) =>
      stone(random, cell, index % 3 === 1 ? 'banner' : 'kerb', KERB_DEPTH_METRES),
    ),
  ];
}

/** A grid of stones inside a kerb. */
export function squareFloor(random: Random, width: number, depth: number): MeshShape[] {
  const joints = (metres: number): number[] => {
    const kerb = Math.min(KERB_METRES, metres / 3);
    const inner = metres - 2 * kerb;
    const count = Math.min(Math.ceil(inner / STONE_METRES), MAX_COURSES);
    return [-metres / 2, ...Array.from({ length: count + 1 }, (_, i) => inner * (i / count - 0.5)), metres / 2];
  };
  const [xs, zs] = [joints(width), joints(depth)];
  return xs.slice(1).flatMap((right, column) =>
    zs.slice(1).map((back, row) => {
      const cell: CrossSection = [
        [xs[column], zs[row]],
        [right, zs[row]],
        [right, back],
        [xs[column], back],
      ];
      const onEdge = column === 0 || row === 0 || column === xs.length - 2 || row === zs.length - 2;
      if (onEdge) return stone(random, cell, (column + row) % 3 === 1 ? 'banner' : 'kerb', KERB_DEPTH_METRES);
      return stone(random, chipped(random, cell), column % 6 === 3 && row % 6 === 3 ? 'inlay' : 'paving');
    }),
  );
}
