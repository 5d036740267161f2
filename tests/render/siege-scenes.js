// Short scenes of a Siege, which the gallery films. A frame is a caption, the ticks that lead up to it, and what is done first.

import { Button } from '../../src/sim/intent.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { DOWN_PERCENT } from '../../src/sim/modes/coop/fallen.ts';
import { clearOffers, layOutOffers, offersOf } from '../../src/sim/modes/siege/offers.ts';
import { wreck } from '../../src/sim/objects/vehicles/crew.ts';
import { parkedVehiclesOf, vehicleOf } from '../../src/sim/objects/vehicles/vehicle.ts';
import { arm } from '../../src/sim/objects/weapons.ts';
import { box } from '../support/bout.js';
import { objectPosesOf, parkTank } from '../support/objects.js';
import { poseAt } from '../support/poses.js';
import { siege, siegeContent } from '../support/siege.js';

export const sceneOf = ({ world }, you = 0) => ({
  world,
  poses: world.fighters.map(({ id }) => poseAt(world, id, world.tick)),
  objectPoses: objectPosesOf(world),
  events: world.events,
  seats: [],
  you,
  blend: 1,
  correction: vec3(),
});

const YARD = [box([0, -1, 0], [44, 2, 44])];
const using = siegeContent({}, YARD);

/** Enemies who stand still, in rows that face the defenders. */
export function parade(kinds, defenders = [[0, 0, 0]]) {
  const game = siege({ using, horde: kinds.length, defenders, minds: false });
  game.run(5);
  for (const [place, enemy] of game.enemies().entries()) {
    const spec = using.fighters.findIndex(({ id }) => id === kinds[place]);
    const { weapon, enemy: figures } = using.fighters[spec];
    Object.assign(enemy, { spec, health: figures.health, team: figures.team, invulnerableTicks: 0, yaw: Math.PI });
    arm(game.world, enemy, [using.weapons[weapon].offence.offHand, weapon]);
    Object.assign(enemy.position, { x: (place - (kinds.length - 1) / 2) * 1.5, y: 0, z: -4 });
    game.match.intents[enemy.id].controls.yaw = Math.PI;
  }
  game.me.invulnerableTicks = 0;
  game.run(1);
  return game;
}

export function park({ world }, position, yaw = 0) {
  parkTank(world, { position, yaw });
}

export function board({ world }, fighter) {
  const { x, y, z } = parkedVehiclesOf(world)[0].position;
  Object.assign(fighter.position, { x, y: y + 1.5, z });
  fighter.grounded = false;
}

export function fire(game, { id }) {
  game.match.intents[id].controls.buttons = Button.light;
  game.run(1);
  game.match.intents[id].controls.buttons = 0;
}

export function rest({ world }) {
  Object.assign(world.modeState, { resting: true, nextTicks: 1e6 });
  layOutOffers(world);
}

export function slay(enemy) {
  enemy.health = 0;
  enemy.knockback.z = -5;
}

export const ENEMY_KINDS = using.fighters.filter(({ enemy }) => enemy).map(({ id }) => id);

const first = (game) => game.enemies()[0];

function showMoods(game) {
  for (const [place, enemy] of game.enemies().entries()) {
    game.match.intents[enemy.id].mood = ['steady', 'warCry', 'wavering', 'fleeing'][place];
    enemy.health *= 1 - place / 5;
  }
}

const driving = (firstPerson) => ({
  firstPerson,
  start() {
    const game = parade(['levy', 'levy']);
    for (const { position } of game.enemies()) position.z = -12;
    park(game, vec3(0, 0, 0));
    board(game, game.me);
    return game;
  },
  frames: [
    ['driving', 70],
    ['the fuse burns', 25, (game) => fire(game, game.me)],
    ['fired', 22],
    ['battered', 70, ({ world, me }) => Object.assign(vehicleOf(world, me), { health: 30 })],
  ],
});

export const SIEGE_SCENES = {
  fight: {
    start: () => siege({ using, horde: 14 }),
    frames: [240, 45, 45, 45].map((ticks, frame) => [`14 on one, ${4 + frame * 0.75} s`, ticks, (game) => game.pin()]),
  },
  kinds: {
    start: () => parade(ENEMY_KINDS, [[0, 0, 20]]),
    aim: (caption) => [vec3(ENEMY_KINDS.indexOf(caption.split(',')[0]) * 1.5 - 4.5, 1.15, -4), 172, 3],
    frames: [0, 2, 4, 6].map((place) => [ENEMY_KINDS.slice(place, place + 2).join(', '), 20]),
  },
  signs: {
    start: () => parade(['levy', 'brute', 'skirmisher', 'levy']),
    frames: [
      ['steady, war cry, wavering, fleeing', 40, showMoods],
      ['slain', 12, (game) => slay(game.enemies()[2])],
      ['falling', 14, (game) => slay(game.enemies()[2])],
      ['lying', 45],
    ],
  },
  tank: {
    start: () => parade(['sapper'], [[0, 0, 8]]),
    aim: () => [vec3(0, 1.4, 0), 130, 4.6],
    frames: [
      ['empty', 5, (game) => park(game, vec3(0, 0, 0), Math.PI)],
      ['boarded', 30, (game) => board(game, first(game))],
      ['about to fire', 30, (game) => fire(game, first(game))],
      ['wrecked', 20, (game) => wreck(game.world, first(game), vehicleOf(game.world, first(game)), 0, 0)],
    ],
  },
  driving: driving(false),
  hatch: driving(true),
  rest: {
    start: () =>
      parade(
        ['levy'],
        [
          [0, 0, 9],
          [3, 0, 5],
        ],
      ),
    frames: [
      ['offers', 30, rest],
      ['choosing', 40, ({ world, me }) => Object.assign(me.position, offersOf(world)[1].position)],
      ['chosen', 50, ({ controls }) => Object.assign(controls, { buttons: Button.hand })],
      [
        'a comrade is down',
        120,
        ({ world, me }) => {
          world.modeState.resting = false;
          clearOffers(world);
          Object.assign(me.position, { x: 2, z: 9 });
          world.fighters[1].percent = DOWN_PERCENT;
        },
      ],
    ],
  },
};
