import fc from 'fast-check';
import { expect, test } from 'vitest';
import { think } from '../../src/ai/bot.ts';
import { FIELD_OF_VIEW } from '../../src/ai/senses/eyes.ts';
import { MEMORY_TICKS } from '../../src/ai/senses/memory.ts';
import { SIGHT_METRES } from '../../src/ai/senses/perception.ts';
import { restoreMatch, saveMatch } from '../../src/match/match.ts';
import { Button } from '../../src/sim/intent.ts';
import { between } from '../../src/sim/math/random.ts';
import { castRay } from '../../src/sim/movement/collision.ts';
import { recordPose } from '../../src/sim/pose/solve.ts';
import { NONE } from '../../src/sim/specs.ts';
import { box, FLOOR } from '../support/bout.js';
import { parkTank } from '../support/objects.js';
import { poseAt } from '../support/poses.js';
import { hordeOf, siege, siegeContent } from '../support/siege.js';

const WALLS = [FLOOR, box([0, 3, -14], [24, 6, 1]), box([14, 3, 4], [1, 6, 16]), box([-6, 3, 6], [4, 6, 1])];

/** Worked out from the rules of sight alone, and not by the code under test. */
function isInSight(world, viewer, other) {
  const [dx, dz] = [other.position.x - viewer.position.x, other.position.z - viewer.position.z];
  const inView = Math.cos(Math.atan2(-dx, -dz) - viewer.yaw) >= Math.cos(FIELD_OF_VIEW / 2) - 1e-6;
  const [eye, head] = [viewer, other].map(({ id }) => poseAt(world, id, world.tick).head);
  return Math.hypot(dx, dz) <= SIGHT_METRES && inView && castRay(world.arena.whole, eye, head) === 1;
}

test('moving an unseen player anywhere else out of sight leaves every intent, and every mind, unchanged', () => {
  const using = siegeContent({}, WALLS);
  let trials = 0;
  let behindWalls = 0;
  const holds = (seed) => {
    const game = siege({
      using,
      horde: 7,
      seed,
      defenders: [
        [0, 0, -16],
        [0, 0, 0],
      ],
    });
    const { world, match, me } = game;
    const bots = match.players.flatMap((player) => player.bot ?? []);
    const random = { seed };
    const isUnseen = () => !game.enemies().some((enemy) => isInSight(world, enemy, me));
    const moveTo = (x, z) => {
      Object.assign(me.position, { x, z });
      me.yaw = between(random, -3, 3);
      recordPose(world, me);
    };
    const thoughts = () => {
      think(match.intents, bots, world);
      return structuredClone([match.intents.slice(2), saveMatch(match).minds]);
    };
    for (let stretch = 0; stretch < 12; stretch++) {
      // In turn it walks into view and hides, so that there are memories of it as well.
      moveTo(between(random, -8, 8), stretch % 2 ? -16 : -11);
      game.run(Math.floor(between(random, 20, 90)), () => {
        for (const each of world.fighters.slice(0, 2)) each.percent = 0;
      });
      if (!isUnseen()) continue;
      const saved = saveMatch(match);
      const expected = thoughts();
      for (let tries = 0; tries < 25; tries++) {
        restoreMatch(match, saved);
        moveTo(between(random, -45, 45), between(random, -45, 45));
        if (!isUnseen()) continue;
        trials++;
        behindWalls += Number(Math.hypot(me.position.x, me.position.z) < 30);
        expect(thoughts()).toEqual(expected);
      }
      restoreMatch(match, saved);
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 6, numRuns: 5 });
  expect([trials > 150, behindWalls > 30]).toEqual([true, true]);
});

test('an enemy that loses sight of its foe goes to where it last saw it, and in time forgets', () => {
  const game = siege({ using: hordeOf({}, WALLS), horde: 1, defenders: [[9, 0, -9]] });
  const [enemy] = game.enemies();
  const mind = game.mindOf(enemy);
  Object.assign(enemy.position, { x: 0, z: 8 });
  enemy.yaw = 0;
  game.run(40);
  Object.assign(game.me.position, { x: 0, z: -90 });
  let nearest = Number.POSITIVE_INFINITY;
  game.run(MEMORY_TICKS + 30, () => {
    nearest = Math.min(nearest, Math.hypot(enemy.position.x - 9, enemy.position.z + 9));
  });
  expect([nearest < 1.5, mind.foe.id]).toEqual([true, NONE]);
});

test.each([
  ['a light that stuns it', 0, Button.light],
  ['a light that it stands through', 1, Button.light],
  ['a heavy that lifts it', 0.3, Button.heavy],
])('it does not see who stands behind it, and turns when struck from there by %s', (_, constitution, button) => {
  const game = siege({ using: hordeOf({ stats: { constitution } }), horde: 1, defenders: [[0, 0, -31.1]] });
  const [enemy] = game.enemies();
  function holdAhead() {
    Object.assign(enemy.position, { x: 0, z: -30 });
    enemy.yaw = Math.PI;
  }
  game.controls.yaw = Math.PI;
  game.controls.buttons = Button.strafe;
  holdAhead();
  game.run(60, holdAhead);
  expect(game.mindOf(enemy).foe.id).toBe(NONE);
  game.run(140, (tick) => {
    if (game.events('hit').length === 0) holdAhead();
    game.controls.buttons = Button.strafe | (tick === 0 ? button : 0);
  });
  expect([game.events('hit')[0].target, game.mindOf(enemy).foe.id]).toEqual([enemy.id, 0]);
});

test('a fight ends its look round, so that the next is a whole one', () => {
  const game = siege({ using: hordeOf(), horde: 1 });
  const [enemy] = game.enemies();
  Object.assign(enemy.position, { x: 0, z: 2 });
  game.run(60, game.pin);
  game.mindOf(enemy).lookTicks = 65;
  game.run(1);
  expect([game.mindOf(enemy).foe.id, game.mindOf(enemy).lookTicks]).toEqual([0, 0]);
});

test('a crew does not see a tank that is left behind its back', () => {
  const game = siege({ using: hordeOf({ crews: true }), horde: 1, defenders: [[90, 0, 90]] });
  const [enemy] = game.enemies();
  parkTank(game.world, { owner: 0, position: { z: -20 } });
  const knownFacing = (yaw) => {
    game.run(3, () => Object.assign(Object.assign(enemy, { yaw }).position, { x: 0, z: 0 }));
    return game.mindOf(enemy).prize.kind;
  };
  expect([Math.PI, 0].map(knownFacing)).toEqual(['none', 'vehicle']);
});

test('a crew is told where a tank is delivered, and finds out only by looking that it has gone or been left elsewhere', () => {
  const game = siege({ using: hordeOf({ crews: true }, WALLS), horde: 1, defenders: [[90, 0, 90]] });
  const [enemy] = game.enemies();
  const parked = parkTank(game.world);
  const knownFrom = (z, changes) => {
    Object.assign(parked, changes).position.z = -20;
    game.run(3, () => Object.assign(enemy.position, { x: 0, z }));
    return game.mindOf(enemy).prize.kind;
  };
  expect(knownFrom(0, { owner: 0 })).toBe('none');
  expect(knownFrom(0, { owner: NONE })).toBe('vehicle');
  expect(knownFrom(0, { type: 'vacant' })).toBe('vehicle');
  expect(knownFrom(-28, {})).toBe('none');
});
