import { buildGame } from './built-game.js';

/** Builds the game for whichever project of a run asks first. The others get that build, and leave its removal to it. */
export async function sharedBuild({ vitest }) {
  const { build } = vitest.getProvidedContext();
  if (build) return { ...build, remove() {} };
  const { remove, ...made } = await buildGame();
  vitest.provide('build', made);
  return { ...made, remove };
}
