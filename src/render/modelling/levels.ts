import type { Matrix4 } from 'three';

/**
 * The coarser levels of detail: the distance from which each is drawn, how far its surface may move, by what fraction
 * of its thickness a shape may shrink, how far a normal may be from its face's for a vertex to be shared, and the least
 * size of a shape that is kept, and of one that keeps its outline.
 */
export const LEVELS = [
  { fromMetres: 7, toleranceMetres: 0.012, thinning: 0.35, shareDegrees: 30, keptMetres: 0.035, linedMetres: 0.13 },
  { fromMetres: 15, toleranceMetres: 0.03, thinning: 0.5, shareDegrees: 45, keptMetres: 0.1, linedMetres: 0.26 },
  { fromMetres: 30, toleranceMetres: 0.06, thinning: 0.6, shareDegrees: 65, keptMetres: 0.17, linedMetres: 0.45 },
  { fromMetres: 60, toleranceMetres: 0.09, thinning: 0.7, shareDegrees: 80, keptMetres: 0.22, linedMetres: 0.45 },
] as const;

/** The value of a byte in `marks` that stands for 1. */
export const MARK_UNIT = 64;

/** A model as a GPU takes it: one set of vertex streams, and an index list for each level of detail. */
export interface LodChain {
  readonly positions: Float32Array;
  /** Four a vertex, of which the last is padding. */
  readonly normals: Int8Array;
  /** Four a vertex: palette index, bone, shade, and how far the outline's hull swells there, which is 0 on the surface. */
  readonly marks: Int8Array;
  /** The further streams of a pack's model, which src/render/imported draws. It comes with all its levels. */
  readonly imported?: {
    /** Four bones a vertex and their weights, in place of the one bone in `marks`. */
    readonly joints: Uint8Array;
    readonly weights: Uint8Array;
    /** U, V and one more than the atlas's layer, which is negative for a cut-out and 0 for no texture. */
    readonly texels: Float32Array;
    /** Red, green, blue, and how much of the team's colour it takes. */
    readonly colours: Uint8Array;
  };
  /** For a skinned body: turns the game's bones into its own. */
  readonly retarget?: (bones: readonly Matrix4[]) => readonly Matrix4[];
  /** The finest first. It is the only one until the others have been asked for, and have come. */
  readonly levels: Uint16Array[];
  /** Of the surface at full detail. They come first in each level, and the hull's after them. */
  readonly triangles: number;
  /** Where each shape's triangles end in the finest level's indices. */
  readonly shapeEnds: readonly number[];
  /** For each vertex of the surface: the hull's vertex at the same point, or -1 if its shape has no outline. */
  readonly hullOf: Int32Array;
  /** For each bone, the least and the greatest x, y and z of what follows it. */
  readonly boneBoxes: Float32Array;
  /** How far any vertex lies from its bone. */
  readonly reachMetres: number;
}
