import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { readText } from './asset-text.ts';
import { drawIcon } from './icons.ts';

const ICONS = [192, 512].flatMap((pixels) =>
  ['any', 'maskable'].map((purpose) => ({ pixels, purpose, src: `icons/${purpose}-${pixels}.png` })),
);

const withIcons = (root: string): Plugin => ({
  name: 'icons',
  generateBundle() {
    const svg = readText(join(root, 'assets/icons/clangor.svg'));
    for (const { pixels, purpose, src } of ICONS) {
      this.emitFile({ type: 'asset', fileName: src, source: drawIcon(svg, pixels, purpose === 'maskable') });
    }
  },
});

/** The manifest, its icons and the service worker. src/app/browser/updates.ts registers the worker. */
export function withOffline(root: string, siteFolder: string): Plugin[] {
  const pwa = VitePWA({
    // Making the worker takes longer than all the rest of a build, and a script that drives the page has no use for it.
    disable: process.env.CLANGOR_WORKER === 'off',
    outDir: siteFolder,
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Clangor',
      short_name: 'Clangor',
      description: 'A melee arena for VR, desktop and touch. Knock them off the edge.',
      start_url: './',
      scope: './',
      display: 'fullscreen',
      orientation: 'landscape',
      categories: ['games'],
      theme_color: '#1a142e',
      background_color: '#1a142e',
      icons: ICONS.map(({ pixels, purpose, src }) => ({
        src,
        purpose,
        sizes: `${pixels}x${pixels}`,
        type: 'image/png',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,json,svg,woff2}'],
      // The physics is several times the size of the game, which plays without it. It is kept once it has been used.
      // So is the code that reads packs, which most players never need.
      globIgnores: ['assets/rapier*', 'assets/{packs,importer}*', 'packs.json'],
      runtimeCaching: [
        {
          urlPattern: /\/assets\/(packs|importer)[^/]*$/,
          handler: 'CacheFirst',
          options: { cacheName: 'clangor-packs', expiration: { maxEntries: 12 } },
        },
        {
          // A game that can be played offline waits for its server only a little longer than that takes to read an edit.
          urlPattern: /\/packs\.json$/,
          handler: ({ request }) =>
            fetch(request, { signal: AbortSignal.timeout(6000) }).catch(() => new Response('null')),
        },
        {
          urlPattern: /\/assets\/rapier[^/]*$/,
          handler: 'CacheFirst',
          options: { cacheName: 'clangor-physics', expiration: { maxEntries: 6 } },
        },
      ],
      // Every link is the one page with a query. Any other path is the server's own, and is left to it.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      sourcemap: false,
    },
  });
  return [withIcons(root), ...pwa].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name === 'client',
  }));
}
