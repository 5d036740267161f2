// Turntables and silhouettes of every fighter, enemy, weapon and tank, alone on paper.
import { Box3, Frustum, Matrix4, Vector3 } from 'three';
import { palettesFor } from '../../src/content/palettes.ts';
import { Cast } from '../../src/render/figures/cast.ts';
import { FigureBatch } from '../../src/render/figures/figure-batch.ts';
import { Finish } from '../../src/render/figures/finish.ts';
import { LEVELS } from '../../src/render/modelling/levels.ts';
import { UNCULLED_VIEW } from '../../src/render/render-view.ts';
import { weaponMesh } from '../../src/render/workshop/stock.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { ENEMY_KINDS, parade, park, sceneOf } from '../../tests/render/siege-scenes.js';
import { FLAT } from '../../tests/render/viewing.js';
import { bout, content } from '../../tests/support/bout.js';
import { content as expedition, spar } from '../../tests/support/expedition.js';

const PALETTES = palettesFor('ring');
/** Models face this way, so that the sun is before them and to one side. */
const FACING_DEGREES = 165;
const TURNS = [0, 40, 90, 150, 180, -50];
const SILHOUETTE_TURNS = [0, -50, 90];
/** For capes and tails to hang still. */
const SETTLE_TICKS = 45;

/** A subject is what the studio shows, with the `centre` and the `metres` of height that frame it. */
function castOf(game, centre, metres) {
  const cast = new Cast(game.world, PALETTES);
  for (let tick = 0; tick < SETTLE_TICKS; tick++) {
    game.run(1);
    cast.update(sceneOf(game, NONE), TICK_SECONDS, { ...FLAT, eye: centre });
  }
  return { root: cast.root, dispose: () => cast.dispose(), centre, metres, cast };
}

const facing = (FACING_DEGREES * Math.PI) / 180;
const OUT_OF_SIGHT = [[20, 0, 20]];

function fighter({ id, weapon }, team) {
  const game = bout({
    fighters: [{ at: [0, 0, 0], yaw: facing, team, fighter: id, weapon: content.weapons[weapon].id }],
  });
  game.me.state.invulnerableTicks = 0;
  return castOf(game, vec3(0, 1.15, 0), 2.7);
}

function enemy(kind) {
  const game = parade([kind], OUT_OF_SIGHT);
  game.match.intents[game.enemies()[0].id].controls.yaw = facing;
  return castOf(game, vec3(0, 1.15, -4), 2.7);
}

function expeditionEnemy({ id, size }) {
  const game = spar({ kind: id, metres: 9, facing });
  game.match.intents[game.foe.id].controls.yaw = facing;
  game.you.position.x = -6;
  game.foe.invulnerableTicks = 0;
  return castOf(game, { ...game.foe.position, y: 1.2 * size }, 2.9 * size);
}

function tank() {
  const game = parade(['levy'], OUT_OF_SIGHT);
  Object.assign(game.enemies()[0].position, { x: -20, z: 20 });
  park(game, vec3(0, 0, 0), facing);
  return castOf(game, vec3(0, 1, 0), 4);
}

function weapon(spec) {
  const { mesh } = weaponMesh(spec);
  const frame = new Matrix4().makeRotationY(facing + Math.PI / 2).multiply(new Matrix4().makeRotationX(Math.PI / 2));
  if (!spec.offence) frame.makeRotationY(facing);
  const box = new Box3().setFromArray(mesh.positions).applyMatrix4(frame);
  const batch = new FigureBatch(PALETTES, 1);
  batch.begin();
  batch.add(mesh, new Finish(), frame);
  batch.end();
  const metres = box.getSize(new Vector3()).length() * 1.1;
  return { root: batch.root, dispose: () => batch.dispose(), centre: box.getCenter(new Vector3()), metres };
}

const drawnWeapons = expedition.weapons.filter(({ model }) => model !== 'nothing');

const SUBJECTS = [
  ...content.roster.map((spec, team) => [`fighters/${spec.id}`, () => fighter(spec, team)]),
  ...ENEMY_KINDS.map((kind) => [`enemies/${kind}`, () => enemy(kind)]),
  ...expedition.fighters
    .filter(({ model }) => !content.fighters.some((spec) => spec.model === model))
    .map((spec) => [spec.id, () => expeditionEnemy(spec)]),
  ...drawnWeapons
    .filter((spec, place) => drawnWeapons.findIndex(({ model }) => model === spec.model) === place)
    .map((spec) => [`weapons/${spec.id}`, () => weapon(spec)]),
  ['tank', tank],
];

function turn(studio, subject, turns, shoot) {
  studio.show(subject);
  for (const degrees of turns) {
    studio.aim(subject.centre, degrees - FACING_DEGREES, subject.metres);
    shoot(`${degrees}°`);
  }
}

export const turntableRows = () =>
  SUBJECTS.map(([name, make]) => ({
    name,
    size: [330, 400],
    draw: (studio) => turn(studio, make(), TURNS, (caption) => studio.shoot(caption)),
  }));

/** Side by side, since a silhouette only has to differ from the others. */
export const silhouetteRows = () =>
  [/^(fighters|tank)/, /^enemies/, /^expedition(?!.*[12]$)/, /^weapons/].flatMap((group) => {
    const subjects = SUBJECTS.filter(([name]) => group.test(name));
    return SILHOUETTE_TURNS.map((degrees) => ({
      name: `${subjects[0][0].split('/')[0]}/${degrees}`,
      draw(studio) {
        for (const [name, make] of subjects) turn(studio, make(), [degrees], () => studio.shootSilhouette(name));
      },
    }));
  });

const NEAR_THE_MIDDLE = new Frustum().setFromProjectionMatrix(new Matrix4().makeOrthographic(-9, 9, 9, -9, -9, 9));

/** Each level of detail from close by, and then at about the size that a headset first shows it. */
export const levelRows = () =>
  SUBJECTS.filter(([name]) => !name.startsWith('weapons')).map(([name, make]) => ({
    name,
    draw(studio) {
      const subject = make();
      const { cast, centre, metres } = subject;
      const distances = LEVELS.map(({ fromMetres }) => fromMetres);
      const shoot = (away, framedMetres) => {
        const eye = vec3(centre.x, centre.y, centre.z + 1.1 * away + metres / 2);
        cast.show({ ...UNCULLED_VIEW, frustum: NEAR_THE_MIDDLE, eye });
        studio.aim(centre, 25 - FACING_DEGREES, framedMetres);
        studio.shoot(`from ${away} m`);
      };
      studio.show(subject);
      for (const away of [0, ...distances]) shoot(away, metres);
      for (const away of distances.slice(1)) shoot(away, away / 5);
    },
  }));
