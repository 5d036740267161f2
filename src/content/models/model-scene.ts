// What is taken from a model file: its nodes and its triangles, as the file poses them.

/** Sixteen numbers, column by column. */
export type Matrix = ArrayLike<number>;

export interface ModelNode {
  readonly name: string;
  /** It comes before its children. A root's is -1. */
  readonly parent: number;
  readonly world: Matrix;
  /** Whether a skin uses it. */
  readonly isJoint: boolean;
}

export interface Picture {
  readonly bytes: Uint8Array;
  readonly mimeType: string;
  /** Whether its texels are meant to be seen as squares. */
  readonly isBlocky: boolean;
}

/** The vertices of a `Surface`, which move with nodes. */
export interface Vertices {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Four a vertex: the nodes that it follows, and by how much. */
  readonly joints: Uint16Array;
  readonly weights: Float32Array;
}

/** Triangles of one material. */
export interface Surface extends Vertices {
  readonly node: number;
  /** Those of its node, mesh and material. */
  readonly names: readonly string[];
  readonly isSkinned: boolean;
  readonly indices: Uint32Array;
  /** Three a vertex, in linear light. They multiply the picture. */
  readonly colours: Float32Array;
  readonly uvs: Float32Array;
  readonly picture: Picture | null;
  /** Whether the picture's clear parts are holes. */
  readonly isCutOut: boolean;
}

export interface ModelScene {
  readonly nodes: readonly ModelNode[];
  readonly surfaces: readonly Surface[];
  /** What a VRM says its bones are: nodes, by VRM's names. */
  readonly vrmBones: ReadonlyMap<string, number>;
}

/** A node, and then each that it hangs from. */
export function lineOf(nodes: readonly ModelNode[], node: number): number[] {
  const line = [];
  for (let at = node; at >= 0; at = nodes[at].parent) line.push(at);
  return line;
}
