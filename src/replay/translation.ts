// From the integers that some release packed a record to, to those of today. Fields are matched by path and choices by
// name. It is all look-ups: nothing that a file says is ever compiled.
import type { Codec } from '../sim/state/codec.ts';
import type { Field } from '../sim/state/shape.ts';
import type { StoredField } from './recording.ts';

interface ColumnMapping {
  /** Its column in the stored record, or -1. */
  readonly from: number;
  readonly field: Field;
  readonly scale: number;
  /** By stored choice, today's, or -1. */
  readonly choices: readonly number[] | null;
}

const areAlike = (stored: StoredField, field: Field): boolean =>
  (stored.kind === 'choice') === (field.kind === 'choice');

export class Translation {
  /** How many integers a record has today, and had as it was stored. */
  readonly width: number;
  readonly storedWidth: number;
  private readonly columns: readonly ColumnMapping[];
  private readonly defaults: Int32Array;
  /** Each column's least and greatest value, if the record was stored just as it is today. */
  private readonly limits: Int32Array | null;

  constructor(stored: readonly StoredField[], codec: Codec<unknown>) {
    const columns = new Map(stored.map(({ path }, index) => [path, index]));
    this.width = codec.fields.length;
    this.storedWidth = stored.length;
    this.defaults = new Int32Array(codec.fields.length);
    codec.pack(codec.create(), this.defaults, 0);
    this.columns = codec.fields.map((field) => {
      const from = columns.get(field.path) ?? -1;
      if (from < 0 || !areAlike(stored[from], field)) return { from: -1, field, scale: 1, choices: null };
      const choices = field.choices
        ? (stored[from].choices ?? []).map((name) => field.choices?.indexOf(name) ?? -1)
        : null;
      return { from, field, scale: field.stepsPerUnit / stored[from].stepsPerUnit, choices };
    });
    const isSame = ({ from, scale, choices, field }: ColumnMapping, index: number): boolean =>
      from === index &&
      scale === 1 &&
      (!choices || (choices.length === field.choices?.length && choices.every((today, stored) => today === stored)));
    this.limits = this.columns.every(isSame)
      ? Int32Array.from(codec.fields.flatMap(({ min, max }) => [min, max]))
      : null;
  }

  /** Returns whether every choice still exists. One that does not takes its default, as a missing field does. */
  apply(out: Int32Array, outAt: number, stored: Int32Array, storedAt: number): boolean {
    const { columns, defaults } = this;
    if (this.copy(out, outAt, stored, storedAt)) return true;
    let known = true;
    for (let index = 0; index < columns.length; index++) {
      const { from, field, scale, choices } = columns[index];
      let value = from < 0 ? defaults[index] : stored[storedAt + from];
      if (choices) {
        value = value >= 0 && value < choices.length ? choices[value] : -1;
        known &&= value >= 0;
        if (value < 0) value = defaults[index];
      } else if (scale !== 1) value = Math.round(value * scale);
      out[outAt + index] = Math.max(field.min, Math.min(field.max, value));
    }
    return known;
  }

  /** Nearly every record needs no translating, and copying is several times as fast. False if this one does. */
  private copy(out: Int32Array, outAt: number, stored: Int32Array, storedAt: number): boolean {
    const { limits, width } = this;
    if (!limits) return false;
    for (let index = 0; index < width; index++) {
      const value = stored[storedAt + index];
      if (value < limits[2 * index] || value > limits[2 * index + 1]) return false;
      out[outAt + index] = value;
    }
    return true;
  }
}
