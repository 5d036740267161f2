import { expect, test } from 'vitest';
import { readFrame } from '../../src/content/clip.ts';
import { Button } from '../../src/sim/intent.ts';
import { REVERSE_PACE } from '../../src/sim/objects/vehicles/driving.ts';
import { NONE } from '../../src/sim/specs.ts';
import { AT_EASE } from '../browser/rig/motion.js';
import { box, content, FLOOR } from '../support/bout.js';
import { parkTank } from '../support/objects.js';
import { poseAt } from '../support/poses.js';
import { hordeOf, siege } from '../support/siege.js';

const [TANK] = content.vehicles;
const GUN = content.abilities[TANK.gun];

/** The defender, a mindless enemy, and an empty tank at `at`. */
function yard(at, pieces = [FLOOR]) {
  const game = siege({ using: hordeOf({}, pieces), horde: 1, minds: false });
  const [enemy] = game.enemies();
  const parked = parkTank(game.world, { position: { x: at[0], z: at[1] } });
  game.run(40);
  const press = (fighter, button, ticks) =>
    game.run(ticks, (tick) => {
      game.match.intents[fighter.id].controls.buttons = tick === 0 ? button : 0;
    });
  const board = (fighter) => {
    Object.assign(fighter.position, parked.position, { y: 1.5 });
    fighter.grounded = false;
    game.run(3);
  };
  return { ...game, parked, enemy, press, board };
}

/** An enemy tank that looks at the defender from 10 m. */
function shelled(ticks, before) {
  const game = yard([0, -10]);
  game.board(game.enemy);
  game.match.intents[1].controls.yaw = Math.PI;
  game.run(150);
  game.press(game.enemy, Button.light, 1);
  game.run(ticks, (tick) => before?.(game, tick));
  return game;
}

const ARRIVAL = GUN.startupTicks + 31;
const resultsOf = ({ events }) => events('hit', 'block', 'parry', 'evade').map(({ kind, target }) => [kind, target]);

test('an empty tank is in the way on foot, and is boarded by a jump into its hatch', () => {
  const game = yard([0, -3]);
  game.controls.moveForward = 1;
  game.run(60);
  expect([game.me.status, game.me.position.z > -1.5]).toEqual(['free', true]);
  game.controls.moveForward = 0.5;
  game.press(game.me, Button.jump, 50);
  expect([game.me.status, game.parked.holder]).toEqual(['ride', 0]);
});

test('a crew in VR who walks off in the room only leans out of the hatch', () => {
  const game = yard([0, -3]);
  game.board(game.me);
  const [intent] = game.match.intents;
  intent.vr = true;
  game.run(200, (tick) => {
    const walked = [AT_EASE.head, AT_EASE.left, AT_EASE.right].flatMap(([x, ...rest]) => [x + tick * 0.015, ...rest]);
    readFrame(intent.tracking, [0, ...walked]);
  });
  expect([game.me.status, game.me.position.x]).toEqual(['ride', 0]);
  expect(poseAt(game.world, 0, game.world.tick).head.x).toBeCloseTo(0.7, 1);
});

test('it turns before it drives, at its own speed, and is left with a jump', () => {
  const game = yard([0, -3]);
  game.board(game.me);
  game.controls.moveRight = 1;
  game.run(5);
  expect(Math.abs(game.me.velocity.x)).toBeLessThan(0.1);
  game.run(110);
  expect(game.me.velocity.x).toBeCloseTo(TANK.speed, 1);
  game.controls.moveRight = 0;
  game.press(game.me, Button.jump, 100);
  expect([game.me.status, game.me.grounded, game.parked.holder, game.parked.position.x > 3]).toEqual([
    'free',
    true,
    NONE,
    true,
  ]);
});

test('it backs up without turning, but turns after a crew that looks round and drives on', () => {
  const game = yard([0, -3]);
  game.board(game.me);
  game.controls.moveForward = -1;
  game.run(40);
  expect(game.me.velocity.z).toBeCloseTo(REVERSE_PACE * TANK.speed, 1);
  expect(game.parked.yaw).toBeCloseTo(0);
  Object.assign(game.controls, { moveForward: 1, yaw: 3 });
  game.run(110);
  expect(game.parked.yaw).toBeCloseTo(3);
  expect(game.me.velocity.z).toBeGreaterThan(0.95 * TANK.speed);
});

test('a shell is announced, hits who stands still, and misses who steps aside', () => {
  const stood = shelled(120);
  expect(resultsOf(stood)).toEqual([['hit', 0]]);
  expect(stood.events('effect')[0].tick - stood.events('cast')[0].tick).toBe(GUN.startupTicks);
  const stepped = shelled(120, ({ controls }, tick) =>
    Object.assign(controls, { moveRight: Number(tick > GUN.startupTicks) }),
  );
  expect(resultsOf(stepped)).toEqual([]);
});

test('a shell that is parried flies back, and damages the tank', () => {
  const game = shelled(160, ({ controls }, tick) =>
    Object.assign(controls, { buttons: tick > ARRIVAL - 4 ? Button.guard : 0 }),
  );
  expect(resultsOf(game)).toEqual([
    ['parry', 0],
    ['hit', 1],
  ]);
  expect(game.parked.health).toBeLessThan(TANK.health - 15);
});

test('it meets a tank that has driven on since it fired', () => {
  const game = shelled(160, ({ controls, match, parked }, tick) => {
    controls.buttons = tick > ARRIVAL - 4 ? Button.guard : 0;
    if (tick !== GUN.startupTicks) return;
    parked.yaw = Math.PI / 2;
    match.intents[1].controls.moveRight = 1;
  });
  expect(Math.abs(game.enemy.velocity.x)).toBeCloseTo(TANK.speed, 1);
  expect(resultsOf(game).at(-1)).toEqual(['hit', 1]);
});

test('blows dent the tank and not its crew, who is thrown clear when it is wrecked', () => {
  const game = yard([0, -1.9]);
  game.board(game.enemy);
  const { health } = game.enemy;
  game.press(game.me, Button.heavy, 90);
  expect([game.parked.health < TANK.health, game.enemy.health, game.enemy.status]).toEqual([true, health, 'ride']);
  game.parked.health = 1;
  Object.assign(game.enemy.position, { z: game.me.position.z - 1.9 });
  game.press(game.me, Button.heavy, 50);
  expect(game.events('wreck')).toMatchObject([{ attacker: 0, target: 1 }]);
  expect([game.enemy.status, game.enemy.vehicle, game.enemy.position.y > 0.5]).toEqual(['hitstun', NONE, true]);
});

test('a tank at the edge can be knocked off it, crew and all', () => {
  const game = yard([0, -11.9], [box([0, -1, 0], [24, 2, 24])]);
  game.me.position.z = -10;
  game.board(game.enemy);
  game.press(game.me, Button.heavy, 400);
  expect(game.events('ko')).toMatchObject([{ attacker: 0, target: 1, heavy: false }]);
});
