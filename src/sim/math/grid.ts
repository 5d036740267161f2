// Finds the boxes that overlap another without asking them all. Seen from above, each column and each row has a bit for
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

const span = { left: 0, columns: 0, top: 0, rows: 0 };

function findSpan({ stripsPerMetre }: Grid, { min, max }: Box): void {
  const left = Math.floor(min.x * stripsPerMetre) | 0;
  const top = Math.floor(min.z * stripsPerMetre) | 0;
  span.left = left & LAST_STRIP;
  span.top = top & LAST_STRIP;
  span.columns = Math.min(STRIPS, (Math.floor(max.x * stripsPerMetre) | 0) - left + 1);
  span.rows = Math.min(STRIPS, (Math.floor(max.z * stripsPerMetre) | 0) - top + 1);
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
  findSpan(grid, box);
  for (let each = 0; each < span.columns; each++) bits[at + ((span.left + each) & LAST_STRIP)] |= bit;
  for (let each = 0; each < span.rows; each++) bits[at + STRIPS + ((span.top + each) & LAST_STRIP)] |= bit;
}

/** Writes to `out` every item that overlaps the box. Returns how many there are: what follows them is meaningless. */
export function gather(out: number[], grid: Grid, box: Box): number {
  const { bits, words, extents } = grid;
  const { x: minX, y: minY, z: minZ } = box.min;
  const { x: maxX, y: maxY, z: maxZ } = box.max;
  let count = 0;
  findSpan(grid, box);
  const { left, columns, top, rows } = span;
  for (let word = 0; word < words; word++) {
    const start = 2 * STRIPS * word;
    let inColumns = bits[start + left] | bits[start + ((left + columns - 1) & LAST_STRIP)];
    let inRows = bits[start + STRIPS + top] | bits[start + STRIPS + ((top + rows - 1) & LAST_STRIP)];
    for (let each = columns - 2; each > 0; each--) inColumns |= bits[start + ((left + each) & LAST_STRIP)];
    for (let each = rows - 2; each > 0; each--) inRows |= bits[start + STRIPS + ((top + each) & LAST_STRIP)];
    for (let items = inColumns & inRows; items !== 0; items &= items - 1) {
      const item = (word + 1) * BITS - 1 - Math.clz32(items & -items);
      const at = FACES * item;
      const meetsInX = +(extents[at + 3] >= minX) & +(extents[at] >= -maxX);
      const meetsInY = +(extents[at + 4] >= minY) & +(extents[at + 1] >= -maxY);
      const meetsInZ = +(extents[at + 5] >= minZ) & +(extents[at + 2] >= -maxZ);
      // In a crowd the processor cannot guess which items overlap, so they are counted with no branch.
      out[count] = item;
      count += meetsInX & meetsInY & meetsInZ;
    }
  }
  return count;
}
