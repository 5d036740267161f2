// Frame strips of reactions, ragdolls, feet and tracked bodies.

import { MatchView } from '../../src/render/match-view.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { playScene } from '../../tests/render/body-scenes.js';
import { sceneOf } from '../../tests/render/siege-scenes.js';
import { FLAT } from '../../tests/render/viewing.js';
import { COLUMNS } from './studio.js';

function film(studio, scene, { hitboxes, angle, physics }) {
  const { from, every, subject = 0, metres = 2.8 } = scene;
  let view;
  let ticks = from ? -1 : 0;
  playScene(scene, (world) => {
    if (!view) {
      view = new MatchView(world);
      view.usePhysics(physics);
      studio.show(view);
    }
    const seen = sceneOf({ world }, NONE);
    const { feet } = seen.poses[subject];
    const centre = scene.centre ?? vec3(feet.x, feet.y + 1.05, feet.z);
    studio.aim(centre, angle, metres);
    view.update(seen, TICK_SECONDS, { ...FLAT, hitboxes, showPlates: false, eye: studio.camera.position });
    const cause = ticks < 0 && world.events.find(({ kind }) => from.includes(kind));
    if (ticks < 0 && !cause) return;
    if (cause) ticks = 0;
    const caption = cause ? `${cause.kind}${cause.kind === 'hit' ? ` ${cause.bone}` : ''}` : `${ticks}`;
    if (ticks % every === 0 && ticks < every * COLUMNS) studio.shoot(caption);
    ticks++;
  });
}

export const bodyRows = (scenes) => (options) =>
  Object.entries(scenes).map(([name, scene]) => ({ name, draw: (studio) => film(studio, scene, options) }));
