import { compileSource } from '../../scripts/vite/native-source.ts';
import { ROOT } from './built-game.js';
import { sharedBuild } from './global-build.js';

/** Compiles the source for the tests that import it, and builds the game for those that run its command line. */
export default async function setup(project) {
  const removeSource = await compileSource(ROOT);
  const { cli, remove } = await sharedBuild(project);
  project.provide('cli', cli);
  return () => Promise.all([remove(), removeSource()]);
}
