import { buildGame } from './built-game.js';

/** Builds the game once for all the tests that run its command line. Vite allows one build of a project at a time. */
export default async function setup(project) {
  const { cli, remove } = await buildGame();
  project.provide('cli', cli);
  return remove;
}
