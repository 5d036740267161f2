import type { Server } from 'node:http';
import type { Plugin, ViteDevServer } from 'vite';
import type { OnlineServer } from '../../src/server/online/online.ts';

async function openRooms(vite: ViteDevServer): Promise<OnlineServer> {
  // The game's modules use Vite's own kinds of import, so only Vite can load them.
  const { startOnline } = await vite.ssrLoadModule('/src/server/online/online.ts');
  return startOnline(vite.httpServer as Server);
}

/** Serves rooms on the development server's port. They are loaded when first asked for, and again after an edit. */
export function withDevRooms(): Plugin {
  let online: Promise<OnlineServer> | undefined;
  return {
    name: 'dev-rooms',
    apply: 'serve',
    configureServer(vite) {
      vite.middlewares.use((request, response, next) => {
        if (!/^\/(join|health|metrics)(\?|$)/.test(request.url ?? '')) return next();
        online ??= openRooms(vite);
        online.then(({ handle }) => handle(request, response, next), next);
      });
      vite.watcher.on('change', (file) => {
        if (online && vite.environments.ssr.moduleGraph.getModulesByFile(file.replaceAll('\\', '/'))) vite.restart();
      });
    },
    async closeBundle() {
      const closing = online;
      online = undefined;
      await closing?.then(
        ({ close }) => close(),
        () => {},
      );
    },
  };
}
