import { DataTexture, IntType, type IUniform, RGBAIntegerFormat } from 'three';
import type { LodChain } from '../modelling/levels.ts';
import type { MeshData } from '../modelling/merge.ts';
import { once } from '../once.ts';

/** Every mesh is cut into patches of this many quads, so that one patch, instanced, can draw them all. */
export const PATCH_QUADS = 32;
export const PATCH_TRIANGLES = 2 * PATCH_QUADS;
export const PATCH_VERTICES = 4 * PATCH_QUADS;
export const STORE_WIDTH = 2048;
/** A vertex is one texel of eight 16-bit numbers, in which 1 is this. A model may so reach 8 m from its bone. */
export const UNIT = 4096;
const NUMBERS = 8;
const PATCH_NUMBERS = PATCH_VERTICES * NUMBERS;

/** Four corners for each two triangles that share an edge. A triangle with no partner repeats its last corner. */
export function quadsOf({ indices, positions }: MeshData): number[] {
  const corner = (edge: number, step: number): number => indices[edge - (edge % 3) + ((edge + step) % 3)];
  // The edges that leave each vertex, as a chain from the last of them.
  const lastFrom = new Int32Array(positions.length / 3).fill(-1);
  const previous = new Int32Array(indices.length);
  for (let edge = 0; edge < indices.length; edge++) {
    previous[edge] = lastFrom[indices[edge]];
    lastFrom[indices[edge]] = edge;
  }

  const taken = new Uint8Array(indices.length / 3);
  const quads: number[] = [];
  for (let triangle = 0; triangle < taken.length; triangle++) {
    if (taken[triangle]) continue;
    taken[triangle] = 1;
    let [own, partner] = [3 * triangle, Number.POSITIVE_INFINITY];
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      let other = lastFrom[corner(edge, 1)];
      while (other >= 0 && corner(other, 1) !== indices[edge]) other = previous[other];
      // The nearest in the list is the other half of the same face, if there is one.
      if (other >= 0 && other < partner && !taken[Math.floor(other / 3)]) [own, partner] = [edge, other];
    }
    const isPaired = Number.isFinite(partner);
    if (isPaired) taken[Math.floor(partner / 3)] = 1;
    quads.push(corner(own, 1), corner(own, 2), corner(own, 0), isPaired ? corner(partner, 2) : corner(own, 0));
  }
  return quads;
}

/** What is left of the last patch is all one point, and so draws nothing. */
const patchesOf = once((mesh: MeshData): Int16Array => {
  const { positions, normals, marks } = mesh;
  const quads = quadsOf(mesh);
  const numbers = new Int16Array(Math.ceil(quads.length / PATCH_VERTICES) * PATCH_NUMBERS);
  quads.forEach((vertex, index) => {
    const at = index * NUMBERS;
    for (let axis = 0; axis < 3; axis++) {
      numbers[at + 2 * axis] = Math.round(positions[3 * vertex + axis] * UNIT);
      numbers[at + 2 * axis + 1] = Math.round(normals[3 * vertex + axis] * UNIT);
    }
    numbers[at + 6] = Math.round(marks[4 * vertex + 2] * UNIT);
    numbers[at + 7] = marks[4 * vertex] | (marks[4 * vertex + 1] << 7) | (marks[4 * vertex + 3] << 14);
  });
  return numbers;
});

const reachOf = once(({ positions }: MeshData): number => {
  let metres = 0;
  for (let at = 0; at < positions.length; at += 3) {
    metres = Math.max(metres, Math.hypot(positions[at], positions[at + 1], positions[at + 2]));
  }
  return metres;
});

export interface StoredModel {
  /** By level of detail, the finest first: its first patch, and how many it has. */
  readonly firsts: readonly number[];
  readonly patches: readonly number[];
  /** How far any vertex lies from its bone. */
  readonly reachMetres: number;
}

/** The vertices of many models, at every level of detail, in one texture. */
export class ModelStore {
  readonly uniform: IUniform<DataTexture> = { value: new DataTexture() };
  private readonly models = new Map<LodChain, StoredModel>();
  private readonly contents: Int16Array[] = [];
  private patches = 0;
  private isStale = true;

  admit(model: LodChain): StoredModel {
    return this.models.get(model) ?? this.store(model);
  }

  /** Makes the texture anew if a model has been admitted since. */
  flush(): void {
    if (!this.isStale) return;
    const height = Math.max(1, Math.ceil((this.patches * PATCH_VERTICES) / STORE_WIDTH));
    const numbers = new Int16Array(STORE_WIDTH * height * NUMBERS);
    let at = 0;
    for (const patches of this.contents) {
      numbers.set(patches, at);
      at += patches.length;
    }
    this.dispose();
    this.uniform.value = new DataTexture(
      new Int32Array(numbers.buffer),
      STORE_WIDTH,
      height,
      RGBAIntegerFormat,
      IntType,
    );
    this.uniform.value.needsUpdate = true;
    this.isStale = false;
  }

  dispose(): void {
    this.uniform.value.dispose();
  }

  private store(model: LodChain): StoredModel {
    const levels = [model, ...model.coarser].map((mesh) => patchesOf(mesh));
    const patches = levels.map(({ length }) => length / PATCH_NUMBERS);
    const firsts = patches.map((count) => {
      this.patches += count;
      return this.patches - count;
    });
    const stored = { firsts, patches, reachMetres: reachOf(model) };
    this.contents.push(...levels);
    this.models.set(model, stored);
    this.isStale = true;
    return stored;
  }
}
