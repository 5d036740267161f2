// Left to itself Vite reads every `?raw` import as UTF-8, and says nothing of the bytes that are not.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { decodeText } from '../../src/content/text.ts';

export function readText(path: string): string {
  const bytes = readFileSync(path);
  try {
    return decodeText(relative('.', path).replaceAll('\\', '/'), bytes);
  } catch (error) {
    // Vite prints the stack, which would bury the line that says what to do.
    throw Object.assign(error as Error, { stack: (error as Error).message });
  }
}

/** Text that is not JSON stays as it is, so that the game can still say where it is wrong. */
function compactJson(source: string): string {
  try {
    return JSON.stringify(JSON.parse(source));
  } catch {
    return source;
  }
}

/** Gives each asset as text, and compacted, since a minifier leaves strings alone. */
export const withAssetText = (): Plugin => ({
  name: 'asset-text',
  enforce: 'pre',
  load: {
    filter: { id: /\.json\?raw$/ },
    handler(id) {
      const path = id.replace(/\?raw$/, '');
      this.addWatchFile(path);
      return `export default ${JSON.stringify(compactJson(readText(path)))};`;
    },
  },
});
