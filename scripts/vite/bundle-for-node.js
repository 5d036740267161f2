import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, runnerImport } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Bundles a script into `out/<folder>`, and returns its path there. The game's source needs Vite to read its assets, and
 * runs far faster bundled.
 */
export async function bundleForNode(script, folder) {
  const load = async (name) => (await runnerImport(join(root, 'scripts/vite', name))).module;
  const { withAssetText } = await load('asset-text.ts');
  const { withGameVersion } = await load('game-version.ts');
  const { withCodecs } = await load('codecs.ts');
  const plugins = [withAssetText(), withCodecs(root), withGameVersion(root)];
  const outDir = join(root, 'out', folder);
  const rolldownOptions = { output: { topLevelVar: false } };
  const options = { ssr: join(root, script), outDir, emptyOutDir: false, rolldownOptions };
  await build({ root, configFile: false, plugins, logLevel: 'error', build: options });
  return join(outDir, `${parse(script).name}.js`);
}
