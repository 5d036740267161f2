// A minifier leaves strings alone, and the game's assets and shaders are strings.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Lines stay apart, since the preprocessor reads by the line. */
export const compactGlsl = (source: string): string =>
  source
    .replace(/(?<!:)\/\/[^\n`]*/g, '')
    .replace(/[ \t]*\r?\n\s*/g, '\n')
    .replace(/^(?!#).*$/gm, (line) => (line.includes('${') ? line : line.replace(/ ?([=,(){}*/<>?:]) ?/g, '$1')));

/** Text that is not JSON stays as it is, so that the game can still say where it is wrong. */
function compactJson(source: string): string {
  try {
    return JSON.stringify(JSON.parse(source));
  } catch {
    return source;
  }
}

export const withCompactSources = (): Plugin => ({
  name: 'compact-sources',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.json\?raw$/ },
    handler: (id) => `export default ${JSON.stringify(compactJson(readFileSync(id.replace('?raw', ''), 'utf8')))};`,
  },
  transform: {
    filter: { id: /\.ts$/, code: '/* glsl */' },
    handler: (code) => code.replace(/(?<=\/\* glsl \*\/ )`[^`]*`/g, compactGlsl),
  },
});
