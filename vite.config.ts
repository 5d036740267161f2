import { join } from 'node:path';
import { defineConfig } from 'vite';
import { withAssetText } from './scripts/vite/asset-text.ts';
import { withCodecs } from './scripts/vite/codecs.ts';
import { withCompactSources } from './scripts/vite/compact-sources.ts';
import { withDevRooms } from './scripts/vite/dev-rooms.ts';
import { withGameVersion } from './scripts/vite/game-version.ts';
import { withLeanThree } from './scripts/vite/lean-three.ts';
import { withOffline } from './scripts/vite/offline.ts';
import { withRapierWasm } from './scripts/vite/rapier-wasm.ts';
import { withSplash } from './scripts/vite/splash.ts';
import { withoutUnusedMethods } from './scripts/vite/unused-methods.ts';
import { withoutNodeIO } from './scripts/vite/without-node.ts';

/** Tests build into a folder of their own, so that they never disturb a server that is running from dist/. */
const outDir = process.env.CLANGOR_OUT_DIR ?? 'dist';

/** By default the bundler turns each top-level `const` into a `var`, which makes a tick of 16 fighters 15% slower. */
const KEEP_CONSTANTS = { topLevelVar: false };

export default defineConfig({
  base: './',
  plugins: [
    withLeanThree(),
    withoutUnusedMethods(/^three$/),
    withRapierWasm(),
    withAssetText(),
    withCodecs(import.meta.dirname),
    withCompactSources(),
    withGameVersion(import.meta.dirname),
    withSplash(import.meta.dirname),
    withOffline(import.meta.dirname, join(outDir, 'site')),
    withDevRooms(),
  ],
  worker: {
    format: 'es',
    plugins: () => [withLeanThree(), withoutNodeIO(), withRapierWasm(), withoutUnusedMethods(/^(workshop|armoury)\b/)],
    // A worker takes a few constants from modules that also declare state, and has no use for their codecs.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => id.endsWith('.worker.ts') } },
  },
  server: { watch: { ignored: ['**/out/**'] } },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.client);
      await builder.build(builder.environments.cli);
    },
  },
  environments: {
    client: {
      build: {
        outDir: join(outDir, 'site'),
        target: 'es2022',
        // The page, the style sheet and the headset's menu share one copy of the logo.
        assetsInlineLimit: 0,
        // A browser that cannot preload a module still loads it.
        modulePreload: { polyfill: false },
        rolldownOptions: {
          output: {
            ...KEEP_CONSTANTS,
            codeSplitting: {
              groups: [
                // three changes far less often than the game, so on its own it stays cached across releases.
                { name: 'three', test: /node_modules[\\/]three[\\/]src/, tags: ['$initial'] },
                // The service worker knows the physics by this name.
                { name: 'rapier', test: /@dimforge/ },
                // The rest goes by layer, and not by what each lazy part shares. The splash counts these as they arrive.
                { name: 'rules', test: /[\\/]src[\\/](sim|ai)[\\/]/, tags: ['$initial'] },
                { name: 'content', test: /[\\/]src[\\/](content|match)[\\/]/, tags: ['$initial'] },
                { name: 'render', test: /[\\/]src[\\/]render[\\/]/, tags: ['$initial'] },
                { name: 'game', tags: ['$initial'] },
                // The VR device and the features' VR overlays share these, which would otherwise be many tiny files.
                { name: 'vr-panels', test: /[\\/](src[\\/]ui[\\/]panels[\\/]|xr[\\/]ray-pointer)/ },
              ],
            },
          },
        },
      },
    },
    cli: {
      consumer: 'server',
      build: {
        outDir: join(outDir, 'cli'),
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: { clangor: 'src/cli/main.ts', 'vetting-thread': 'src/server/packs/vetting-thread.ts' },
          output: { ...KEEP_CONSTANTS, entryFileNames: '[name].js', chunkFileNames: '[name].js' },
        },
      },
    },
  },
});
