import type { Paint } from '../../content/palettes.ts';
import { type MeshData, merge, type Part } from './merge.ts';
import { Simplifier } from './simplify.ts';

/**
 * The coarser levels of detail: the distance from which each is drawn, how far its surface may move, how much of its
 * volume a shape may lose, and the least size of a shape that is kept, and of one that keeps its outline.
 */
export const LEVELS = [
  { fromMetres: 7, toleranceMetres: 0.014, volumeShare: 0.15, keptMetres: 0.035, linedMetres: 0.13 },
  { fromMetres: 15, toleranceMetres: 0.04, volumeShare: 0.3, keptMetres: 0.1, linedMetres: 0.26 },
  { fromMetres: 30, toleranceMetres: 0.1, volumeShare: 0.45, keptMetres: 0.17, linedMetres: 0.45 },
] as const;

/** A model at its finest, with a mesh for each of `LEVELS`. */
export interface GradedMesh extends MeshData {
  readonly coarser: readonly MeshData[];
}

/** Every level is made from the same shapes, so a new model needs no work for them. */
export function grade(parts: readonly Part[], palette: readonly Paint[]): GradedMesh {
  const simplifiers = parts.map((part) => new Simplifier(part));
  const largestMetres = Math.max(...simplifiers.map(({ metres }) => metres));
  const coarser = LEVELS.map(({ toleranceMetres, volumeShare, keptMetres, linedMetres }) => {
    const kept = simplifiers.flatMap((simplifier, index) => {
      if (simplifier.metres < Math.min(keptMetres, largestMetres)) return [];
      const shape = simplifier.coarsen(toleranceMetres, volumeShare);
      return { ...parts[index], shape: simplifier.metres < linedMetres ? shape.unlined() : shape };
    });
    return merge(kept, palette);
  });
  return { ...merge(parts, palette), coarser };
}
