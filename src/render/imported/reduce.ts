// Brings a model down to a number of triangles, by meshoptimizer. A level uses the model's own vertices.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Soup } from './soup.ts';

/** How much a change of normal, UV and colour counts against one of place. */
const WEIGHTS = [0.25, 0.25, 0.25, 2, 2, 1, 1, 1];
/** meshoptimizer's flag for a vertex whose seam must stay. */
const PROTECT = 2;
/** Of the model's size: how far its surface may move before the seams of its paint are given up. */
const SEAM_ERROR = 0.015;
/** Loose parts smaller than this may go. A looser limit would take a whole head, where that is a part of its own. */
const SPECK = 0.03;

export class Reducer {
  /** For each vertex, the first that is in the same place. */
  readonly pointOf: Uint32Array;
  private readonly positions: Float32Array;
  private readonly attributes: Float32Array;
  private readonly seams: Uint8Array;

  static async of(soup: Soup): Promise<Reducer> {
    await MeshoptSimplifier.ready;
    return new Reducer(soup);
  }

  private constructor({ positions, normals, uvs, colours }: Soup) {
    this.positions = positions;
    this.pointOf = MeshoptSimplifier.generatePositionRemap(positions, 3);
    const width = WEIGHTS.length;
    const attributes = new Float32Array(width * this.pointOf.length);
    this.seams = new Uint8Array(this.pointOf.length);
    for (const [vertex, point] of this.pointOf.entries()) {
      attributes.set(normals.subarray(3 * vertex, 3 * vertex + 3), width * vertex);
      attributes.set(uvs.subarray(2 * vertex, 2 * vertex + 2), width * vertex + 3);
      attributes.set(colours.subarray(3 * vertex, 3 * vertex + 3), width * vertex + 5);
      for (let at = 3; at < width; at++) {
        if (attributes[width * vertex + at] !== attributes[width * point + at])
          this.seams[vertex] = this.seams[point] = PROTECT;
      }
    }
    this.attributes = attributes;
  }

  /** Never gives more than asked for: first the seams of the paint go, and then the shape's own edges. */
  reduce(indices: Uint32Array, triangles: number): Uint32Array {
    const { positions, attributes } = this;
    const corners = 3 * triangles;
    // Even triangles bend better than those that merely keep the shape at rest.
    const simplify = (from: Uint32Array, seams: Uint8Array | null, error: number): Uint32Array =>
      MeshoptSimplifier.simplifyWithAttributes(
        from,
        positions,
        3,
        attributes,
        WEIGHTS.length,
        WEIGHTS,
        seams,
        Math.min(corners, from.length),
        error,
        ['Permissive', 'Regularize'],
      )[0];
    if (indices.length <= corners) return indices;
    let kept = simplify(indices, this.seams, SEAM_ERROR);
    if (kept.length > corners) kept = simplify(MeshoptSimplifier.simplifyPrune(kept, positions, 3, SPECK), null, 1);
    if (kept.length > 0 && kept.length <= corners) return kept;
    return MeshoptSimplifier.simplifySloppy(indices, positions, 3, null, corners, 1)[0].subarray(0, corners);
  }
}
