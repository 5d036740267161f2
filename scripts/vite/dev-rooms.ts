import type { Server } from 'node:http';
import { delimiter } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import type { OnlineServer } from '../../src/server/online/online.ts';

/** Vite refuses flags that it does not know, so this stands for `--content`. */
const PACKS = process.env.CLANGOR_CONTENT?.split(delimiter).filter(Boolean) ?? [];
/** With no packs, the page's question about them is answered from public/, and wakes no rooms. */
const ROUTES = new RegExp(`^/(join|health|metrics|packs/\\w+${PACKS.length > 0 ? '|packs.json' : ''})(\\?|$)`);

async function openRooms(vite: ViteDevServer): Promise<OnlineServer> {
  // The game's modules use Vite's own kinds of import, so only Vite can load them.
  const { startOnline } = await vite.ssrLoadModule('/src/server/online/online.ts');
  const { vetInPlace } = await vite.ssrLoadModule('/src/server/packs/vetting.ts');
  return startOnline(vite.httpServer as Server, { content: PACKS, vet: vetInPlace });
}

/** Serves rooms on the development server's port. They are loaded when first asked for, and again after an edit. */
export function withDevRooms(): Plugin {
  let online: Promise<OnlineServer> | undefined;
  return {
    name: 'dev-rooms',
    apply: 'serve',
    configureServer(vite) {
      vite.middlewares.use((request, response, next) => {
        if (!ROUTES.test(request.url ?? '')) return next();
        online ??= openRooms(vite);
        online.then(
          ({ handle }) => handle(request, response, next),
          (error) => {
            // A pack that was faulty may have been mended by the next request.
            online = undefined;
            next(error);
          },
        );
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
