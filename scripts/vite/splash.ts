import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minifySync, type Plugin, transformWithOxc } from 'vite';

const SCRIPT = 'src/app/browser/splash.ts';

/** Weighs each file that the page waits for, and puts the script that counts them in before any is asked for. */
export const withSplash = (root: string): Plugin => ({
  name: 'splash',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { bundle = {} }) {
      let totalBytes = 0;
      const weigh = (tag: string, name: string): string => {
        const file = bundle[name];
        const bytes = gzipSync(file.type === 'chunk' ? file.code : file.source).length;
        totalBytes += bytes;
        return `${tag} data-bytes="${bytes}"`;
      };
      // The script starts this worker, and the link lets it be counted.
      const worker = Object.keys(bundle).find((name) => name.includes('workshop.worker'));
      const weighed = html
        .replace('<script type="module"', `<link rel="modulepreload" crossorigin href="./${worker}">$&`)
        // A module's own tag reports only once it has run, and by then the splash has gone.
        // Firefox fails a preload that comes after that tag.
        .replace(/<script type="module".* src="(.+?)"><\/script>/, '<link rel="modulepreload" crossorigin href="$1">$&')
        .replace(/<link rel="(?:modulepreload|stylesheet)"[^>]* href="\.\/(.+?)"/g, weigh);
      const { code } = await transformWithOxc(readFileSync(join(root, SCRIPT), 'utf8'), SCRIPT);
      const script = minifySync(
        'splash.js',
        `{const TOTAL_BYTES=${totalBytes},WORKSHOP_URL='./${worker}';${code}}`,
      ).code;
      return weighed.replace('</title>', () => `</title>\n    <script>${script}</script>`);
    },
  },
});
