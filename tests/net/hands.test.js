import { expect, test } from 'vitest';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { distance, length } from '../../src/sim/math/vec3.ts';
import { NONE } from '../../src/sim/specs.ts';
import { overarm } from '../browser/rig/motion.js';
import { field, wear } from '../support/bout.js';
import { Network } from '../support/network.js';
import { dropItem } from '../support/objects.js';

const LINKS = [
  { roundTripMs: 150, jitterMs: 5, loss: 0.02, udp: true },
  { roundTripMs: 40, jitterMs: 5 },
];

/** Two players who face each other. */
function twoPlayers(metres, links = LINKS) {
  const network = new Network(field);
  const players = links.map((conditions) => network.join({ conditions }));
  for (const [id, { intent }] of players.entries()) {
    Object.assign(network.world.fighters[id].position, { x: 0, z: -metres * id });
    Object.assign(intent.controls, { yaw: Math.PI * id, buttons: Button.lockOn });
  }
  network.run(3);
  return { network, players, world: network.world };
}

function press(network, player, seconds = 0.05) {
  player.intent.controls.buttons |= Button.hand;
  network.run(seconds);
  player.intent.controls.buttons &= ~Button.hand;
}

const count = ({ events }, kind) => events.filter((event) => event.kind === kind).length;

test("a thrown weapon leaves the thrower's hand on the next frame, flies without a jump, and lands where all agree", () => {
  const { network, players, world } = twoPlayers(30);
  const [thrower] = players;
  const sword = world.fighters[0].held[RIGHT];
  const fromMs = network.ms;
  const frames = [];
  thrower.control = (intent, secondsAgo) => {
    const seconds = (network.ms - fromMs) / 1000 - secondsAgo;
    wear(intent, overarm(seconds));
    intent.tracking.squeezed[RIGHT] = seconds > 0.5 && seconds < 1.37;
  };
  thrower.onFrame = ({ objectPoses, world: shown }) => {
    const { grip } = shown.fighters[0].hands[RIGHT];
    const { present, position } = objectPoses[sword];
    frames.push({
      open: grip === 'open' && network.ms - fromMs > 1000,
      present,
      speed: length(shown.objects[sword].velocity),
      position: { ...position },
      known: world.objects[sword].holder === NONE,
    });
  };
  network.run(5);
  const first = frames.findIndex(({ open }) => open);
  expect([frames[first - 1].present, frames[first].present, frames[first].known]).toEqual([false, true, false]);
  const fastest = Math.max(...frames.map(({ speed }) => speed));
  const flight = frames.slice(first);
  expect(Math.max(...flight.slice(1).map(({ position }, at) => distance(position, flight[at].position)))).toBeLessThan(
    2 * (fastest / 90),
  );
  expect(world.objects[sword].motion).toBe('resting');
  for (const { client } of players)
    expect(client.session.objectPoses[sword].position).toEqual(world.objects[sword].position);
  expect(players.map((player) => count(player, 'throw'))).toEqual([1, 1]);
});

test.each([0, 30, 60, 120])(
  'two who snatch at one item %i ms apart get one holder, and neither ever sees another',
  (ms) => {
    const { network, players, world } = twoPlayers(2);
    const id = dropItem(world, 'fruit', { x: 0, y: 0.3, z: -1 });
    network.run(1.5);
    const seen = players.map(() => new Set());
    for (const [at, player] of players.entries()) {
      player.onFrame = ({ world: shown, objectPoses, correction }) => {
        const holders = shown.fighters.filter(({ item }) => item === id).map((fighter) => fighter.id);
        for (const holder of holders) seen[at].add(holder);
        expect(holders.length + Number(objectPoses[id].present)).toBe(1);
        expect(length(correction)).toBe(0);
      };
    }
    players[0].intent.controls.buttons |= Button.hand;
    network.run(ms / 1000);
    press(network, players[1]);
    players[0].intent.controls.buttons &= ~Button.hand;
    network.run(1);
    expect(seen.map((holders) => [...holders])).toEqual([0, 1].map(() => [world.objects[id].holder]));
    expect(players.map((player) => count(player, 'pickUp'))).toEqual([1, 1]);
  },
);

test("a catch that was in time on the catcher's screen beats the thrower's hit", () => {
  const { network, players, world } = twoPlayers(8, [LINKS[0], LINKS[0]]);
  const sword = world.fighters[0].held[RIGHT];
  press(network, players[0], 0.3);
  const { objectPoses, poses } = players[1].client.session;
  network.runUntil(() => objectPoses[sword].present && distance(objectPoses[sword].position, poses[1].hips) < 2.8);
  press(network, players[1]);
  network.run(1);
  expect([world.objects[sword].holder, world.fighters[1].percent]).toEqual([1, 0]);
});

test('a grab and its throw are told once to each, and a headset that is held is not moved', () => {
  const { network, players, world } = twoPlayers(1.4);
  wear(players[1].intent, {});
  network.run(1);
  const places = new Set();
  players[1].onFrame = ({ world: shown, poses }) => {
    if (shown.fighters[1].status !== 'hitstun' && shown.fighters[1].percent === 0)
      places.add(JSON.stringify(poses[1].feet));
  };
  press(network, players[0]);
  network.run(2.5);
  expect(players.map((player) => ['grab', 'throw', 'hit'].map((kind) => count(player, kind)))).toEqual([
    [1, 1, 1],
    [1, 1, 1],
  ]);
  expect([places.size, world.fighters[1].percent > 0]).toEqual([1, true]);
});
