// Cuts into the text of three's scripts and shaders. lean-three.ts says what is to go.
import { parseSync, Visitor } from 'vite';

interface Cut {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A cut that lies inside another goes with it. */
function applyCuts(code: string, cuts: readonly Cut[]): string {
  let result = '';
  let at = 0;
  for (const { start, end, text } of cuts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at) continue;
    result += code.slice(at, start) + text;
    at = end;
  }
  return result + code.slice(at);
}

/** Gives each function or method that is named in `bodies` that body in place of its own. */
export function replaceBodies(code: string, bodies: Readonly<Record<string, string>>): string {
  const cuts: Cut[] = [];
  const replace = (name: string | undefined, body: { start: number; end: number } | null): void => {
    if (name && body && Object.hasOwn(bodies, name)) cuts.push({ ...body, text: `{ ${bodies[name]} }` });
  };
  new Visitor({
    FunctionDeclaration: ({ id, body }) => replace(id?.name, body),
    MethodDefinition: ({ key, value }) => replace(key.type === 'Identifier' ? key.name : undefined, value.body),
  }).visit(parseSync('script.js', code).program);
  return applyCuts(code, cuts);
}

/** Takes the entries whose keys match out of each object literal. */
export function dropEntries(code: string, isDropped: (key: string) => boolean): string {
  const cuts: Cut[] = [];
  new Visitor({
    ObjectExpression({ properties, end }) {
      for (const [index, entry] of properties.entries()) {
        if (entry.type === 'Property' && entry.key.type === 'Identifier' && isDropped(entry.key.name))
          cuts.push({ start: entry.start, end: properties[index + 1]?.start ?? end - 1, text: '' });
      }
    },
  }).visit(parseSync('script.js', code).program);
  return applyCuts(code, cuts);
}

/** Whether a directive's branch can be taken only if one of the `absent` macros is defined. */
function needsAbsent(directive: string, absent: RegExp): boolean {
  const condition = directive.match(/^#(?:ifdef|if) (.*)/)?.[1];
  if (!condition || condition.includes('!')) return false;
  const isAbsent = (term: string): boolean => absent.test(term.match(/[A-Z]\w+/)?.[0] ?? '');
  return condition.split('||').every(isAbsent);
}

/** GLSL without the branches that need one of these macros. One that has an `#elif` is left alone. */
export function dropBranches(glsl: string, absent: RegExp): string {
  const kept: string[] = [];
  const open: { start: number; otherwise?: number; isDead: boolean }[] = [];
  for (const line of glsl.split('\n').map((each) => each.trim())) {
    const inner = open.at(-1);
    if (line.startsWith('#if')) open.push({ start: kept.length, isDead: needsAbsent(line, absent) });
    else if (inner && line.startsWith('#elif')) inner.isDead = false;
    else if (inner && line.startsWith('#else')) inner.otherwise = kept.length;
    else if (inner && line.startsWith('#endif') && open.pop()?.isDead) {
      kept.splice(inner.start, (inner.otherwise ?? kept.length) + 1 - inner.start);
      continue;
    }
    kept.push(line);
  }
  return kept.join('\n');
}
