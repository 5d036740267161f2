import { expect, test } from 'vitest';
import { Button, LEFT } from '../../../src/sim/intent.ts';
import { copy, distance, length } from '../../../src/sim/math/vec3.ts';
import { DOWN_PERCENT } from '../../../src/sim/modes/coop/fallen.ts';
import { offersOf } from '../../../src/sim/modes/siege/offers.ts';
import { parkedVehiclesOf, SEAT_METRES } from '../../../src/sim/objects/vehicles/vehicle.ts';
import { weaponsOf } from '../../../src/sim/objects/weapons.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { isInArena } from '../../../src/sim/state/fighter.ts';
import { IDENTITY, Network, READY } from '../../support/network.js';
import { parkTank } from '../../support/objects.js';
import { siegeContent } from '../../support/siege.js';

const using = siegeContent();
const LAGGING = { roundTripMs: 100, jitterMs: 0 };

/** A Siege that has just begun. With `mindless`, its enemies stand still. */
function siegeOf(people, { rules, mindless = false, ...options } = {}) {
  const network = new Network(using);
  const players = Array.from({ length: people }, () => network.join({ hz: 60, ...options }));
  network.run(0.3);
  players[0].client.request({ type: 'rules', rules: { mode: 'siege', ...rules } });
  network.run(0.2);
  for (const { client } of players.slice(0, 4)) client.request(READY);
  network.runUntil(() => network.world.mode.id === 'siege');
  const { world, host } = network;
  const { match } = host.lobby.round;
  if (mindless) match.players.fill({ kind: 'person' }, world.rules.playerSlots);
  world.phase = 'fight';
  network.run(0.5);
  return { network, players, world, match };
}

const count = ({ events }, wanted) => events.filter(({ kind }) => kind === wanted).length;
const enemiesIn = ({ fighters, rules }) => fighters.slice(rules.playerSlots).filter(isInArena);

test('four defend, and a fifth watches without being waited for', () => {
  const { players, world } = siegeOf(5, { rules: { allies: 2 } });
  expect(players.map(({ client }) => client.session.you)).toEqual([0, 1, 2, 3, NONE]);
  expect(players[4].client.room.members.map(({ benched }) => benched)).toEqual([false, false, false, false, true]);
  expect([world.rules.playerSlots, players[4].client.session.world.modeState.wave]).toEqual([4, 1]);
});

test('a defender brings their skill, and has the allies that the host asked for', () => {
  const { world, match } = siegeOf(1, { rules: { allies: 2 }, skills: { sword: 7 } });
  expect(match.seats.slice(0, world.rules.playerSlots).map(({ bot }) => bot)).toEqual([false, true, true]);
  expect(world.skills[0]).toEqual(using.weapons.map(({ id }) => (id === IDENTITY.weapon ? 7 : 0)));
});

test('a bot stands in for a defender who has dropped, until they are back', () => {
  const { network, players, world } = siegeOf(2);
  const [, away] = players;
  network.host.drop(away.id);
  away.drawing = false;
  network.runUntil(() => world.fighters[1].score.hits > 0);
  network.connect(away);
  network.host.resume(away.id, away.peer);
  Object.assign(away, { drawing: true }).intent.controls.buttons = Button.crouch;
  network.run(0.5);
  expect([away.client.session.you, world.fighters[1].intent.controls.buttons]).toEqual([1, Button.crouch]);
});

test('a Siege waits while all its people are silent, and goes on when one is heard', () => {
  const { network, players, world } = siegeOf(1);
  players[0].drawing = false;
  network.run(2.5);
  const waitsOf = ({ readyTicks }) => readyTicks.map((tick) => Math.max(0, tick - world.tick));
  const standing = () =>
    JSON.stringify([world.fightTicks, world.fighters.map((each) => ({ ...each, readyTicks: waitsOf(each) }))]);
  const before = standing();
  expect(Math.max(...waitsOf(world.fighters[0]))).toBeGreaterThan(180);
  network.run(3);
  expect(standing()).toBe(before);
  const { fightTicks } = world;
  players[0].drawing = true;
  network.run(1);
  expect(world.fightTicks).toBeGreaterThan(fightTicks + 30);
});

test("a left-hander's offer goes to the left hand, though twin daggers did not show which leads", () => {
  const { network, players, world } = siegeOf(1, { mindless: true, weapon: 'daggers', leftHanded: true });
  const [me] = world.fighters;
  network.runUntil(() => {
    for (const enemy of enemiesIn(world)) enemy.health = 0;
    return world.modeState.resting;
  });
  const sword = using.weapons.findIndex(({ id }) => id === 'sword');
  offersOf(world)[0].spec = sword;
  copy(me.position, offersOf(world)[0].position);
  network.run(0.3);
  players[0].intent.controls.buttons = Button.hand;
  network.runUntil(() => world.modeState.defenders[0].honing > 0);
  expect(weaponsOf(world, me)[LEFT]).toBe(sword);
});

test('it goes on without a defender who leaves, ends when the last is down, and is retried at once', () => {
  const { network, players, world } = siegeOf(2, { mindless: true });
  network.host.leave(players[0].id);
  network.run(0.5);
  expect(world.phase).toBe('fight');
  Object.assign(world.fighters[1], { stocks: 0, percent: DOWN_PERCENT });
  network.run(0.2);
  expect(players[1].client.session.world).toMatchObject({ phase: 'over', winner: enemiesIn(world)[0].team });
  players[1].client.request(READY);
  network.run(0.2);
  expect(players[1].client.session.world).toMatchObject({
    phase: 'countdown',
    rules: { mode: 'siege', playerSlots: 1 },
  });
});

test('boarding a tank comes once and as a correction, and driving and firing it are foreseen exactly', () => {
  const { network, players, world } = siegeOf(1, { mindless: true, conditions: LAGGING });
  const [player] = players;
  const { session } = player.client;
  const [me] = world.fighters;
  const corrections = [];
  player.onFrame = ({ correction, world: shown }) => {
    if (length(correction) > 0) corrections.push(correction.y);
    const tanks = parkedVehiclesOf(shown).length + Number(shown.fighters[0].status === 'ride');
    if (count(player, 'board') > 0) expect(tanks).toBe(1);
  };
  parkTank(world, { health: 100, position: { x: -20, y: 0, z: -20 } });
  Object.assign(me, { grounded: false, position: { x: -20, y: 1.5, z: -20 } });
  network.run(1);
  expect([count(player, 'board'), corrections]).toEqual([1, [expect.closeTo(SEAT_METRES)]]);

  const { mispredictions } = session.prediction;
  Object.assign(player.intent.controls, { moveForward: 1, buttons: Button.light });
  network.run(2);
  expect(distance(me.position, { x: -20, y: 0, z: -20 })).toBeGreaterThan(2);
  expect([session.prediction.mispredictions, count(player, 'cast')]).toEqual([mispredictions, 1]);
});

test('being revived and taking an offer are each told once, and move nobody', () => {
  const { network, players, world } = siegeOf(1, { mindless: true, conditions: LAGGING });
  const [player] = players;
  copy(world.fighters[0].position, world.arena.whole.spawns[0].position);
  network.run(0.3);
  player.onFrame = ({ correction }) => expect(length(correction)).toBe(0);
  world.fighters[0].percent = DOWN_PERCENT;
  network.run(0.3);
  world.modeState.arrived = world.modeState.size;
  for (const enemy of enemiesIn(world)) enemy.health = 0;
  network.run(2);
  player.intent.controls.buttons = Button.hand;
  network.run(1);
  expect(['down', 'rest', 'rally', 'reward'].map((kind) => count(player, kind))).toEqual([1, 1, 1, 1]);
  const shown = player.client.session.world;
  expect(weaponsOf(shown, shown.fighters[0])).toContain(offersOf(world)[0].spec);
});

test("an enemy's mood reaches the players, and a player's goes nowhere", () => {
  const { network, players, world, match } = siegeOf(1, { mindless: true });
  const [player] = players;
  const [{ id }] = enemiesIn(world);
  match.intents[id].mood = 'wavering';
  player.intent.mood = 'warCry';
  network.run(0.5);
  const { fighters } = player.client.session.world;
  expect([fighters[id], fighters[0], world.fighters[0]].map(({ intent }) => intent.mood)).toEqual([
    'wavering',
    'steady',
    'steady',
  ]);
  expect(player.events.filter(({ kind }) => kind === 'mood').map(({ target }) => target)).toEqual([id]);
});
