import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { withAssetText } from './scripts/vite/asset-text.ts';
import { withGameVersion } from './scripts/vite/game-version.ts';
import { LongestFirst } from './scripts/vite/longest-first.ts';
import { NATIVE_SOURCE, withNativeSource } from './scripts/vite/native-source.ts';

/** Many tests wait on a server's timers, so there is one worker more than there are cores. */
const WORKERS = Math.min(8, availableParallelism() + 1);

const ONLINE_FIGHTS = 'tests/browser/online/fights/*.test.js';
const OTHER_BROWSERS = 'tests/browser/other-browsers';

const inBrowser = (test: object) => ({
  plugins: [withAssetText(), withGameVersion(import.meta.dirname)],
  test: {
    globalSetup: 'tests/browser/rig/global-setup.js',
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        plugins: [withNativeSource(import.meta.dirname)],
        test: {
          name: 'unit',
          server: { deps: { external: [NATIVE_SOURCE] } },
          execArgv: ['--enable-source-maps'],
          isolate: false,
          setupFiles: 'tests/support/setup.js',
          include: ['tests/**/*.test.{js,ts}'],
          exclude: ['tests/browser/**'],
          globalSetup: 'tests/support/global-setup.js',
          maxWorkers: WORKERS,
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      inBrowser({
        name: 'browser',
        include: ['tests/browser/**/*.test.js'],
        exclude: [ONLINE_FIGHTS, `${OTHER_BROWSERS}/**`],
        maxWorkers: WORKERS,
      }),
      // To land a blow a page must keep up with the server's clock, so these come last and have the machine to themselves.
      inBrowser({ name: 'online', include: [ONLINE_FIGHTS], maxWorkers: 1, sequence: { groupOrder: 1 } }),
      // These draw every frame in software, which takes all the cores that there are.
      inBrowser({
        name: 'other-browsers',
        include: [`${OTHER_BROWSERS}/*.test.js`],
        globalSetup: `${OTHER_BROWSERS}/global-setup.js`,
        testTimeout: 400_000,
        maxWorkers: 1,
        sequence: { groupOrder: 2 },
      }),
    ],
  },
});
