import { compile } from './compile.ts';
import { type Field, integer, list, type Shape } from './shape.ts';

/** What can be done with any declared state. Hashes, diffs and the wire format all work on its packed integers. */
export interface Codec<T> extends Shape<T> {
  /** Rounds every field to its declared precision, after which packing loses nothing. */
  round(state: T): void;
  copy(out: T, state: T): void;
  /** Writes one integer per field, starting at `at`. */
  pack(state: T, out: Int32Array, at: number): void;
  unpack(out: T, packed: Int32Array, at: number): void;
}

/** Call it at the top level of a module, where the build can find it. */
export const codec = <T>({ fields, create }: Shape<T>): Codec<T> => ({
  fields,
  create,
  round: compile('round', fields),
  copy: compile('copy', fields),
  pack: compile('pack', fields),
  unpack: compile('unpack', fields),
});

const isUnder = ({ path }: Field, parent: string): boolean =>
  path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);

/** A list whose items are kept packed, one after another. That suits a ring, of which a tick touches little. */
export function packedList<T>(count: number, item: Codec<T>): Shape<Int32Array> {
  const width = item.fields.length;
  const first = new Int32Array(count * width);
  for (let at = 0; at < first.length; at += width) item.pack(item.create(), first, at);
  const fields = list(first.length, integer()).fields.map((field) => ({ ...field, isPacked: true }));
  return { fields, create: () => first.slice() };
}

/** Unpacks only these members, from the integers of a whole state. */
export function unpackerOf<T>({ fields }: Shape<T>, members: readonly (keyof T & string)[]): Codec<T>['unpack'] {
  const unpackSome = compile<(out: T, packed: Int32Array, at: number, only: Uint8Array) => void>('unpackSome', fields);
  const only = Uint8Array.from(fields, (field) => Number(members.some((member) => isUnder(field, `.${member}`))));
  return (out, packed, at) => unpackSome(out, packed, at, only);
}

/** The bits that a field needs to hold any value in its range. */
export const bitsOf = ({ min, max }: Field): number => 32 - Math.clz32(max - min);
