import { parseArgs } from 'node:util';
import { InputError, quote } from '../content/input-error.ts';
import { restoreNpmFlags } from './npm-flags.ts';
import { print } from './output.ts';

interface CliOption {
  /** What stands for its value in the help, such as `N`. Without one, the option is a switch. */
  readonly value?: string;
  /** Whether it may be given several times, and so is a list. */
  readonly repeats?: boolean;
  readonly help: string;
}

type Options = Readonly<Record<string, CliOption>>;

export type Flags<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends { repeats: true }
    ? string[]
    : O[Name] extends { value: string }
      ? string | undefined
      : boolean;
};

interface Definition<O extends Options> {
  readonly name: string;
  readonly summary: string;
  readonly options: O;
  /** What follows the options in the help, such as `CLIP...`. Without it, the command takes options only. */
  readonly operands?: string;
  /** Further lines for the end of the help. */
  readonly notes?: string;
  run(flags: Flags<O>, operands: readonly string[]): void | Promise<void>;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  /** Throws an `InputError` for arguments that it cannot use. */
  run(args: string[]): void | Promise<void>;
}

/** Makes a command whose parsing, messages and `--help` all follow from one list of options. */
export function defineCommand<const O extends Options>(definition: Definition<O>): Command {
  const { name, summary, options } = definition;
  return {
    name,
    summary,
    run(args) {
      // `npm start` runs no other command.
      const tokens = tokenise(options, name === 'serve' ? restoreNpmFlags(options, args) : args);
      if (tokens.some((token) => token.kind === 'option' && token.name === 'help')) print(helpFor(definition));
      else return definition.run(readFlags(definition, tokens), readOperands(definition, tokens));
    },
  };
}

/** Lines up names and what they mean. */
export function listing(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`).join('\n');
}

// Parsing is lenient because Node's own refusals run to several lines and never list the valid choices.
function tokenise(options: Options, args: string[]) {
  const types = Object.entries(options).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]);
  const config = { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } };
  return parseArgs({ args, options: config, strict: false, tokens: true }).tokens;
}

type Tokens = ReturnType<typeof tokenise>;

const optionNames = (options: Options): string =>
  [...Object.keys(options), 'help'].map((name) => `--${name}`).join(', ');

function readFlags<O extends Options>({ name, options }: Definition<O>, tokens: Tokens): Flags<O> {
  const flags: Record<string, string | boolean | string[] | undefined> = {};
  for (const [key, { value, repeats }] of Object.entries(options))
    flags[key] = repeats ? [] : value ? undefined : false;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) {
      throw new InputError(`${name} has no option ${quote(token.rawName)}; choose from ${optionNames(options)}`);
    }
    const { value } = options[token.name];
    const given = token.inlineValue || !token.value?.startsWith('--') ? token.value : undefined;
    if (value && !given) throw new InputError(`${token.rawName} needs a value, as in ${token.rawName} ${value}`);
    if (!value && given !== undefined) throw new InputError(`${token.rawName} takes no value`);
    const before = flags[token.name];
    flags[token.name] = Array.isArray(before) && given ? [...before, given] : (given ?? true);
  }
  return flags as Flags<O>;
}

function readOperands<O extends Options>({ name, options, operands }: Definition<O>, tokens: Tokens): string[] {
  const given = tokens.flatMap((token) => (token.kind === 'positional' ? [token.value] : []));
  if (operands || given.length === 0) return given;
  throw new InputError(`${name} has no use for ${quote(given[0])}; it takes ${optionNames(options)}`);
}

function helpFor<O extends Options>({ name, summary, options, operands, notes }: Definition<O>): string {
  const rows = Object.entries(options).map(([key, { value, help }]): [string, string] => [
    value ? `--${key} ${value}` : `--${key}`,
    help,
  ]);
  const usage = ['Usage: clangor', name, ...rows.map(([flag]) => `[${flag}]`), operands].filter(Boolean).join(' ');
  return [usage, summary, listing([...rows, ['-h, --help', 'Show this help']]), notes].filter(Boolean).join('\n\n');
}
