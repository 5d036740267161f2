import { FIGURE_PAINTS, type Paint } from '../../content/paints.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { type LodChain, MARK_UNIT } from './levels.ts';
import { type MeshData, type MeshPart, merge } from './merge.ts';
import type { MeshShape } from './shape.ts';

/** `team` comes last, so that a figure's team can be added to its index. */
const PAINTS: readonly Paint[] = [...FIGURE_PAINTS, 'team'];

export const packMark = (value: number): number => clamp(Math.round(value * MARK_UNIT), -127, 127);

const lengthAt = (vectors: Float32Array, at: number): number =>
  Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);

export function packNormals({ normals }: MeshData): Int8Array {
  const packed = new Int8Array((4 * normals.length) / 3);
  for (let at = 0, to = 0; at < normals.length; at += 3, to += 4) {
    const scale = 127 / lengthAt(normals, at);
    for (let axis = 0; axis < 3; axis++) packed[to + axis] = Math.round(normals[at + axis] * scale);
  }
  return packed;
}

/** Merges the parts of a body, a weapon or a prop, and packs them into 20 bytes a vertex. */
export function packFigure(parts: readonly MeshPart[]): LodChain {
  const mesh = merge(parts, PAINTS);
  const { positions, triangles, shapeEnds, hullOf } = mesh;
  const marks = Int8Array.from(mesh.marks);
  const boxes: number[][] = [];
  let reachMetres = 0;
  for (let at = 0, mark = 0; at < positions.length; at += 3, mark += 4) {
    marks[mark + 2] = packMark(mesh.marks[mark + 2]);
    marks[mark + 3] = packMark(mesh.marks[mark + 3] * lengthAt(mesh.normals, at));
    reachMetres = Math.max(reachMetres, lengthAt(positions, at));
    while (boxes.length <= marks[mark + 1]) boxes.push([1, 1, 1, -1, -1, -1].map((sign) => sign * Infinity));
    const box = boxes[marks[mark + 1]];
    for (let axis = 0; axis < 3; axis++) {
      box[axis] = Math.min(box[axis], positions[at + axis]);
      box[axis + 3] = Math.max(box[axis + 3], positions[at + axis]);
    }
  }
  const levels = [Uint16Array.from(mesh.indices)];
  const boneBoxes = Float32Array.from(boxes.flat());
  return { positions, normals: packNormals(mesh), marks, levels, triangles, shapeEnds, hullOf, boneBoxes, reachMetres };
}

export const onBone = (shapes: readonly MeshShape[], bone: number): MeshPart[] =>
  shapes.map((shape) => ({ shape, boneAt: () => bone }));

/** One mesh, with each part on the bone that has its place in the list. */
export const jointedMesh = (parts: readonly (() => readonly MeshShape[])[]): LodChain =>
  packFigure(parts.flatMap((part, bone) => onBone(part(), bone)));
