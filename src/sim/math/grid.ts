// Finds who is near a point without asking everyone. Cells repeat across the plane, so it needs no bounds.
import type { Vec3 } from './vec3.ts';

const SIDE = 32;
const END = -1;

export interface Grid {
  readonly cellMetres: number;
  /** For each cell its first item, and for each item the next in its cell. */
  readonly first: Int16Array;
  readonly next: number[];
}

export const createGrid = (cellMetres: number): Grid => ({
  cellMetres,
  first: new Int16Array(SIDE * SIDE).fill(END),
  next: [],
});

const cellOf = (column: number, row: number): number => (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));

export function clearGrid({ first }: Grid): void {
  first.fill(END);
}

export function addToGrid({ cellMetres, first, next }: Grid, item: number, { x, z }: Vec3): void {
  const cell = cellOf(Math.floor(x / cellMetres), Math.floor(z / cellMetres));
  next[item] = first[cell];
  first[cell] = item;
}

/** Writes to `out` every item within `metres` as seen from above, and some beyond. Returns how many it wrote. */
export function gather(out: number[], { cellMetres, first, next }: Grid, { x, z }: Vec3, metres: number): number {
  const left = Math.floor((x - metres) / cellMetres);
  const top = Math.floor((z - metres) / cellMetres);
  const right = Math.min(left + SIDE - 1, Math.floor((x + metres) / cellMetres));
  const bottom = Math.min(top + SIDE - 1, Math.floor((z + metres) / cellMetres));
  let count = 0;
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++) {
      for (let item = first[cellOf(column, row)]; item !== END; item = next[item]) out[count++] = item;
    }
  }
  return count;
}
