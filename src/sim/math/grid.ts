// Finds what is near a place, as seen from above, without asking everything. Each column and each row has a bit for every
// item that touches it, so items of any size come out once each, and in order. Both repeat, so it needs no bounds.
import type { Box } from './box.ts';

const STRIPS = 64;
const BITS = 32;

export interface Grid {
  readonly stripsPerMetre: number;
  words: number;
  /** For each word of items, its columns and then its rows. */
  bits: Int32Array;
}

export const createGrid = (cellMetres: number): Grid => ({
  stripsPerMetre: 1 / cellMetres,
  words: 0,
  bits: new Int32Array(),
});

/** Empties it, with room for items numbered below `count`. */
export function clearGrid(grid: Grid, count: number): void {
  grid.words = Math.ceil(count / BITS);
  if (grid.bits.length < 2 * STRIPS * grid.words) grid.bits = new Int32Array(2 * STRIPS * grid.words);
  else grid.bits.fill(0, 0, 2 * STRIPS * grid.words);
}

const span = { left: 0, columns: 0, top: 0, rows: 0 };

function findSpan({ stripsPerMetre }: Grid, { min, max }: Box): void {
  const left = Math.floor(min.x * stripsPerMetre);
  const top = Math.floor(min.z * stripsPerMetre);
  span.left = left & (STRIPS - 1);
  span.top = top & (STRIPS - 1);
  span.columns = Math.min(STRIPS, Math.floor(max.x * stripsPerMetre) - left + 1) | 0;
  span.rows = Math.min(STRIPS, Math.floor(max.z * stripsPerMetre) - top + 1) | 0;
}

export function addToGrid(grid: Grid, item: number, box: Box): void {
  const { bits } = grid;
  const at = 2 * STRIPS * Math.floor(item / BITS);
  const bit = 1 << (item % BITS);
  findSpan(grid, box);
  for (let each = 0; each < span.columns; each++) bits[at + ((span.left + each) % STRIPS)] |= bit;
  for (let each = 0; each < span.rows; each++) bits[at + STRIPS + ((span.top + each) % STRIPS)] |= bit;
}

/** Writes to `out` every item that overlaps the box, and some beyond. Returns how many it wrote. */
export function gather(out: number[], grid: Grid, box: Box): number {
  const { bits, words } = grid;
  let count = 0;
  findSpan(grid, box);
  for (let word = 0; word < words; word++) {
    const at = 2 * STRIPS * word;
    let inColumns = 0;
    let inRows = 0;
    for (let each = 0; each < span.columns; each++) inColumns |= bits[at + ((span.left + each) % STRIPS)];
    for (let each = 0; each < span.rows; each++) inRows |= bits[at + STRIPS + ((span.top + each) % STRIPS)];
    for (let items = inColumns & inRows; items !== 0; items ^= items & -items) {
      out[count++] = (word + 1) * BITS - 1 - Math.clz32(items & -items);
    }
  }
  return count;
}
