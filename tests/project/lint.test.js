import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../support/built-game.js';

const IMPORT = 'lint/style/noRestrictedImports';
const GLOBAL = 'lint/style/noRestrictedGlobals';
const INEXACT = 'plugin';
const INEXACT_MATH = 'sin cos tan asin acos atan atan2 sinh exp expm1 log log2 log10 pow hypot cbrt random'.split(' ');

const importing = (path) => `export { value } from '${path}';`;
const computing = (expression) => `export const compute = (x: number) => [x, ${expression}];`;

/** Each may import those before it, and none after it. */
const PAGE_LAYERS = ['settings', 'render', 'audio', 'ui', 'input', 'shell', 'features', 'app'];
const FEATURES = ['siege', 'dojo', 'lesson', 'replay-viewer', 'motion-clips', 'online'];
const pairsOf = (list) => list.flatMap((earlier, at) => list.slice(at + 1).map((later) => [earlier, later]));

const REFUSED = [
  ['src/sim', importing('three'), IMPORT],
  ['src/sim', importing('../ai/a.ts'), IMPORT],
  ['src/sim/math', importing('../../match/a.ts'), IMPORT],
  ['src/sim', "export type { Value } from '../render/a.ts';", IMPORT],
  ['src/ai', importing('../match/a.ts'), IMPORT],
  ['src/ai', importing('valibot'), IMPORT],
  ['src/ai/choice', "import type { World } from '../../sim/state/world.ts';\nexport type Seen = World;", IMPORT],
  ['src/match', importing('three'), IMPORT],
  ['src/match', importing('node:fs'), 'lint/correctness/noNodejsModules'],
  ['src/server', importing('../render/a.ts'), IMPORT],
  ['xr', importing('../src/sim/a.ts'), IMPORT],
  ...['content', 'match', 'net', 'server'].flatMap((folder) => [
    [`src/${folder}`, importing('../app/a.ts'), IMPORT],
    [`src/${folder}`, importing('../shell/a.ts'), IMPORT],
    [`src/${folder}`, importing('../cli/a.ts'), IMPORT],
  ]),
  ...PAGE_LAYERS.map((layer) => [`src/${layer}`, importing('../cli/a.ts'), IMPORT]),
  ...pairsOf(PAGE_LAYERS).map(([earlier, later]) => [`src/${earlier}`, importing(`../${later}/a.ts`), IMPORT]),
  ...pairsOf(FEATURES).map(([earlier, later]) => [`src/features/${earlier}`, importing(`../${later}/a.ts`), IMPORT]),
  ...FEATURES.map((feature) => [`src/features/${feature}`, importing('../../app/a.ts'), IMPORT]),
  ['src/app/vr', importing('../../features/dojo/a.ts'), IMPORT],
  ['src/cli', importing('../app/a.ts'), IMPORT],
  ...['src/sim', 'src/ai'].flatMap((folder) => [
    ...INEXACT_MATH.map((name) => [folder, computing(`Math.${name}(x)`), INEXACT]),
    [folder, computing('x ** 2'), INEXACT],
    [folder, 'export const square = (x: { a: number }) => { x.a **= 2; };', INEXACT],
    [folder, 'export const { sin } = Math;', INEXACT],
    [folder, computing('Date.now()'), GLOBAL],
    [folder, computing('performance.now()'), GLOBAL],
  ]),
];

const ALLOWED = [
  ['src/sim/pose', importing('../math/a.ts')],
  ['src/sim', computing('Math.sqrt(x), Math.round(x), Math.imul(x, x), Math.PI')],
  ['src/ai', importing('../sim/math/a.ts')],
  ['src/render', computing('Math.sin(x), performance.now()')],
  ['src/app/vr', importing('../../../xr/a.ts')],
  ['xr', importing('three')],
  ...pairsOf(PAGE_LAYERS.slice(0, -1)).map(([earlier, later]) => [`src/${later}`, importing(`../${earlier}/a.ts`)]),
  ...pairsOf(FEATURES).map(([earlier, later]) => [`src/features/${later}`, importing(`../${earlier}/a.ts`)]),
];

const CYCLE = {
  'src/render/egg.ts': "import type { hen } from './hen.ts';\nexport const egg = (layer: typeof hen) => layer;",
  'src/render/hen.ts': "import { egg } from './egg.ts';\nexport const hen = () => egg;",
};

const samples = [...REFUSED, ...ALLOWED];
const fileOf = (folder, code) => `${folder}/sample${samples.findIndex(([f, c]) => f === folder && c === code)}.ts`;
let diagnostics;
const rulesBrokenBy = (file) =>
  diagnostics.filter(({ location }) => location.path.replaceAll('\\', '/') === file).map(({ category }) => category);

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'clangor-lint-'));
  for (const path of ['biome.json', 'scripts/lint']) cpSync(join(ROOT, path), join(project, path), { recursive: true });
  const files = [...samples.map(([folder, code]) => [fileOf(folder, code), code]), ...Object.entries(CYCLE)];
  for (const [file, code] of files) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none', 'src', 'xr'];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' }).stdout));
  rmSync(project, { recursive: true });
});

test.each(REFUSED)('in %s the linter refuses: %s', (folder, code, rule) => {
  expect(rulesBrokenBy(fileOf(folder, code))).toContain(rule);
});

test.each(ALLOWED)('in %s the linter allows: %s', (folder, code) => {
  expect(rulesBrokenBy(fileOf(folder, code))).toEqual([]);
});

test('the linter refuses a cycle of imports, even one that only a type closes', () => {
  expect(rulesBrokenBy('src/render/egg.ts')).toContain('lint/suspicious/noImportCycles');
});
