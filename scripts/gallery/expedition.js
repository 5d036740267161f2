// The Expedition's islands with their troops, and its bosses in their lairs.
import { FlatCamera } from '../../src/app/flat/flat-camera.ts';
import { Look } from '../../src/input/look.ts';
import { setLens } from '../../src/render/cameras/lens.ts';
import { MatchView } from '../../src/render/match-view.ts';
import { readSettings } from '../../src/settings/settings.ts';
import { add, levelDistance, mix, turn, vec3 } from '../../src/sim/math/vec3.ts';
import { enemiesOf } from '../../src/sim/modes/expedition/state.ts';
import { NONE } from '../../src/sim/specs.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { sceneOf } from '../../tests/render/siege-scenes.js';
import { FLAT } from '../../tests/render/viewing.js';
import { content, explore } from '../../tests/support/expedition.js';
import { COLUMNS } from './studio.js';

const SIZE = [495, 296];
/** Someone usually stands on the exit itself. */
const BESIDE_EXIT = vec3(1.2, 0, -3);
const EYE = { metres: 1.65, lensDegrees: 80 };
/** Whoever has just entered is a ghost for a while. */
const SETTLE_TICKS = 60;
const FILMED_TICKS = 12;

function open(studio, island, physics) {
  const game = explore(island.id, { seed: '1' });
  game.run(SETTLE_TICKS);
  const view = new MatchView(game.world);
  if (physics) view.usePhysics(physics);
  const camera = studio.camera.clone();
  studio.show(view);
  const draw = (you, options) =>
    view.update(sceneOf(game, you), TICK_SECONDS, { ...FLAT, eye: camera.position, ...options });
  const stand = (from, to, height = EYE.metres) => {
    setLens(camera, EYE.lensDegrees, 0);
    camera.position.copy(from).y += EYE.metres;
    camera.lookAt(to.x, to.y + height, to.z);
  };
  return { game, camera, draw, stand };
}

function tour(studio, island) {
  const { game, camera, draw, stand } = open(studio, island);
  const [landing, exit] = [island.landing.position, island.exit.position];
  const centre = mix(vec3(), landing, exit, 0.5);
  const [{ position: middle }] = island.whole.spawns.toSorted(
    (a, b) => levelDistance(a.position, centre) - levelDistance(b.position, centre),
  );
  const shoot = (caption, you) => {
    draw(you, { firstPerson: you !== NONE, embodied: you !== NONE });
    studio.shoot(caption, undefined, camera);
  };
  setLens(camera, 42, 0);
  camera.position.set(centre.x + 50, centre.y + 26, centre.z + 14);
  camera.lookAt(centre.x, centre.y - 3, centre.z + 2);
  shoot('from above', NONE);
  for (const [caption, from, to] of [
    ['at the landing', landing, exit],
    ['in the middle', middle, levelDistance(middle, exit) > 3 ? exit : landing],
    ['back from the exit', add(vec3(), exit, BESIDE_EXIT), landing],
  ]) {
    stand(from, to);
    shoot(caption, game.you.id);
  }
}

function confront(studio, island, { physics }) {
  const { game, camera, draw, stand } = open(studio, island, physics);
  const { you, world } = game;
  const [boss] = enemiesOf(world);
  const { size } = content.fighters[boss.spec];
  const settings = readSettings({});
  const play = (ticks, options, move) => {
    for (let tick = 0; tick < ticks; tick++) {
      game.run(1);
      move();
      draw(you.id, options);
    }
  };
  const face = () => {
    Object.assign(you.position, boss.position).z += 2 * size;
    Object.assign(you, { lockTarget: boss.id, invulnerableTicks: 0 });
  };
  for (const firstPerson of [false, true]) {
    const flat = new FlatCamera(camera, Object.assign(new Look(), { firstPerson }));
    face();
    flat.begin(sceneOf(game), false);
    play(FILMED_TICKS, { firstPerson }, () => {
      face();
      flat.update(sceneOf(game), settings, true, TICK_SECONDS);
    });
    studio.shoot(`${firstPerson ? 'first' : 'third'} person, locked on`, undefined, camera);
  }
  play(1, { firstPerson: true, embodied: true }, () => stand(you.position, boss.position, 1.2 * size));
  studio.shoot("from a headset's eye", undefined, camera);
  world.modeState.boss.phase = content.regions[island.region].boss.phases.length - 1;
  world.modeState.boss.health = boss.health = 0;
  const spot = { ...boss.position };
  play(80, {}, () => stand({ ...spot, x: spot.x + 3 * size }, spot, 0.5));
  studio.shoot('slain', undefined, camera);
}

const rowsOf = (islands, film) => (options) =>
  islands.map((island) => ({
    name: `${content.regions[island.region].id}/${island.id}`,
    size: SIZE,
    draw: (studio) => film(studio, island, options),
  }));

const byRegion = content.islands.toSorted((a, b) => a.region - b.region);

export const islandRows = rowsOf(byRegion, tour);
export const lairRows = rowsOf(
  byRegion.filter(({ kind }) => kind === 'lair'),
  confront,
);

/** Every ladder and net, from where its climber would come. */
export function climbRows() {
  const climbs = byRegion.flatMap((island) =>
    island.whole.zones.filter(({ kind }) => kind === 'ladder').map((zone) => ({ island, zone })),
  );
  const film = (studio, { island, zone: { centre, size, yaw } }) => {
    const { camera, draw, stand } = open(studio, island);
    stand(add(vec3(), centre, turn(vec3(), vec3(2.5, size.y / 2 - 1, 5), yaw)), centre, 0);
    draw(NONE);
    studio.shoot(island.id, undefined, camera);
  };
  return Array.from({ length: Math.ceil(climbs.length / COLUMNS) }, (_, row) => ({
    name: `${row + 1}`,
    draw(studio) {
      for (const climb of climbs.slice(row * COLUMNS, (row + 1) * COLUMNS)) film(studio, climb);
    },
  }));
}
