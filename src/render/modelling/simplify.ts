// The coarser levels of a model, by meshoptimizer. They use the model's own vertices, so each is only a list of indices.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { crossOf } from '../../content/models/skinning.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { LEVELS, type LodChain } from './levels.ts';

/** What simplifying needs of a model. */
export type Outline = Pick<LodChain, 'positions' | 'normals' | 'marks' | 'levels' | 'shapeEnds' | 'hullOf'>;

/** One shape of a model. Its vertices are numbered from `first`. */
interface Piece {
  readonly first: number;
  readonly positions: Float32Array;
  /** With one vertex for all those at a point that differ only in their normals. */
  readonly welded: Uint32Array;
  /** By welded vertex: the model's vertices that it stands for. */
  readonly twins: number[][];
  /** From corner to corner of its box. */
  readonly metres: number;
  readonly thicknessMetres: number;
}

const LOCKED = 1;

/** The thickness is a plate's own, and a shaft's radius. It is taken about the middle, so an open shape has one too. */
function measure(positions: Float32Array, indices: Uint32Array): Pick<Piece, 'metres' | 'thicknessMetres'> {
  const spans = [0, 1, 2].map((axis) => {
    const values = positions.filter((_, at) => at % 3 === axis).sort();
    return { middle: (values[0] + values[values.length - 1]) / 2, size: values[values.length - 1] - values[0] };
  });
  let area = 0;
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const cross = crossOf(positions, indices, at);
    area += Math.hypot(...cross) / 2;
    for (let axis = 0; axis < 3; axis++)
      volume += (cross[axis] * (positions[3 * indices[at] + axis] - spans[axis].middle)) / 6;
  }
  return { metres: Math.hypot(...spans.map(({ size }) => size)), thicknessMetres: (2 * Math.abs(volume)) / area };
}

/** A hard edge would count as a seam, and hold a faceted shape as it is. Only a change of paint should. */
function pieceOf(model: Outline, indices: Uint16Array): Piece {
  const { marks } = model;
  const first = indices.reduce((least, vertex) => Math.min(least, vertex));
  const last = indices.reduce((most, vertex) => Math.max(most, vertex));
  const positions = model.positions.slice(3 * first, 3 * last + 3);
  const points = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const known = new Map<number, number>();
  const twins: number[][] = [];
  const welded = Uint32Array.from(indices, (vertex) => {
    const key = 128 * points[vertex - first] + marks[4 * vertex];
    const stand = known.get(key) ?? vertex - first;
    known.set(key, stand);
    twins[stand] ??= [];
    if (!twins[stand].includes(vertex)) twins[stand].push(vertex);
    return stand;
  });
  return { first, positions, welded, twins, ...measure(positions, welded) };
}

/** The first vertices past a change of bone stay, or a cape would lose the joints at which it bends. */
function locksOf({ marks }: Outline, { first, positions, welded }: Piece): Uint8Array {
  const locks = new Uint8Array(positions.length / 3);
  const boneOf = (at: number): number => marks[4 * (first + welded[at]) + 1];
  for (let at = 0; at < welded.length; at++) {
    if (boneOf(at) > boneOf(at % 3 === 2 ? at - 2 : at + 1)) locks[welded[at]] = LOCKED;
  }
  return locks;
}

/** Each corner takes a vertex there that is already in use, if its normal suits the new triangle, and otherwise the best. */
function surfaceOf(model: Outline, piece: Piece, level: (typeof LEVELS)[number]): number[] {
  const { normals } = model;
  const { positions, welded, twins } = piece;
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    welded,
    positions,
    3,
    positions,
    3,
    [],
    locksOf(model, piece),
    0,
    Math.min(level.toleranceMetres, level.thinning * piece.thicknessMetres),
    ['ErrorAbsolute', 'Sparse'],
  );
  const used = new Set<number>();
  const leastFit = 127 * Math.cos(level.shareDegrees * DEGREE);
  return Array.from(kept, (stand, at) => {
    const [x, y, z] = crossOf(positions, kept, at - (at % 3));
    const fit = (vertex: number): number =>
      normals[4 * vertex] * x + normals[4 * vertex + 1] * y + normals[4 * vertex + 2] * z;
    const shared = twins[stand].filter((vertex) => used.has(vertex) && fit(vertex) > leastFit * Math.hypot(x, y, z));
    const vertex = (shared.length > 0 ? shared : twins[stand]).reduce((a, b) => (fit(b) > fit(a) ? b : a));
    used.add(vertex);
    return vertex;
  });
}

/** One index list for each of `LEVELS`. The limit by thickness is what keeps a thin shaft or plate from vanishing. */
export async function coarserLevels(model: Outline): Promise<Uint16Array[]> {
  await MeshoptSimplifier.ready;
  const { levels, shapeEnds, hullOf } = model;
  const pieces = shapeEnds
    .map((end, shape) => levels[0].subarray(shapeEnds[shape - 1] ?? 0, end))
    .flatMap((indices) => (indices.length > 0 ? pieceOf(model, indices) : []));
  const largestMetres = Math.max(...pieces.map(({ metres }) => metres));
  return LEVELS.map((level) => {
    const { keptMetres, linedMetres } = level;
    const surfaces: number[][] = [];
    const hulls: number[][] = [];
    for (const piece of pieces) {
      if (piece.metres < Math.min(keptMetres, largestMetres)) continue;
      const surface = surfaceOf(model, piece, level);
      surfaces.push(surface);
      if (piece.metres >= linedMetres && hullOf[surface[0]] >= 0)
        hulls.push(surface.map((vertex) => hullOf[vertex]).reverse());
    }
    return Uint16Array.from([...surfaces, ...hulls].flat());
  });
}
