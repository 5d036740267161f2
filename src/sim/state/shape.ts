// State is declared once, as a shape. Its type, its first value and every operation in codec.ts follow from that.
import { type Quat, quat } from '../math/quat.ts';
import { scramble } from '../math/random.ts';
import { TURN } from '../math/trig.ts';
import { type Vec3, vec3 } from '../math/vec3.ts';

/** One value of a state, and how it maps to an integer. */
export interface Field {
  /** How to reach it from the record that holds it, such as `.hands[0].stroke.ticks`. */
  readonly path: string;
  readonly kind: 'number' | 'angle' | 'flag' | 'choice';
  readonly stepsPerUnit: number;
  /** The range of the integer. Bounded numbers are clamped to it, and angles wrap. */
  readonly min: number;
  readonly max: number;
  readonly choices?: readonly string[];
  /** It is kept as its integer, so there is nothing to round. */
  readonly isPacked?: boolean;
}

export interface Shape<T> {
  readonly fields: readonly Field[];
  create(): T;
}

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

const signatures = new WeakMap<readonly Field[], number>();

/** A hash of a declaration, by which a built game finds the code that was generated for it. */
export function signatureOf(fields: readonly Field[]): number {
  const known = signatures.get(fields);
  if (known !== undefined) return known;
  const text = fields.map(Object.values).join();
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at));
  signatures.set(fields, hash >>> 0);
  return hash >>> 0;
}

export const INT_MAX = 0x7fffffff;

function leaf<T>(first: T, field: Pick<Field, 'kind'> & Partial<Field>): Shape<T> {
  return { fields: [{ path: '', stepsPerUnit: 1, min: -INT_MAX - 1, max: INT_MAX, ...field }], create: () => first };
}

export const integer = (first = 0): Shape<number> => leaf(first, { kind: 'number' });

export const fixed = (stepsPerUnit: number, first = 0): Shape<number> => leaf(first, { kind: 'number', stepsPerUnit });

export const bounded = (stepsPerUnit: number, min: number, max: number, first = 0): Shape<number> =>
  leaf(first, {
    kind: 'number',
    stepsPerUnit,
    min: Math.ceil(min * stepsPerUnit),
    max: Math.floor(max * stepsPerUnit),
  });

export function angle(bits: number): Shape<number> {
  const steps = 1 << bits;
  return leaf(0, { kind: 'angle', stepsPerUnit: steps / TURN, min: -steps / 2, max: steps / 2 - 1 });
}

export const flag = (): Shape<boolean> => leaf<boolean>(false, { kind: 'flag', min: 0, max: 1 });

/** One of a few names. It starts as the first. */
export const choice = <const T extends string>(choices: readonly T[]): Shape<T> =>
  leaf(choices[0], { kind: 'choice', min: 0, max: choices.length - 1, choices });

const within = (prefix: string, shape: Shape<unknown>): Field[] =>
  shape.fields.map((field) => ({ ...field, path: prefix + field.path }));

const fieldsOf = (names: readonly string[], shapeOf: (name: string) => Shape<unknown>): Field[] =>
  names.flatMap((name) => within(`.${name}`, shapeOf(name)));

export function record<S extends Record<string, Shape<unknown>>>(members: S): Shape<{ [K in keyof S]: ValueOf<S[K]> }> {
  const names = Object.keys(members);
  const first = Object.fromEntries(names.map((name) => [name, members[name].create()]));
  const nested = names.filter((name) => typeof first[name] === 'object');
  return {
    fields: fieldsOf(names, (name) => members[name]),
    create() {
      const state = { ...first };
      for (const name of nested) state[name] = members[name].create();
      return state as never;
    },
  };
}

export function list<T>(count: number, item: Shape<T>): Shape<T[]> {
  return {
    fields: Array.from({ length: count }, (_, index) => within(`[${index}]`, item)).flat(),
    create: () => Array.from({ length: count }, () => item.create()),
  };
}

/** A list of numbers that start at 0, as a typed array. */
export const numbers = (count: number, item: Shape<number>): Shape<Float64Array> => ({
  fields: list(count, item).fields,
  create: () => new Float64Array(count),
});

export const vector = (part: Shape<number>): Shape<Vec3> => ({
  fields: fieldsOf(['x', 'y', 'z'], () => part),
  create: vec3,
});

export const rotation = (stepsPerUnit: number): Shape<Quat> => ({
  fields: fieldsOf(['x', 'y', 'z', 'w'], () => bounded(stepsPerUnit, -1, 1)),
  create: quat,
});

/** A quarter of a millimetre. */
export const metres = fixed(4096);
export const metresPerSecond = fixed(1024);
