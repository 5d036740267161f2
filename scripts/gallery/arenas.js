// Each arena from above, and through the cameras that a flat player has.

import { FlatCamera } from '../../src/app/flat/flat-camera.ts';
import { Look } from '../../src/input/look.ts';
import { plotsOf } from '../../src/render/arena/site.ts';
import { setLens } from '../../src/render/cameras/lens.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { content, FLAT, startSession } from '../../tests/render/viewing.js';

/** The bots have set off, but have not yet reached the player. */
const PLAYED_TICKS = 150;
const FILMED_TICKS = 12;
const OVERVIEW = { lensDegrees: 50, yaw: 0.35, back: 1.35, up: 0.55, leastMetres: 11 };

function survey(camera, arena) {
  const metres = Math.max(
    OVERVIEW.leastMetres,
    ...plotsOf(arena).flatMap(({ outline }) => outline.map(([x, z]) => Math.hypot(x, z))),
  );
  const { lensDegrees, yaw, back, up } = OVERVIEW;
  setLens(camera, lensDegrees, 0);
  camera.position.setFromCylindricalCoords(metres * back, yaw, metres * up);
  camera.lookAt(0, 0, 0);
}

function film(studio, arena) {
  const session = startSession({ arena: arena.id, foe: 'any', bots: '3' });
  const play = () => session.advance(TICK_SECONDS, () => {});
  for (let tick = 0; tick < PLAYED_TICKS; tick++) play();
  const view = new MatchView(session.world);
  const camera = studio.camera.clone();
  const settings = readSettings({});
  studio.show(view);
  const shoot = (caption, firstPerson, move) => {
    for (let tick = 0; tick < FILMED_TICKS; tick++) {
      play();
      move();
      view.update(session, TICK_SECONDS, { ...FLAT, firstPerson, eye: camera.position });
    }
    studio.shoot(caption, undefined, camera);
  };
  shoot('overview', false, () => survey(camera, arena));
  for (const firstPerson of [false, true]) {
    const flat = new FlatCamera(camera, Object.assign(new Look(), { firstPerson }));
    flat.begin(session, false);
    shoot(`${firstPerson ? 'first' : 'third'} person`, firstPerson, () =>
      flat.update(session, settings, true, TICK_SECONDS),
    );
  }
}

export const arenaRows = () =>
  content.arenas.map((arena) => ({ name: arena.id, size: [660, 372], draw: (studio) => film(studio, arena) }));
