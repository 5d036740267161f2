// Packs some of a soup's triangles for the GPU, with their outline and their levels of detail.
import { Box3, Color, type Matrix4, Vector3 } from 'three';
import { smoothNormals } from '../../content/models/skinning.ts';
import { FIGURE_PAINTS } from '../../content/paints.ts';
import { type LodChain, MARK_UNIT } from '../modelling/levels.ts';
import type { Reducer } from './reduce.ts';
import type { Soup } from './soup.ts';

export interface Packing {
  /** At each level. With the outline, the finest must leave fewer than 65,536 vertices. */
  readonly triangles: readonly number[];
  /** Its tones light the model's own colours. */
  readonly paint: (typeof FIGURE_PAINTS)[number];
  readonly bones: number;
  /** Moves it, rigidly but for a scale. */
  readonly matrix?: Matrix4;
  /** The joint that a vertex's own gives way to. */
  readonly jointFor?: (joint: number) => number;
}

/** Eyes, lashes and the like: cut-outs with fewer triangles than this, which an outline would only blot. */
const UNLINED_BELOW_TRIANGLES = 600;

const _point = new Vector3();
const _colour = new Color();

/** Bytes that add up to 255 exactly, or a vertex would be drawn a little towards the middle of the arena. */
function writeWeights(out: Uint8Array, at: number, weights: Float32Array): void {
  for (let joint = 0; joint < 4; joint++) out[at + joint] = Math.floor(255 * weights[joint]);
  out[at + weights.indexOf(Math.max(...weights))] += 255 - out[at] - out[at + 1] - out[at + 2] - out[at + 3];
}

/** Numbers the vertices that are drawn. The hull has one for all that meet at a point, unless holes are cut in it. */
function numberVertices({ surfaces, surfaceOf }: Soup, finest: Uint32Array, pointOf: Uint32Array) {
  const sources = [...new Set(finest)];
  const surface = new Map(sources.map((vertex, at) => [vertex, at]));
  const hull = new Map<number, number>();
  const shared = new Map<number, number>();
  for (const vertex of surface.keys()) {
    const { isCutOut, indices } = surfaces[surfaceOf[vertex]];
    if (isCutOut && indices.length < 3 * UNLINED_BELOW_TRIANGLES) continue;
    const key = isCutOut ? -1 - vertex : pointOf[vertex];
    if (!shared.has(key)) shared.set(key, sources.push(vertex) - 1);
    hull.set(vertex, shared.get(key) as number);
  }
  return { sources, surface, hull };
}

function levelOf(indices: Uint32Array, { surface, hull }: ReturnType<typeof numberVertices>): Uint16Array {
  const corners = Array.from(indices, (vertex) => surface.get(vertex) as number);
  for (let at = 0; at < indices.length; at += 3) {
    const insideOut = [2, 1, 0].flatMap((corner) => hull.get(indices[at + corner]) ?? []);
    if (insideOut.length === 3) corners.push(...insideOut);
  }
  return Uint16Array.from(corners);
}

export function packSoup(soup: Soup, indices: Uint32Array, reducer: Reducer, packing: Packing): LodChain {
  const { matrix, jointFor = (joint) => joint } = packing;
  const reduced: Uint32Array[] = [];
  for (const triangles of packing.triangles) reduced.push(reducer.reduce(reduced.at(-1) ?? indices, triangles));
  const numbers = numberVertices(soup, reduced[0], reducer.pointOf);
  const hullNormals = smoothNormals(soup.positions, reduced[0], reducer.pointOf);
  const count = numbers.sources.length;
  const [positions, texels] = [new Float32Array(3 * count), new Float32Array(3 * count)];
  const [normals, marks] = [new Int8Array(4 * count), new Int8Array(4 * count)];
  const [joints, weights, colours] = [0, 1, 2].map(() => new Uint8Array(4 * count));
  const boxes = Array.from({ length: packing.bones }, () => new Box3());
  let reachMetres = 0;
  for (const [to, from] of numbers.sources.entries()) {
    const isHull = to >= numbers.surface.size;
    if (isHull) _point.fromArray(hullNormals, 3 * reducer.pointOf[from]);
    else _point.fromArray(soup.normals, 3 * from);
    // The two sides of a sheet cancel out.
    if (_point.lengthSq() === 0) _point.set(0, 1, 0);
    (matrix ? _point.transformDirection(matrix) : _point.normalize())
      .multiplyScalar(127)
      .round()
      .toArray(normals, 4 * to);
    _point.fromArray(soup.positions, 3 * from);
    (matrix ? _point.applyMatrix4(matrix) : _point).toArray(positions, 3 * to);
    reachMetres = Math.max(reachMetres, _point.length());
    for (let joint = 0; joint < 4; joint++) joints[4 * to + joint] = jointFor(soup.joints[4 * from + joint]);
    boxes[joints[4 * to]].expandByPoint(_point);
    writeWeights(weights, 4 * to, soup.weights.subarray(4 * from, 4 * from + 4));
    marks.set([FIGURE_PAINTS.indexOf(packing.paint), 0, 0, isHull ? MARK_UNIT : 0], 4 * to);
    const { picture, isCutOut } = soup.surfaces[soup.surfaceOf[from]];
    texels.set([soup.uvs[2 * from], soup.uvs[2 * from + 1], picture ? (isCutOut ? -1 : 1) : 0], 3 * to);
    const colour = [..._colour.fromArray(soup.colours, 3 * from).convertLinearToSRGB(), soup.dyes[from]];
    colours.set(
      colour.map((part) => 255 * Math.min(1, Math.max(0, part))),
      4 * to,
    );
  }
  return {
    positions,
    normals,
    marks,
    imported: { joints, weights, texels, colours },
    levels: reduced.map((level) => levelOf(level, numbers)),
    triangles: reduced[0].length / 3,
    shapeEnds: [reduced[0].length],
    hullOf: new Int32Array(),
    boneBoxes: Float32Array.from(boxes.flatMap(({ min, max }) => [...min, ...max])),
    reachMetres,
  };
}
