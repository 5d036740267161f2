import { type Field, INT_MAX, integer, list, type Shape } from './shape.ts';

/** What can be done with any declared state. Hashes, diffs and the wire format all work on its packed integers. */
export interface Codec<T> extends Shape<T> {
  /** Rounds every field to its declared precision, after which packing loses nothing. */
  round(state: T): void;
  copy(out: T, state: T): void;
  /** Writes one integer per field, starting at `at`. */
  pack(state: T, out: Int32Array, at: number): void;
  unpack(out: T, packed: Int32Array, at: number): void;
}

function toInteger({ kind, stepsPerUnit, min, max }: Field, value: string, choices: string): string {
  // Quicker than Math.round, and it never gives -0, which unpacking could not give back.
  const steps = `Math.floor(${value} * ${stepsPerUnit} + 0.5)`;
  switch (kind) {
    case 'flag':
      return `(${value} ? 1 : 0)`;
    case 'choice':
      return `${choices}.indexOf(${value})`;
    case 'angle':
      return `(((${steps} + ${-min}) & ${max - min}) - ${-min})`;
    case 'number':
      return max === INT_MAX ? steps : `Math.max(${min}, Math.min(${max}, ${steps}))`;
  }
}

function fromInteger({ kind, stepsPerUnit }: Field, integer: string, choices: string): string {
  if (kind === 'flag') return `${integer} !== 0`;
  if (kind === 'choice') return `${choices}[${integer}] ?? ${choices}[0]`;
  return stepsPerUnit === 1 ? integer : `${integer} / ${stepsPerUnit}`;
}

/** V8 does not optimise a function beyond a certain size, which a fighter in one piece would pass. */
const LINES_PER_FUNCTION = 100;

type Line = (field: Field, index: number, choices: string) => string;

/**
 * Each operation is compiled to a line per field. A loop over the fields would look every one up by name and box
 * every number, for every fighter on every tick. Only declarations reach the compiler, never input.
 */
function compile<F>(fields: readonly Field[], parameters: string, line: Line): F {
  const lines = fields.map((field, index) => line(field, index, `fields[${index}].choices`)).filter(Boolean);
  const starts = lines.map((_, at) => at).filter((at) => at % LINES_PER_FUNCTION === 0);
  const parts = starts.map(
    (at) => `const part${at} = (${parameters}) => {\n${lines.slice(at, at + LINES_PER_FUNCTION).join('\n')}\n};`,
  );
  const calls = starts.map((at) => `part${at}(${parameters});`);
  return new Function('fields', `${parts.join('\n')}\nreturn (${parameters}) => { ${calls.join(' ')} };`)(fields);
}

const unpacking: Line = (field, index, choices) =>
  `out${field.path} = ${fromInteger(field, `packed[at + ${index}]`, choices)};`;

export function codec<T>(shape: Shape<T>): Codec<T> {
  const { fields } = shape;
  const made: Codec<T> = {
    ...shape,
    round: compile(fields, 'state', (field, _, choices) => {
      if (field.kind === 'flag' || field.kind === 'choice') return '';
      const value = `state${field.path}`;
      return `${value} = ${fromInteger(field, toInteger(field, value, choices), choices)};`;
    }),
    copy: compile(fields, 'out, state', ({ path }) => `out${path} = state${path};`),
    pack: compile(
      fields,
      'state, out, at',
      (field, index, choices) => `out[at + ${index}] = ${toInteger(field, `state${field.path}`, choices)};`,
    ),
    unpack: compile(fields, 'out, packed, at', unpacking),
  };
  // A field that first holds a fraction in mid-fight would have V8 compile all that reads it again.
  made.unpack(made.create(), new Int32Array(fields.length).fill(1), 0);
  return made;
}

const isUnder = ({ path }: Field, parent: string): boolean =>
  path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);

/**
 * A codec for each of some parts of a state, named by their paths, and one for the rest. In a crowd most of the time goes on
 * fetching memory, so a part that lies idle is best not touched.
 */
export function inParts<T, Part extends string>(
  { fields, create }: Shape<T>,
  paths: Readonly<Record<Part, readonly string[]>>,
): Record<Part | 'rest', Codec<T>> {
  const names = Object.keys(paths) as Part[];
  const partOf = (field: Field) => names.find((name) => paths[name].some((path) => isUnder(field, path))) ?? 'rest';
  const codecOf = (part: string) => codec({ fields: fields.filter((field) => partOf(field) === part), create });
  return Object.fromEntries([...names, 'rest'].map((part) => [part, codecOf(part)])) as Record<Part | 'rest', Codec<T>>;
}

/** A list whose items are kept packed, one after another. That suits a ring, of which a tick touches little. */
export function packedList<T>(count: number, item: Codec<T>): Shape<Int32Array> {
  const width = item.fields.length;
  const first = new Int32Array(count * width);
  for (let at = 0; at < first.length; at += width) item.pack(item.create(), first, at);
  return { fields: list(first.length, integer()).fields, create: () => first.slice() };
}

/** Where a part of a state begins among its packed integers. */
export const columnOf = ({ fields }: Shape<unknown>, path: string): number =>
  fields.findIndex((field) => isUnder(field, path));

/** Unpacks only these members, from the integers of a whole state. */
export const unpackerOf = <T>({ fields }: Shape<T>, members: readonly (keyof T & string)[]): Codec<T>['unpack'] =>
  compile(fields, 'out, packed, at', (field, index, choices) =>
    members.some((member) => isUnder(field, `.${member}`)) ? unpacking(field, index, choices) : '',
  );

/** The bits that a field needs to hold any value in its range. */
export const bitsOf = ({ min, max }: Field): number => 32 - Math.clz32(max - min);
