import type { Plugin } from 'vite';

const NOTHING = '\0without-node';

/** glTF-Transform's reader for Node names `node:fs` and `node:path`. The page never makes one, but Vite would warn of them. */
export const withoutNodeIO = (): Plugin => ({
  name: 'without-node',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^node:/ },
    handler: (_, importer) => (importer?.includes('@gltf-transform') ? NOTHING : null),
  },
  load: (id) => (id === NOTHING ? 'export {};' : null),
});
