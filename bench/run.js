// `npm run bench [name…]`. Each benchmark is bundled first, as the game is, and run in a process of its own.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, runnerImport } from 'vite';

const BENCHMARKS = ['tick', 'traffic', 'rooms', 'lag', 'duels', 'fighters', 'siege', 'navigation'];

const root = fileURLToPath(new URL('..', import.meta.url));
const outDir = join(root, 'out', 'bench');
const rolldownOptions = { output: { topLevelVar: false } };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${BENCHMARKS.join(', ')}`);
  process.exit(1);
}

const { withGameVersion } = (await runnerImport(join(root, 'scripts/vite/game-version.ts'))).module;

console.log(`Node ${process.versions.node} on ${cpus()[0].model.trim()}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  const options = { ssr: join(root, 'bench', `${name}.js`), outDir, emptyOutDir: false, rolldownOptions };
  await build({ root, configFile: false, plugins: [withGameVersion(root)], logLevel: 'error', build: options });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [join(outDir, `${name}.js`)], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
