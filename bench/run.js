// `npm run bench [name…]` and `npm run soak [name…]`. Each is bundled first, as the game is, and run in a process of its own.

import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { bundleForNode } from '../scripts/vite/bundle-for-node.js';

const BENCHMARKS = [
  'tick',
  'frames',
  'draws',
  'traffic',
  'rooms',
  'overload',
  'lag',
  'duels',
  'fighters',
  'flailing',
  'fencing',
  'tactics',
  'footwork',
  'tracking',
  'swordplay',
  'grips',
  'blinks',
  'siege',
  'expedition',
  'navigation',
  'replays',
  'packs',
  'waits',
];
const SOAKS = ['matches', 'server', 'expedition'];

const root = fileURLToPath(new URL('..', import.meta.url));
const soaking = process.argv[2] === '--soak';
const [folder, names] = soaking ? ['bench/soak', SOAKS] : ['bench', BENCHMARKS];
const asked = process.argv.slice(soaking ? 3 : 2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no "${unknown}"; choose from ${names.join(', ')}`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${cpus()[0].model.trim()}`);
for (const name of asked.length > 0 ? asked : names) {
  const bundle = await bundleForNode(`${folder}/${name}.js`, 'bench');
  console.log(`\n${name}`);
  const args = ['--expose-gc', bundle];
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
