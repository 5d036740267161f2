import { defineConfig } from 'vitest/config';
import { withGameVersion } from './scripts/vite/game-version.ts';
import { NATIVE_SOURCE, withNativeSource } from './scripts/vite/native-source.ts';

export default defineConfig({
  test: {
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
          maxWorkers: '100%',
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        plugins: [withGameVersion(import.meta.dirname)],
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.{js,ts}'],
          globalSetup: 'tests/browser/rig/global-setup.js',
          // Software rendering takes every core it can get.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
