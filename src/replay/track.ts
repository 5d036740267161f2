// Rows of integers over time, stored as how far each is from a prediction. Writer and reader learn the same predictions from
// the same rows, so a counter that runs on and a fighter who keeps its speed cost nothing.
import { type BitReader, type BitWriter, WireError } from '../match/frames/bits.ts';

/** How many wrong predictions it takes to stop expecting that a column will go on as it went. */
const MAX_TRUST = 3;
/** A column's usual error is kept in bits, to this fraction of one. */
const STEPS_PER_BIT = 4;

export class Track {
  /** The latest row. */
  readonly row: Int32Array;
  private readonly slopes: Int32Array;
  private readonly trust: Int8Array;
  private readonly errorSteps: Uint8Array;

  constructor(width: number) {
    this.row = new Int32Array(width);
    this.slopes = new Int32Array(width);
    this.trust = new Int8Array(width);
    this.errorSteps = new Uint8Array(width);
  }

  forget(): void {
    this.row.fill(0);
    this.slopes.fill(0);
    this.trust.fill(0);
    this.errorSteps.fill(0);
  }

  write(writer: BitWriter, next: Int32Array): void {
    const { row } = this;
    let from = 0;
    for (let column = this.firstChanging(next, 0); column < row.length; column = this.firstChanging(next, column + 1)) {
      const change = (next[column] - row[column]) | 0;
      const error = (change - this.predict(column)) | 0;
      if (error !== 0) {
        writer.writeSmall(column - from, 0);
        writer.writeSigned(error > 0 ? error - 1 : error, this.orderOf(column));
        from = column + 1;
      }
      this.learn(column, change, error);
    }
    writer.writeSmall(row.length - from, 0);
  }

  read(reader: BitReader): void {
    const { row, slopes } = this;
    let wrong = reader.readSmall(0);
    for (let column = 0; column < row.length; column++) {
      if (column === wrong) {
        const stored = reader.readSigned(this.orderOf(column));
        const error = stored >= 0 ? (stored + 1) | 0 : stored;
        this.learn(column, (this.predict(column) + error) | 0, error);
        wrong += 1 + reader.readSmall(0);
      } else if (slopes[column] !== 0) this.learn(column, this.predict(column), 0);
    }
    if (wrong !== row.length) throw new WireError('a change lies beyond the state');
  }

  /** Few columns change or have just done so, and a loop with nothing else in it passes over the rest quickly. */
  private firstChanging(next: Int32Array, from: number): number {
    const { row, slopes } = this;
    let column = from;
    while (column < row.length && ((next[column] ^ row[column]) | slopes[column]) === 0) column++;
    return column;
  }

  private predict(column: number): number {
    return this.trust[column] > 0 ? this.slopes[column] : 0;
  }

  /** Never 0, at which the code cannot hold every 32-bit number. */
  private orderOf(column: number): number {
    return Math.max(1, (this.errorSteps[column] / STEPS_PER_BIT) | 0);
  }

  private learn(column: number, change: number, error: number): void {
    const { slopes, trust, errorSteps } = this;
    const missed = Math.abs(change - slopes[column]);
    if (missed < Math.abs(change)) trust[column] = Math.min(MAX_TRUST, trust[column] + 1);
    else if (missed > Math.abs(change)) trust[column] = Math.max(1 - MAX_TRUST, trust[column] - 1);
    // A column's first value says nothing of how it moves.
    if (error !== 0 && (this.row[column] !== 0 || slopes[column] !== 0)) {
      const steps = Math.min(24, 32 - Math.clz32(Math.abs(error))) * STEPS_PER_BIT;
      errorSteps[column] = (errorSteps[column] + steps) >> 1;
    }
    slopes[column] = change;
    this.row[column] += change;
  }
}
