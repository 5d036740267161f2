// A minifier leaves strings alone, and the game's shaders are strings.
import type { Plugin } from 'vite';

/** Lines stay apart, since the preprocessor reads by the line. */
export const compactGlsl = (source: string): string =>
  source
    .replace(/(?<!:)\/\/[^\n`]*/g, '')
    .replace(/[ \t]*\r?\n\s*/g, '\n')
    .replace(/^(?!#).*$/gm, (line) => (line.includes('${') ? line : line.replace(/ ?([=,(){}*/<>?:]) ?/g, '$1')));

export const withCompactSources = (): Plugin => ({
  name: 'compact-sources',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: '/* glsl */' },
    handler: (code) => code.replace(/(?<=\/\* glsl \*\/ )`[^`]*`/g, compactGlsl),
  },
});
