// The worst frame of a crowded fight in emulated VR, on every arena, counted where the page calls WebGL.
import { loadContent } from '../src/content/index.ts';
import { CROWDS, drawCrowd } from '../tests/browser/budget/crowds.js';
import { withGame } from '../tests/browser/rig/browser.js';
import { report } from './report.js';

const SECONDS = 30;
/** What is drawn does not depend on the frame rate, and a low one is quick to play. */
const HZ = 15;

await withGame(async (open) => {
  for (const crowd of CROWDS) {
    for (const { id } of loadContent().arenas) {
      const { game, fighters, calls, triangles, compiled } = await drawCrowd(open, crowd, id, SECONDS, HZ);
      const name = `${fighters} on ${id}`;
      report(name, calls, 'draw calls', { atMost: crowd.calls });
      report(name, triangles, 'triangles', { atMost: crowd.triangles });
      report(name, compiled.since, 'shaders compiled in the fight', { atMost: 0 });
      if (game.faults.length > 0) throw new Error(game.faults.join('\n'));
      await game.page.context().close();
    }
  }
});
