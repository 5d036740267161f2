import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { withAssetText } from './asset-text.ts';
import { withGameVersion } from './game-version.ts';

const FOLDERS = ['src', 'xr'];

/** What `server.deps.external` must match, so that Vitest leaves the compiled source to Node. */
export const NATIVE_SOURCE = /\/out\/source-\d+\//;

const folderFor = (root: string): string => join(root, 'out', `source-${process.pid}`);

const modulesOf = (root: string): string[] =>
  FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
      .map((name) => join(root, folder, name)),
  );

/** Compiles each module to a file of its own, and returns the way to remove them. */
export async function compileSource(root: string): Promise<() => Promise<void>> {
  const outDir = folderFor(root);
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [withAssetText(), withGameVersion(root)],
    build: {
      ssr: true,
      outDir,
      copyPublicDir: false,
      sourcemap: true,
      rolldownOptions: {
        input: modulesOf(root),
        treeshake: false,
        preserveEntrySignatures: 'strict',
        output: { preserveModules: true, preserveModulesRoot: root, entryFileNames: '[name].js', topLevelVar: false },
      },
    },
  });
  return () => rm(outDir, { recursive: true, force: true });
}

/**
 * Points the tests' imports of the source at what `compileSource` made. Vitest's own loader reads every imported name
 * through a getter, under which the simulation runs about ten times slower.
 */
export const withNativeSource = (root: string): Plugin => ({
  name: 'native-source',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.') || !source.endsWith('.ts')) return null;
    const fromRoot = (file: string): string => relative(root, file).replaceAll('\\', '/');
    // The build's plugins, and the source that they import, are loaded before anything is compiled.
    if (/^(scripts\/vite|src)\//.test(fromRoot(importer))) return null;
    const path = fromRoot(resolve(dirname(importer), source));
    return FOLDERS.includes(path.split('/')[0]) ? join(folderFor(root), path.replace(/\.ts$/, '.js')) : null;
  },
});
