import { expect, test } from 'vitest';
import { Button } from '../../src/sim/intent.ts';
import { MAX_LAG_TICKS } from '../../src/sim/time.ts';
import { arm, yaw } from '../browser/rig/motion.js';
import { box, contentWithArena, FLOOR, field, wear } from '../support/bout.js';
import { Network, ROUGH, stalled } from '../support/network.js';
import { swingAbout } from '../support/reference-match.js';

const STEADY = { ...ROUGH, stallMs: 0 };

/** Players on an open field, at the given places, whose clocks have settled. */
function onTheField(conditions, places, hz = 90) {
  const network = new Network(field);
  const players = places.map(() => network.join({ conditions, hz }));
  for (const [id, [x, z]] of places.entries()) Object.assign(network.world.fighters[id].position, { x, z });
  network.run(3);
  for (const player of players) player.events.length = 0;
  network.events.length = 0;
  return { network, players };
}

/** Runs, jumps, dashes and slashes, in a pattern that does not soon repeat. */
function romp(player, vr) {
  let tick = 0;
  player.control = (intent) => {
    const every = (ticks, button) => (tick % ticks === 0 ? Button[button] : 0);
    tick++;
    if (vr) swingAbout({ world: { tick }, intents: [intent] });
    const buttons = every(53, 'jump') | every(170, 'dash') | every(131, 'light') | every(410, 'heavy');
    Object.assign(intent.controls, { moveRight: Math.sin(tick / 23), moveForward: Math.cos(tick / 31), buttons });
  };
}

const count = (events, kind) => events.filter((event) => event.kind === kind).length;

test.each([
  [false, 60],
  [false, 144],
  [true, 72],
  [true, 90],
])("between stalls an undisturbed player's prediction is exact (VR: %s, %i Hz)", (vr, hz) => {
  const { network, players } = onTheField(ROUGH, [[0, 0]], hz);
  const [player] = players;
  romp(player, vr);
  const errors = { clear: [], stalled: [] };
  player.onFrame = () =>
    errors[stalled(player, network.ms - 600, network.ms) ? 'stalled' : 'clear'].push(player.client.stats.errorMetres);
  network.run(60);
  expect(errors.clear.length).toBeGreaterThan(45 * hz);
  expect(errors.clear.filter((metres) => metres !== 0)).toEqual([]);
  // A fighter waits out a stall, except in a move by button.
  expect(Math.max(...errors.stalled) > 0).toBe(!vr);
});

test('own movement shows on the next frame', () => {
  const { network, players } = onTheField(ROUGH, [[0, 0]], 60);
  const shown = [];
  players[0].onFrame = ({ poses }) => shown.push(poses[0].feet.z);
  players[0].intent.controls.moveForward = 1;
  network.runUntil(() => shown.length > 0);
  expect(shown[0]).toBeLessThan(0);
  expect(network.world.fighters[0].velocity.z).toBe(0);
});

test('the ping is measured, and a 150 ms link with jitter stays within what is made up for', () => {
  const { players } = onTheField(STEADY, [[0, 0]]);
  const { pingSeconds, lagTicks } = players[0].client.stats;
  expect(Math.abs(pingSeconds - 0.15)).toBeLessThan(0.02);
  expect(lagTicks).toBeLessThanOrEqual(MAX_LAG_TICKS);
});

test('others glide between snapshots, however unevenly those arrive', () => {
  const { network, players } = onTheField(STEADY, [
    [0, 0],
    [5, 0],
  ]);
  players[1].intent.controls.moveForward = 0.5;
  network.run(1);
  const places = [];
  players[0].onFrame = ({ poses }) => places.push(poses[1].feet.z);
  network.run(10);
  const speeds = places.slice(1).map((z, frame) => (places[frame] - z) * 90);
  expect(speeds.filter((speed) => Math.abs(speed - 2.03) > 0.2).length).toBeLessThan(speeds.length / 100);
});

test("a VR player's head and hands show on their fighter", () => {
  const { network, players } = onTheField(STEADY, [
    [0, 0],
    [5, 0],
  ]);
  wear(players[1].intent, { head: [0, 1.2, 0, 0, 0, 0, 1], right: [0.4, 1.7, -0.3, 0, 0, 0, 1] });
  network.run(1);
  const { head, arms } = players[0].client.session.poses[1];
  expect([head.y, arms[1].end]).toEqual([
    expect.closeTo(1.2),
    { x: expect.closeTo(5.4), y: expect.closeTo(1.7), z: expect.closeTo(-0.3) },
  ]);
});

test('a correction is eased out of the picture', () => {
  const { network, players } = onTheField(STEADY, [[0, 0]]);
  const [places, corrections] = [[0], []];
  players[0].onFrame = ({ poses, correction }) => places.push(poses[0].feet.x) && corrections.push(correction.x);
  network.world.fighters[0].position.x = 1;
  network.run(1);
  expect(corrections.filter((x) => x !== 0)).toEqual([1]);
  expect(Math.max(...places.slice(1).map((x, frame) => x - places[frame]))).toBeLessThan(0.16);
  expect([places.at(-1), players[0].client.stats.mispredictions > 0]).toEqual([expect.closeTo(1), true]);
});

test('every effect fires once for everyone, and the attacker feels the blade bite before the server knows', () => {
  const { network, players } = onTheField(STEADY, [
    [0, 0],
    [0, -1.2],
    [9, 9],
  ]);
  for (let press = 0; press < 6; press++) {
    players[0].intent.controls.buttons = press % 2 ? 0 : Button.light;
    network.run(0.05);
  }
  network.runUntil(() => count(players[0].events, 'contact') > 0);
  expect(count(network.events, 'contact')).toBe(0);
  network.run(4);
  expect(count(network.events, 'hit')).toBe(3);
  const kinds = (events) => events.map(({ kind }) => kind).sort();
  for (const player of players) expect(kinds(player.events)).toEqual(kinds(network.events));
});

test('a tap that a stall holds up is still made', () => {
  const { network, players } = onTheField(STEADY, [[0, 0]]);
  players[0].link.stalls.push({ from: network.ms, to: network.ms + 300 });
  players[0].intent.controls.buttons = Button.jump;
  network.run(0.04);
  players[0].intent.controls.buttons = 0;
  network.run(2);
  expect([count(network.events, 'jump'), count(players[0].events, 'jump')]).toEqual([1, 1]);
});

test('a player whose tab was hidden stands idle, and is back in step soon after', () => {
  const { network, players } = onTheField(STEADY, [
    [0, 0],
    [5, 0],
  ]);
  const [player, other] = players;
  romp(other);
  player.intent.controls.moveForward = 1;
  network.run(0.3);
  player.drawing = false;
  const early = player.events;
  network.run(20);
  expect(network.world.fighters[0].position.z).toBeGreaterThan(-4);
  const missed = [];
  Object.assign(player, { drawing: true, events: [], onFrame: (session) => missed.push(...session.missed) });
  other.control = (intent) => Object.assign(intent.controls, { buttons: 0 });
  network.run(0.6);
  expect(player.events.length).toBeLessThan(8);
  expect(count([...missed, ...player.events], 'dash') + count(early, 'dash')).toBe(count(network.events, 'dash'));
  romp(player);
  network.run(3);
  const { mispredictions } = player.client.stats;
  network.run(3);
  expect(player.client.stats.mispredictions).toBe(mispredictions);
});

test('even at 15 frames a second, intents arrive in time', () => {
  const { network, players } = onTheField({ roundTripMs: 20, jitterMs: 5 }, [[0, 0]], 15);
  const { mispredictions } = players[0].client.stats;
  romp(players[0]);
  network.run(10);
  expect(players[0].client.stats.mispredictions).toBe(mispredictions);
});

test('through 150 ms of lag a blade is stopped by a wall on the tick that it meets it, where the server will have it', () => {
  const network = new Network(contentWithArena(FLOOR, box([0, 2, -1.6], [6, 4, 1.2])));
  const player = network.join({ conditions: { roundTripMs: 150, jitterMs: 0 }, hz: 60 });
  Object.assign(network.world.fighters[0].position, { x: 0, y: 0, z: 0 });
  player.control = (intent) => wear(intent, { right: arm(yaw(0.9 * Math.sin(network.ms / 300) - 0.9)) });
  network.run(2);
  const [predicted, real] = [new Map(), new Map()];
  const keep = (states, { tick, fighters }) => states.set(tick, JSON.stringify(fighters[0].hands[1].steel));
  player.onFrame = ({ world }) => keep(predicted, world);
  for (let step = 0; step < 1500; step++) {
    network.run(0.004);
    keep(real, network.world);
  }
  const both = [...predicted].filter(([tick]) => real.has(tick));
  expect(both.filter(([, steel]) => steel.includes('stone')).length).toBeGreaterThan(40);
  expect(both.filter(([tick, steel]) => steel !== real.get(tick))).toEqual([]);
});
