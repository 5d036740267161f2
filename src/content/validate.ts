// Turns the text of an asset into checked data, or into one line that says what is wrong with it and where.
import * as v from 'valibot';
import { mapInSteps, type Work } from '../sim/work.ts';
import { InputError, oneOf } from './input-error.ts';
import { findSlip } from './json-slips.ts';
import { plainName } from './player-name.ts';

/** An object that refuses keys which it does not know, since a misspelt key would otherwise be silently ignored. */
export function fields<const E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'never') return `is not a known key; choose from ${Object.keys(entries).join(', ')}`;
    return issue.expected === 'Object' ? `must be an object, not ${issue.received}` : 'is missing';
  });
}

export const among = <const T extends readonly string[]>(choices: T) =>
  v.picklist(choices, (issue) => `cannot be ${issue.received}; choose from ${choices.join(', ')}`);

/** One of several objects, told apart by their `kind`. */
export function kinds<const O extends v.VariantOptions<'kind'>>(options: O) {
  return v.variant('kind', options, (issue) => {
    if (issue.expected === 'Object') return `must be an object, not ${issue.received}`;
    return `cannot be ${issue.received}; choose from ${issue.expected.match(/\w+/g)?.join(', ')}`;
  });
}

const outOfRange = (kind: string, min: number, max: number) => (issue: v.BaseIssue<unknown>) =>
  `cannot be ${issue.received}; give ${kind} from ${min} to ${max}`;

export function number(min: number, max: number) {
  const message = outOfRange('a number', min, max);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function whole(min: number, max: number) {
  const message = outOfRange('a whole number', min, max);
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const text = v.pipe(
  v.string((issue) => `must be text, not ${issue.received}`),
  v.nonEmpty('must not be empty'),
);

/** Text that players are shown, which is kept to one plain line as their own names are. */
export const label = v.pipe(
  text,
  v.transform((typed) => plainName(typed, Number.POSITIVE_INFINITY)),
  v.nonEmpty('must not be empty'),
);

export const yesOrNo = v.boolean((issue) => `cannot be ${issue.received}; choose from true, false`);

export function triple(min: number, max: number) {
  const part = number(min, max);
  const message = 'must be a list of three numbers';
  return v.pipe(v.array(v.unknown(), message), v.length(3, message), v.strictTuple([part, part, part]));
}

export const listOf = <const S extends v.GenericSchema>(item: S, min = 1) =>
  v.pipe(v.array(item, 'must be a list'), v.minLength(min, `must list at least ${min}`));

export const upTo = <const S extends v.GenericSchema>(max: number, item: S, min = 0) =>
  v.pipe(listOf(item, min), v.maxLength(max, `must list at most ${max}`));

/** Far deeper than any of our formats, and far short of what overflows the stack of whatever walks it. */
const MAX_DEPTH = 64;

const isShallow = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1)));

export function parseJson(file: string, source: string): unknown {
  let json: unknown;
  try {
    json = JSON.parse(source.replace(/^\uFEFF/, ''));
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace(/[\s\p{Cc}]+/gu, ' ') : '';
    throw new InputError(`${file} is not valid JSON: ${findSlip(source) ?? reason}`);
  }
  if (!isShallow(json, MAX_DEPTH)) throw new InputError(`${file} is nested more than ${MAX_DEPTH} deep`);
  return json;
}

/** `$schema` is for editors alone. */
export function parseAssetJson(file: string, source: string): unknown {
  const json = parseJson(file, source);
  if (json instanceof Object && '$schema' in json) delete json.$schema;
  return json;
}

export const parseAsset = <S extends v.GenericSchema>(file: string, source: string, schema: S): v.InferOutput<S> =>
  checkJson(file, parseAssetJson(file, source), schema);

export function checkJson<S extends v.GenericSchema>(file: string, json: unknown, schema: S): v.InferOutput<S> {
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  // A misspelt key is also a missing one. Naming the misspelling is the more useful of the two.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  throw new InputError(`${file}: ${v.getDotPath(issue) ?? 'the file'} ${issue.message}`);
}

/** The text of each asset, by its path from the project's root, such as `assets/arenas/ring.json`. */
export type AssetFiles = Readonly<Record<string, string>>;

export interface Asset<T> {
  readonly id: string;
  readonly file: string;
  readonly data: T;
}

export type Assets<S extends v.GenericSchema> = readonly Asset<v.InferOutput<S>>[];

export const withId = <T>({ id, data }: Asset<T>): T & { id: string } => ({ id, ...data });

/** A match can do without these. */
const MAY_BE_EMPTY = ['items'];

/** Every asset in one folder, in the order of their ids, so that an index means the same thing everywhere. */
export function readFolder<S extends v.GenericSchema>(files: AssetFiles, folder: string, schema: S): Work<Assets<S>> {
  const prefix = `assets/${folder}/`;
  const found = Object.keys(files).filter((file) => file.startsWith(prefix));
  if (found.length === 0 && !MAY_BE_EMPTY.includes(folder))
    throw new InputError(`${prefix} is empty; it needs at least one .json file`);
  return mapInSteps(found.sort(), (file) => ({
    id: file.slice(prefix.length, -'.json'.length),
    file,
    data: parseAsset(file, files[file], schema),
  }));
}

/** The index of the item with this id. `what` names the flag, link value or field that asked for it. */
export function indexOfId(what: string, id: string, items: readonly { readonly id: string }[]): number {
  const ids = items.map((item) => item.id);
  return ids.indexOf(oneOf(what, id, ids));
}
