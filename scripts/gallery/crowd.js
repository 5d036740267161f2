// Frame strips of a Siege, most of them through the camera that a flat player has.

import { FlatCamera } from '../../src/app/flat/flat-camera.ts';
import { siegeView } from '../../src/features/siege/view.ts';
import { Look } from '../../src/input/look.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { SIEGE_SCENES, sceneOf } from '../../tests/render/siege-scenes.js';
import { FLAT } from '../../tests/render/viewing.js';

/** A crowd needs larger pictures than a duel. */
const SIZE = [495, 300];

function film(studio, { start, frames, firstPerson = false, aim }, hitboxes) {
  const game = start();
  const view = new MatchView(game.world, siegeView);
  const camera = aim ? studio.camera : studio.camera.clone();
  const look = Object.assign(new Look(), { firstPerson });
  const flat = new FlatCamera(camera, look);
  const settings = readSettings({});
  studio.show(view);
  flat.begin(sceneOf(game), false);
  for (const [caption, ticks, before] of frames) {
    for (let tick = 0; tick < ticks; tick++) {
      game.run(1);
      if (tick === 0) before?.(game);
      const scene = sceneOf(game);
      if (aim) studio.aim(...aim(caption));
      else flat.update(scene, settings, true, TICK_SECONDS);
      view.update(scene, TICK_SECONDS, { ...FLAT, hitboxes, firstPerson, eye: camera.position });
    }
    studio.shoot(caption, undefined, camera);
  }
}

export const crowdRows = ({ hitboxes }) =>
  Object.entries(SIEGE_SCENES).map(([name, scene]) => ({
    name,
    size: SIZE,
    draw: (studio) => film(studio, scene, hitboxes),
  }));
