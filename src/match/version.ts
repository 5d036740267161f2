declare const __GAME_VERSION__: string;

/** A hash of all that a page and a server must agree on. scripts/vite/game-version.ts works it out for each build. */
export const GAME_VERSION = __GAME_VERSION__;
