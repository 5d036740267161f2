import { startServer } from '../../support/built-game.js';
import { sharedBuild } from '../../support/global-build.js';
import { CHROME, findProgram, QUICKEST_CHROME } from '../../support/programs.js';

/** Builds and serves the game once for all the browser tests. */
export default async function setup(project) {
  const chrome = findProgram(QUICKEST_CHROME);
  if (!chrome) return undefined;
  const build = await sharedBuild(project);
  const server = await startServer(build.cli).catch(async (error) => {
    await build.remove();
    throw error;
  });
  project.provide('served', {
    chrome,
    wholeChrome: findProgram(CHROME),
    url: server.url,
    site: build.site,
    cli: build.cli,
  });
  return async () => {
    await server.stop();
    await build.remove();
  };
}
