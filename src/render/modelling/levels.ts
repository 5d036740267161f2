import type { Paint } from '../../content/palettes.ts';
import { type MeshData, type MeshPart, merge } from './merge.ts';
import { Simplifier } from './simplify.ts';

/**
 * The coarser levels of detail: the distance from which each is drawn, how far its surface may move, how much of its
 * volume a shape may lose, and the least size of a shape that is kept, and of one that keeps its outline.
 */
export const LEVELS = [
  { fromMetres: 7, toleranceMetres: 0.014, volumeFraction: 0.15, keptMetres: 0.035, linedMetres: 0.13 },
  { fromMetres: 15, toleranceMetres: 0.04, volumeFraction: 0.3, keptMetres: 0.1, linedMetres: 0.26 },
  { fromMetres: 30, toleranceMetres: 0.1, volumeFraction: 0.45, keptMetres: 0.17, linedMetres: 0.45 },
] as const;

/** A model at full detail, with a coarser mesh for each of `LEVELS`. */
export interface LodChain extends MeshData {
  readonly coarser: readonly MeshData[];
}

/** Every level is made from the same shapes, so a new model needs no work for them. */
export function buildLodChain(parts: readonly MeshPart[], palette: readonly Paint[]): LodChain {
  const simplifiers = parts.map((part) => new Simplifier(part));
  const largestMetres = Math.max(...simplifiers.map(({ metres }) => metres));
  const coarser = LEVELS.map(({ toleranceMetres, volumeFraction, keptMetres, linedMetres }) => {
    const kept = simplifiers.flatMap((simplifier, index) => {
      if (simplifier.metres < Math.min(keptMetres, largestMetres)) return [];
      const shape = simplifier.coarsen(toleranceMetres, volumeFraction);
      return { ...parts[index], shape: simplifier.metres < linedMetres ? shape.unlined() : shape };
    });
    return merge(kept, palette);
  });
  return { ...merge(parts, palette), coarser };
}
