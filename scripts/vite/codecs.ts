// Generates the codecs at build time, so that the page and the command line run without `eval`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, runnerImport } from 'vite';
import { codecSource } from '../../src/sim/state/codec-source.ts';
import type { compiled } from '../../src/sim/state/compile.ts';
import { signatureOf } from '../../src/sim/state/shape.ts';
import { withAssetText } from './asset-text.ts';
import { withGameVersion } from './game-version.ts';

const COMPILER = /\/src\/sim\/state\/compile\.ts$/;
const ENTRY = 'virtual:declared-state';

const declaresState = (path: string): boolean =>
  path.includes('/src/sim/') || /import \{[^}]*\b(codec|unpackerOf)\b/.test(readFileSync(path, 'utf8'));

/** Runs the simulation's modules and any other that imports `codec`, and returns what they compiled. */
async function findCodecs(root: string): Promise<typeof compiled> {
  const modules = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((name) => normalizePath(join(root, 'src', name)))
    .filter((path) => path.endsWith('.ts') && declaresState(path))
    .sort();
  const source = [
    ...modules.map((path) => `import ${JSON.stringify(path)};`),
    `export { compiled } from ${JSON.stringify(normalizePath(join(root, 'src/sim/state/compile.ts')))};`,
  ].join('\n');
  const entry: Plugin = {
    name: 'declared-state',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? source : null),
  };
  const plugins = [entry, withAssetText(), withGameVersion(root)];
  return (await runnerImport<{ compiled: typeof compiled }>(ENTRY, { root, plugins })).module.compiled;
}

/** The source of a module that stands in for compile.ts. */
function precompile(requests: typeof compiled): string {
  // Like code compresses best beside like.
  const wanted = requests.toSorted(([a], [b]) => a.localeCompare(b));
  const { source, names } = codecSource(wanted);
  const table: Record<number, Record<string, string>> = {};
  for (const [index, [operation, fields]] of wanted.entries()) {
    const signature = signatureOf(fields);
    const known = table[signature]?.[operation];
    if (known && known !== names[index]) throw new Error('two declarations have the same signature');
    table[signature] = { ...table[signature], [operation]: names[index] };
  }
  return `import { signatureOf } from './shape.ts';
${source}
const COMPILED = ${JSON.stringify(table).replaceAll('"', '')};
export function compile(operation, fields) {
  const found = COMPILED[signatureOf(fields)]?.[operation];
  if (!found) throw new Error('no codec was built for ' + fields[0].path + '…: make it at the top level of a module');
  return found;
}`;
}

export function withCodecs(root: string): Plugin {
  let source: Promise<string> | undefined;
  return {
    name: 'codecs',
    apply: 'build',
    // The page and the command line are built from one search.
    sharedDuringBuild: true,
    load: { filter: { id: COMPILER }, handler: () => (source ??= findCodecs(root).then(precompile)) },
  };
}
