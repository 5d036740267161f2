import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import { ROOT } from '../../tests/support/built-game.js';

/** A script for a blank page, which puts the exports of `entry` on `window[name]`. */
export async function bundle(entry, name) {
  const { withAssetText } = (await runnerImport(join(ROOT, 'scripts/vite/asset-text.ts'))).module;
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [withAssetText()],
    // The page has no server to fetch a worker from.
    resolve: {
      alias: {
        '#importer': join(ROOT, 'src/render/imported/in-place.ts'),
        '#synthesiser': join(ROOT, 'src/audio/synthesis/in-place.ts'),
        '#workshop': join(ROOT, 'src/render/workshop/in-place.ts'),
      },
    },
    define: { __GAME_VERSION__: '"gallery"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name } },
  });
  return output[0].code;
}
