// A bundler keeps every method of a class that is used at all, and three's classes have hundreds that the game never calls.
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';

interface Method {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** The property names that its body uses. */
  readonly mentions: string[];
}

/** The name in `this.name = function () {}`, which is how three's renderer declares its methods. */
function assignedMethod(expression: ESTree.Expression): string | null {
  if (expression.type !== 'AssignmentExpression') return null;
  const { left, right } = expression;
  if (left.type !== 'MemberExpression' || left.object.type !== 'ThisExpression' || left.computed) return null;
  const { name } = left.property;
  return right.type === 'FunctionExpression' ? name : null;
}

/** The plain methods of a script's classes, and the property names that it uses outside them. */
function survey(code: string): { methods: Method[]; mentions: string[] } {
  const methods: Method[] = [];
  const mentions: string[] = [];
  const open: Method[] = [];
  const mention = (name: string): void => void (open.at(-1)?.mentions ?? mentions).push(name);
  const mentionKey = (key: ESTree.Node): void => void (key.type === 'Identifier' && mention(key.name));
  const close = ({ start }: ESTree.Node): void => void (open[0]?.start === start && methods.push(...open.splice(0)));
  new Visitor({
    MethodDefinition({ kind, computed, key, start, end }) {
      if (kind === 'method' && !computed && key.type === 'Identifier' && open.length === 0)
        open.push({ name: key.name, start, end, mentions: [] });
    },
    'MethodDefinition:exit': close,
    ExpressionStatement({ expression, start, end }) {
      const name = assignedMethod(expression);
      if (name && open.length === 0) open.push({ name, start, end, mentions: [] });
    },
    'ExpressionStatement:exit': close,
    MemberExpression: ({ property }) => mentionKey(property),
    ObjectPattern({ properties }) {
      for (const property of properties) if (property.type === 'Property') mentionKey(property.key);
    },
    Literal({ value }) {
      if (typeof value === 'string') mention(value);
    },
  }).visit(parseSync('script.js', code).program);
  return { methods, mentions };
}

/** `library` without the methods whose names neither `callers` nor what is left of the library mention. */
export function dropUnusedMethods(library: string, callers: readonly string[]): string {
  const { methods, mentions } = survey(library);
  const outside = callers.map(survey).flatMap((each) => [each, ...each.methods]);
  const used = new Set([mentions, ...outside.map((each) => each.mentions)].flat());
  for (const name of used) {
    for (const method of methods) if (method.name === name) for (const other of method.mentions) used.add(other);
  }
  const unused = methods.filter(({ name }) => !used.has(name));
  return [...unused, { start: library.length }]
    .map(({ start }, index) => library.slice(unused[index - 1]?.end ?? 0, start))
    .join('');
}

/** Applies that to each chunk of such a name, with all the project's own code as its callers. */
export const withoutUnusedMethods = (chunkName: RegExp): Plugin => ({
  name: 'unused-methods',
  apply: 'build',
  renderChunk(code, { name }, _options, { chunks }) {
    if (!chunkName.test(name)) return null;
    const callers = Object.values(chunks)
      .filter((chunk) => chunk.name !== name)
      .flatMap(({ modules }) => Object.entries(modules))
      .filter(([id]) => !/node_modules\/(?!three\/)/.test(id));
    return dropUnusedMethods(
      code,
      callers.map(([, module]) => module.code ?? ''),
    );
  },
});
