// A broad phase, which finds the boxes that overlap another. Seen from above, each column and each row has a bit for
// every item that touches it, so items of any size come out once each, and in order. Both repeat, so it needs no bounds.
import type { Box } from './box.ts';

const STRIPS = 64;
const LAST_STRIP = STRIPS - 1;
const BITS = 32;
const FACES = 6;

export interface Grid {
  readonly stripsPerMetre: number;
  words: number;
  /** For each word of items, its columns and then its rows. */
  bits: Int32Array;
  /** For each item, how far it extends along -X, -Y and -Z, and then along +X, +Y and +Z. */
  extents: Float64Array;
}

export const createGrid = (cellMetres: number): Grid => ({
  stripsPerMetre: 1 / cellMetres,
  words: 0,
  bits: new Int32Array(),
  extents: new Float64Array(),
});

/** Empties it, with room for items numbered below `count`. */
export function clearGrid(grid: Grid, count: number): void {
  grid.words = Math.ceil(count / BITS);
  if (grid.bits.length < 2 * STRIPS * grid.words) grid.bits = new Int32Array(2 * STRIPS * grid.words);
  else grid.bits.fill(0, 0, 2 * STRIPS * grid.words);
  if (grid.extents.length < FACES * count) grid.extents = new Float64Array(FACES * count);
  grid.extents.fill(Number.NEGATIVE_INFINITY, 0, FACES * count);
}

function spanOf({ stripsPerMetre }: Grid, { min, max }: Box) {
  const left = Math.floor(min.x * stripsPerMetre) | 0;
  const top = Math.floor(min.z * stripsPerMetre) | 0;
  const columns = Math.min(STRIPS, (Math.floor(max.x * stripsPerMetre) | 0) - left + 1);
  const rows = Math.min(STRIPS, (Math.floor(max.z * stripsPerMetre) | 0) - top + 1);
  return { left, top, columns, rows };
}

function extend(extents: Float64Array, at: number, { min, max }: Box): void {
  if (-min.x > extents[at]) extents[at] = -min.x;
  if (-min.y > extents[at + 1]) extents[at + 1] = -min.y;
  if (-min.z > extents[at + 2]) extents[at + 2] = -min.z;
  if (max.x > extents[at + 3]) extents[at + 3] = max.x;
  if (max.y > extents[at + 4]) extents[at + 4] = max.y;
  if (max.z > extents[at + 5]) extents[at + 5] = max.z;
}

/** An item that is added again takes up a box round both. */
export function addToGrid(grid: Grid, item: number, box: Box): void {
  const { bits } = grid;
  const at = 2 * STRIPS * Math.floor(item / BITS);
  const bit = 1 << (item % BITS);
  extend(grid.extents, FACES * item, box);
  const { left, top, columns, rows } = spanOf(grid, box);
  for (let each = 0; each < columns; each++) bits[at + ((left + each) & LAST_STRIP)] |= bit;
  for (let each = 0; each < rows; each++) bits[at + STRIPS + ((top + each) & LAST_STRIP)] |= bit;
}

/** Writes to `out` every item that overlaps the box. Returns how many there are, and leaves the rest of `out` as it was. */
export function gather(out: number[], grid: Grid, box: Box): number {
  const { bits, words, extents } = grid;
  const { min, max } = box;
  let count = 0;
  const { left, top, columns, rows } = spanOf(grid, box);
  for (let word = 0; word < words; word++) {
    const start = 2 * STRIPS * word;
    let inColumns = 0;
    let inRows = 0;
    for (let each = 0; each < columns; each++) inColumns |= bits[start + ((left + each) & LAST_STRIP)];
    if (inColumns === 0) continue;
    for (let each = 0; each < rows; each++) inRows |= bits[start + STRIPS + ((top + each) & LAST_STRIP)];
    for (let items = inColumns & inRows; items !== 0; items &= items - 1) {
      const item = (word + 1) * BITS - 1 - Math.clz32(items & -items);
      const at = FACES * item;
      const meetsInX = extents[at + 3] >= min.x && extents[at] >= -max.x;
      const meetsInY = extents[at + 4] >= min.y && extents[at + 1] >= -max.y;
      const meetsInZ = extents[at + 5] >= min.z && extents[at + 2] >= -max.z;
      if (meetsInX && meetsInY && meetsInZ) out[count++] = item;
    }
  }
  return count;
}
