import { expect, test } from 'vitest';
import { entrantOf } from '../../src/match/match.ts';
import { Button, LEFT, RIGHT } from '../../src/sim/intent.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { assetOf } from '../../src/sim/objects/kinds.ts';
import { objectsOf } from '../../src/sim/objects/pool.ts';
import { enter, withdraw } from '../../src/sim/rules/roster.ts';
import { NONE } from '../../src/sim/specs.ts';
import { OBJECTS_PER_FIGHTER } from '../../src/sim/state/object.ts';
import { bout, content, FACE_TO_FACE } from '../support/bout.js';
import { Network } from '../support/network.js';
import { spawn } from '../support/objects.js';
import { keySnapshotOf } from '../support/wire.js';

const kindsIn = ({ objects }) =>
  objects.filter(({ type }) => type !== 'vacant').map((object) => `${assetOf(content, object).id} ${object.holder}`);

test('each hand holds an object or nothing, and a fighter who comes back leaves none behind', () => {
  const { world, me, runUntil, events } = bout({ fighters: [{ at: [0, 0, 0] }, { at: [3, 0, 0], weapon: 'spear' }] });
  expect(kindsIn(world)).toEqual(['shield 0', 'sword 0', 'spear 1']);
  expect([world.fighters[1].held[LEFT], world.objects[me.state.held[RIGHT]].holder]).toEqual([NONE, 0]);
  me.state.position.y = -999;
  runUntil(() => events('respawn').length > 0);
  expect(kindsIn(world)).toEqual(['shield 0', 'sword 0', 'spear 1']);
});

function javelinInFlight() {
  const game = bout({ fighters: [{ at: [0, 0, 0], fighter: 'fletch' }, { at: [0, 0, -7] }] });
  game.me.tap('primary');
  game.runUntil(() => game.events('effect').length > 0);
  return game;
}

test.each([
  ['is knocked out', ({ me }) => Object.assign(me.state.position, { y: -999 })],
  ['leaves', ({ world, me }) => withdraw(world, me.state, 'vacant')],
  [
    "is replaced by its target's ally",
    ({ world }) => enter(world, 0, entrantOf(content, 1, 'warden', 'sword'), { position: vec3(9, 0, 0), yaw: 0 }),
  ],
])('a projectile flies on and hits when its caster %s', (_, befall) => {
  const game = javelinInFlight();
  befall(game);
  game.run(60);
  expect(game.events('hit')).toMatchObject([{ attacker: 0, target: 1 }]);
});

test('nothing that was thrown before a tie lasts into sudden death', () => {
  const fighters = [{ at: [0, 0, 0], fighter: 'fletch' }, { at: [0, 0, 40] }];
  const { world, me, runUntil, events } = bout({ fighters, mode: 'timed' });
  me.tap('secondary');
  runUntil(() => events('effect').length > 0);
  expect(objectsOf(world, 0, 'effect')).toHaveLength(1);
  world.fightTicks = world.rules.timeTicks - 1;
  runUntil(() => world.suddenDeath);
  expect(objectsOf(world, 0, 'effect')).toEqual([]);
});

test('a field outlives its caster too, and a flame that follows one does not', () => {
  const { world, me, foe, run, events } = bout({ fighters: FACE_TO_FACE });
  const specOf = (kind) => content.effects.findIndex((effect) => effect.kind === kind);
  spawn(world, 'effect', specOf('field'), { position: foe.state.position }, me.state);
  spawn(world, 'effect', specOf('cone'), { holder: 0 }, me.state);
  withdraw(world, me.state, 'vacant');
  run(5);
  expect(objectsOf(world, 0, 'effect').map(({ spec }) => spec)).toEqual([specOf('field')]);
  expect(events('modifierAdded')).toMatchObject([{ target: 1 }]);
});

test("in a full range the oldest effect makes room, and never a weapon or another fighter's object", () => {
  const { world, me } = bout({ fighters: FACE_TO_FACE });
  for (let age = 20; age > 0; age--) spawn(world, 'effect', 0, { ageTicks: age }, me.state);
  const ages = objectsOf(world, 0, 'effect').map(({ ageTicks }) => ageTicks);
  expect([ages.length, Math.max(...ages)]).toEqual([OBJECTS_PER_FIGHTER - 2, OBJECTS_PER_FIGHTER - 2]);
  expect(world.objects.filter(({ type }) => type === 'weapon')).toHaveLength(4);
});

test('a vacant slot costs nothing on the wire', () => {
  const { world } = bout({ fighters: FACE_TO_FACE });
  const bytesWith = (objects) => keySnapshotOf({ ...world, objects }, 0).length;
  const vacant = world.objects.at(-1);
  expect(bytesWith([...world.objects, ...Array(500).fill(vacant)]) - bytesWith(world.objects)).toBeLessThanOrEqual(2);
});

test('online, the thrower sees a projectile before the server has it, under the id that everyone will', () => {
  const network = new Network();
  const conditions = { roundTripMs: 150, jitterMs: 0 };
  const [thrower, watcher] = ['fletch', 'warden'].map((fighter) => network.join({ conditions, fighter }));
  network.run(2);
  const seenBy = ({ client }) => client.session.objectPoses.findIndex(({ present }) => present);
  const { mispredictions } = thrower.client.session.prediction;
  Object.assign(thrower.intent.controls, { buttons: Button.primary | Button.strafe, yaw: 2 });
  network.run(0.1);
  thrower.intent.controls.buttons = Button.strafe;
  network.runUntil(() => seenBy(thrower) >= 0);
  const id = seenBy(thrower);
  expect([network.world.objects[id].type, seenBy(watcher)]).toEqual(['vacant', -1]);
  network.runUntil(() => seenBy(watcher) >= 0);
  expect([seenBy(watcher), thrower.client.session.prediction.mispredictions]).toEqual([id, mispredictions]);
});

test('of two heavies that land on one target on one tick, both attackers get their hitstop', () => {
  const fighters = [
    { at: [0, 0, 1.3], team: 0 },
    { at: [0, 0, -1.3], yaw: Math.PI, team: 0 },
    { at: [0, 0, 0], yaw: Math.PI / 2, team: 1 },
  ];
  const { puppets, run, runUntil, events } = bout({ fighters });
  const attackers = puppets.slice(0, 2);
  for (const attacker of attackers) attacker.hold('heavy');
  run(1);
  for (const attacker of attackers) attacker.release('heavy');
  runUntil(() => events('hit').length > 0);
  expect(attackers.map(({ state }) => state.hitstopTicks > 0)).toEqual([true, true]);
  run(1);
  expect(events('hit').map(({ heavy }) => heavy)).toEqual([true, true]);
});
