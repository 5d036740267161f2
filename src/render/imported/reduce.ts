// Brings a model down to a number of triangles, by meshoptimizer. A level uses the model's own vertices.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Soup } from './soup.ts';

/** How much a change of normal, UV and colour counts against one of place. */
const WEIGHTS = [0.25, 0.25, 0.25, 2, 2, 1, 1, 1];
/** meshoptimizer's flag for a vertex whose seam must stay. */
const PROTECT = 2;
/** Of the model's size. */
const MAX_ERROR = 0.2;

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
    let kept = indices;
    for (const seams of [this.seams, null]) {
      if (kept.length <= corners) return kept;
      // Even triangles bend better than those that merely keep the shape at rest.
      const flags = ['Permissive', 'Prune', 'Regularize'] as const;
      [kept] = MeshoptSimplifier.simplifyWithAttributes(
        kept,
        positions,
        3,
        attributes,
        WEIGHTS.length,
        WEIGHTS,
        seams,
        corners,
        MAX_ERROR,
        [...flags],
      );
    }
    if (kept.length > 0 && kept.length <= corners) return kept;
    return MeshoptSimplifier.simplifySloppy(indices, positions, 3, null, corners, 1)[0].subarray(0, corners);
  }
}
