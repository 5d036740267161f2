import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { readText } from './asset-text.ts';

/** A page predicts what the server will do, so the two must have the same rules, content and wire format. */
const FOLDERS = ['src/sim', 'src/match/frames', 'src/net', 'src/content', 'assets'];
const COUNTED = /^(?!assets\/palettes\/).*\.(ts|json)$/;

/** The same for every checkout of the same files, whatever its platform, encoding and line endings. */
export function gameVersion(root: string): string {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
  );
  const hash = createHash('sha256');
  for (const path of paths.filter((each) => COUNTED.test(each)).sort()) {
    hash.update(`${path}\0${readText(join(root, path)).replaceAll('\r\n', '\n')}\0`);
  }
  return hash.digest('hex').slice(0, 12);
}

/** Gives src/match/version.ts its value, so that nobody has to remember to raise a number. */
export const withGameVersion = (root: string): Plugin => ({
  name: 'game-version',
  config: () => ({ define: { __GAME_VERSION__: JSON.stringify(gameVersion(root)) } }),
});
