// A row of integers as its changes from another: runs of those that are the same, and differences.
import { type BitReader, type BitWriter, WireError } from '../../match/frames/bits.ts';

const FIRST_ORDER = 3;
/** Runs are written as 0, 2, 3 and so on, which leaves this short code to end a row. */
const END = 1;

/** Neighbours change by like amounts, as the parts of a vector do, so each difference sets the code for the next. */
const orderAfter = (order: number, change: number): number =>
  Math.max(1, (order + 33 - Math.clz32(Math.abs(change))) >> 1);

export function writeChanges(writer: BitWriter, from: Int32Array, to: Int32Array): void {
  let order = FIRST_ORDER;
  let next = 0;
  for (let column = 0; column < to.length; column++) {
    const change = (to[column] - from[column]) | 0;
    if (change === 0) continue;
    writer.writeSmall(column === next ? 0 : column - next + 1, 0);
    writer.writeSigned(change > 0 ? change - 1 : change, order);
    order = orderAfter(order, change);
    next = column + 1;
  }
  writer.writeSmall(END, 0);
}

/** Adds the changes to `out`, which holds the row that they are from. */
export function readChanges(out: Int32Array, reader: BitReader): void {
  let order = FIRST_ORDER;
  for (let column = 0, run = reader.readSmall(0); run !== END; run = reader.readSmall(0)) {
    column += Math.max(0, run - 1);
    if (column >= out.length) throw new WireError('a change lies beyond the state');
    const stored = reader.readSigned(order);
    const change = stored >= 0 ? (stored + 1) | 0 : stored;
    out[column++] += change;
    order = orderAfter(order, change);
  }
}
