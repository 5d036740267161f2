// State is declared once, as a shape. Its type, its first value and every operation in codec.ts follow from that.
import type { Quat } from '../math/quat.ts';
import { TURN } from '../math/trig.ts';
import type { Vec3 } from '../math/vec3.ts';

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
}

export interface Shape<T> {
  readonly fields: readonly Field[];
  /** Its first value, as an expression. */
  readonly literal: string;
  create(): T;
}

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

export const INT_MAX = 0x7fffffff;

/**
 * Values are made from a compiled literal. Built key by key, they would be slower to read for as long as they live, and
 * a vector of the state would not be laid out like any other.
 */
const shapeOf = <T>(fields: readonly Field[], literal: string): Shape<T> => ({
  fields,
  literal,
  create: new Function(`return ${literal};`) as () => T,
});

function leaf<T>(first: T, field: Pick<Field, 'kind'> & Partial<Field>): Shape<T> {
  const fields = [{ path: '', stepsPerUnit: 1, min: -INT_MAX - 1, max: INT_MAX, ...field }];
  return { fields, literal: JSON.stringify(first), create: () => first };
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

export function record<S extends Record<string, Shape<unknown>>>(members: S): Shape<{ [K in keyof S]: ValueOf<S[K]> }> {
  const entries = Object.entries(members);
  return shapeOf(
    entries.flatMap(([name, shape]) => within(`.${name}`, shape)),
    `{ ${entries.map(([name, { literal }]) => `${name}: ${literal}`).join(', ')} }`,
  );
}

export function list<T>(count: number, item: Shape<T>): Shape<T[]> {
  return shapeOf(
    Array.from({ length: count }, (_, index) => within(`[${index}]`, item)).flat(),
    `[${Array.from({ length: count }, () => item.literal).join(', ')}]`,
  );
}

export const vector = (part: Shape<number>): Shape<Vec3> => record({ x: part, y: part, z: part });

export function rotation(stepsPerUnit: number): Shape<Quat> {
  const part = bounded(stepsPerUnit, -1, 1);
  return record({ x: part, y: part, z: part, w: bounded(stepsPerUnit, -1, 1, 1) });
}

/** A quarter of a millimetre. */
export const metres = fixed(4096);
export const metresPerSecond = fixed(1024);
