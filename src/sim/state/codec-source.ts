// Writes the JavaScript of the codecs, a statement for each field. A loop over the fields would look each one up by name,
// for every fighter on every tick. Only declarations reach this, never input.
import { type Field, INT_MAX } from './shape.ts';

/** Gives a constant a name. Equal sources get the same name, so records that are declared alike share their code. */
type Define = (source: string) => string;

function toInteger({ kind, stepsPerUnit, min, max, choices }: Field, value: string, define: Define): string {
  // Neither gives -0, which unpacking could not give back. The first costs nothing on a value that is already whole.
  const steps = stepsPerUnit === 1 ? `(Math.round(${value}) + 0)` : `Math.floor(${value} * ${stepsPerUnit} + 0.5)`;
  switch (kind) {
    case 'flag':
      return `(${value} ? 1 : 0)`;
    case 'choice':
      return `${define(JSON.stringify(choices))}.indexOf(${value})`;
    case 'angle':
      return `(((${steps} + ${-min}) & ${max - min}) - ${-min})`;
    case 'number':
      return max === INT_MAX ? steps : `Math.max(${min}, Math.min(${max}, ${steps}))`;
  }
}

function fromInteger({ kind, stepsPerUnit, choices }: Field, integer: string, define: Define): string {
  if (kind === 'flag') return `${integer} !== 0`;
  if (choices) return `${define(JSON.stringify(choices))}[${integer}] ?? ${JSON.stringify(choices[0])}`;
  return stepsPerUnit === 1 ? integer : `${integer} / ${stepsPerUnit}`;
}

/** How an operation treats the member `state${key}`. Packing and unpacking return the next free position. */
interface Template {
  readonly parameters: string;
  readonly last?: string;
  field(key: string, field: Field, define: Define): string;
  nested(key: string, callee: string): string;
}

const TEMPLATES = {
  round: {
    parameters: 'state',
    field: (key, field, define) =>
      field.kind === 'flag' || field.kind === 'choice' || field.isPacked
        ? ''
        : `state${key} = ${fromInteger(field, toInteger(field, `state${key}`, define), define)};`,
    nested: (key, callee) => `${callee}(state${key});`,
  },
  copy: {
    parameters: 'out, state',
    field: (key) => `out${key} = state${key};`,
    nested: (key, callee) => `${callee}(out${key}, state${key});`,
  },
  pack: {
    parameters: 'state, packed, at',
    last: 'return at;',
    field: (key, field, define) => `packed[at++] = ${toInteger(field, `state${key}`, define)};`,
    nested: (key, callee) => `at = ${callee}(state${key}, packed, at);`,
  },
  unpack: {
    parameters: 'state, packed, at',
    last: 'return at;',
    field: (key, field, define) => `state${key} = ${fromInteger(field, 'packed[at++]', define)};`,
    nested: (key, callee) => `at = ${callee}(state${key}, packed, at);`,
  },
} satisfies Record<string, Template>;

/** `unpackSome` takes a fourth argument, with a flag for each field, and skips each member whose first is not set. */
export type Operation = keyof typeof TEMPLATES | 'unpackSome';

/** A direct member of a record or a list, such as `.hands` or `[0]`. The paths of its fields start from it. */
interface StateMember {
  readonly key: string;
  readonly column: number;
  readonly fields: Field[];
}

function membersOf(fields: readonly Field[]): StateMember[] {
  const members: StateMember[] = [];
  for (const [column, field] of fields.entries()) {
    const [key] = field.path.split(/(?=[.[])/);
    if (members.at(-1)?.key !== key) members.push({ key, column, fields: [] });
    members[members.length - 1].fields.push({ ...field, path: field.path.slice(key.length) });
  }
  return members;
}

const statementFor = (template: Template, { key, fields }: StateMember, define: Define): string =>
  fields[0].path === ''
    ? template.field(key, fields[0], define)
    : template.nested(key, defineFunction(template, membersOf(fields), define));

function defineFunction(template: Template, members: StateMember[], define: Define): string {
  const isList = members[0]?.key === '[0]';
  const statements = (isList ? [{ ...members[0], key: '[i]' }] : members).map((member) =>
    statementFor(template, member, define),
  );
  const body = statements.join('\n');
  const looped = isList && body ? `for (let i = 0; i < ${members.length}; i++) { ${body} }` : body;
  return define(`(${template.parameters}) => {\n${looped}\n${template.last ?? ''} }`);
}

function defineUnpackSome(members: StateMember[], define: Define): string {
  const lines = members.map(
    (member) =>
      `if (only[${member.column}]) { at = start + ${member.column}; ${statementFor(TEMPLATES.unpack, member, define)} }`,
  );
  return define(`(state, packed, start, only) => {\nlet at;\n${lines.join('\n')}\n}`);
}

/** Statements that define a function for each of these operations on fields, and the names of those functions. */
export function codecSource(wanted: readonly [Operation, readonly Field[]][]): { source: string; names: string[] } {
  const constants = new Map<string, string>();
  const define: Define = (source) => {
    const name = constants.get(source) ?? `_${constants.size}`;
    constants.set(source, name);
    return name;
  };
  const names = wanted.map(([operation, fields]) =>
    operation === 'unpackSome'
      ? defineUnpackSome(membersOf(fields), define)
      : defineFunction(TEMPLATES[operation], membersOf(fields), define),
  );
  return { source: [...constants].map(([source, name]) => `const ${name} = ${source};`).join('\n'), names };
}
