import { describe, expect, test } from 'vitest';
import { RESTLESS_TICKS } from '../../src/ai/conduct/duty.ts';
import { meshOutlineOf, routeOf } from '../../src/ai/navigation/inspect.ts';
import { advanceMatch, createMatch, restoreMatch, saveMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { copy, distance, vec3 } from '../../src/sim/math/vec3.ts';
import { bringEnemy } from '../../src/sim/modes/siege/arrivals.ts';
import { surfaceUnder } from '../../src/sim/movement/surfaces.ts';
import { crumbleTickOf, WARNING_TICKS } from '../../src/sim/rules/crumbling.ts';
import { NONE } from '../../src/sim/specs.ts';
import { box, content, FLOOR } from '../support/bout.js';
import { arenaOf, secondsToReach, siegeOfOne, tipOff } from '../support/journeys.js';
import { parkTank } from '../support/objects.js';
import { siegeContent } from '../support/siege.js';

/** Sends an enemy, and returns how long it took and every value that `note` had on the way. */
function journey(setup, note = () => null) {
  const siege = siegeOfOne({ from: [0, 0, 8], ...setup });
  const seen = new Set();
  const seconds = secondsToReach(siege, 40, () => seen.add(note(siege)));
  expect(seconds, `to ${setup.to}`).toBeLessThan(40);
  return { ...siege, seconds, seen };
}

test.each(content.arenas)(
  'an enemy reaches a player on every level of $id, and comes down from the highest',
  ({ id, whole }) => {
    const levels = new Map(whole.spawns.map(({ position: { x, y, z } }) => [y, [x, y, z]]));
    for (const place of levels.values()) journey({ arena: id, from: [0, 0, -4], to: place });
    journey({ arena: id, from: levels.get(Math.max(...levels.keys())), to: [0, 0, -4], kind: 'brute' });
  },
);

describe('in an arena that is only data, an enemy', () => {
  const tower = (metres) => box([0, metres / 2, -8], [6, metres, 6]);
  const modeOf = ({ enemy }) => enemy.motor.mode;

  test('walks straight over open ground, with no search', () => {
    const { seen } = journey({ using: arenaOf([FLOOR]), to: [0, 0, -4] }, ({ bot }) => bot.mind.route.count);
    expect([...seen]).toEqual([0]);
  });

  test('goes round a rail that it could jump', () => {
    const using = arenaOf([FLOOR, { ...box([0, 0.55, 0], [12, 1.1, 0.4]), look: 'rail', surface: 'rail' }]);
    const { seen } = journey({ using, to: [0, 0, -8] }, ({ enemy }) => enemy.grounded);
    expect([...seen]).toEqual([true]);
  });

  test.each(['classic', 'low-gravity', 'backwards'])('jumps twice for a high ledge, and over a gap, in %s', (style) => {
    journey({ using: arenaOf([FLOOR, tower(4)]), style, to: [0, 4, -8] });
    const islands = [box([0, -1, 6], [12, 2, 16]), box([0, -1, -11], [12, 2, 12])];
    journey({ using: arenaOf(islands), style, to: [0, 0, -12] });
  });

  test('climbs a ladder to what it cannot jump to, and drops to come down', () => {
    const ladder = { kind: 'ladder', centre: [3.5, 4, -8], size: [1.2, 8, 1], yaw: 90, look: 'ladder' };
    const using = arenaOf([FLOOR, tower(8)], [ladder]);
    expect(journey({ using, to: [-2, 8, -8] }, modeOf).seen).toContain('ladder');
    expect(journey({ using, from: [0, 8, -8], to: [0, 0, 8] }, modeOf).seen).not.toContain('ladder');
  });

  test('swims a moat, and leaps out', () => {
    const banks = [box([0, -1, 10], [12, 2, 16]), box([0, -1, -12], [12, 2, 12]), box([0, -3, -2], [12, 2, 8])];
    const water = { kind: 'water', centre: [0, -1.2, -2], size: [12, 1.8, 8], look: 'water' };
    expect(journey({ using: arenaOf(banks, [water]), to: [0, 0, -14] }, modeOf).seen).toContain('water');
  });

  test('keeps off a launcher and out of mud that lie on the straight way', () => {
    const mud = { ...box([0, -0.125, -6], [3, 0.25, 8]), look: 'mud', surface: 'mud' };
    const launcher = { kind: 'modifier', modifier: 'launch', centre: [0, 0.2, 6], size: [2, 0.4, 2], look: 'launcher' };
    const { seen } = journey(
      { using: arenaOf([mud, FLOOR], [launcher]), from: [0, 0, 10], to: [0, 0, -20] },
      ({ world, enemy }) => (enemy.modifiers[0].spec === NONE ? surfaceUnder(world, enemy)?.id : 'launched'),
    );
    expect(seen).not.toContain('launched');
    expect(seen).not.toContain('mud');
  });

  test('keeps to an icy causeway round a corner', () => {
    const ice = [box([0, -1, 0], [4, 2, 24]), box([10, -1, -10], [20, 2, 4])];
    journey({ using: arenaOf(ice.map((piece) => ({ ...piece, look: 'ice', surface: 'ice' }))), to: [18, 0, -10] });
  });

  test('gets past a parked tank that it walks straight into', () => {
    const siege = siegeOfOne({ using: arenaOf([FLOOR]), from: [0, 0, 6], to: [0, 0, -8] });
    parkTank(siege.world);
    expect(secondsToReach(siege)).toBeLessThan(6);
    expect(siege.enemy.status).not.toBe('ride');
  });

  test('waits at the edge for a player whom it cannot reach', () => {
    const using = arenaOf([box([0, -1, 6], [12, 2, 16]), box([0, -1, -20], [6, 2, 6])]);
    const siege = siegeOfOne({ using, from: [0, 0, 8], to: [0, 0, -20] });
    expect(secondsToReach(siege, 8)).toBe(Number.POSITIVE_INFINITY);
    expect(siege.enemy.position.y).toBe(0);
    expect(siege.enemy.position.z).toBeLessThan(2);
  });
});

test('a sentry who has had no fight for a while leaves its post, and finds one', () => {
  const kind = content.fighters.find((_, spec) => content.characters[spec]?.duty === 'post').id;
  const { match, bot, enemy, player } = siegeOfOne({ using: arenaOf([FLOOR]), kind, from: [0, 0, 6], to: [0, 0, -30] });
  const metresAfter = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) advanceMatch(match);
    return distance(enemy.position, player.position);
  };
  expect(metresAfter(400)).toBeGreaterThan(25);
  bot.mind.idleTicks = RESTLESS_TICKS - 1;
  expect(metresAfter(600)).toBeLessThan(10);
});

test('a hunter goes round until it finds a player who is out of sight of the middle', () => {
  const walls = [0, 90].map((yaw) => box([0, 3, 0], [0.5, 6, 30], yaw));
  const spawns = [{ at: [2, 0, 2] }, { at: [2, 0, 3] }, { at: [12, 0, 12], copies: 4 }];
  const using = siegeContent({
    'arenas/ring': (ring) => ({ ...ring, pieces: [FLOOR, ...walls], spawns, killRadius: 150 }),
  });
  const { match, bot } = siegeOfOne({ using, from: [2, 0, 2], to: [-2, 0, -2] });
  for (let tick = 0; tick < 1500 && !bot.aware; tick++) advanceMatch(match);
  expect(bot.aware).toBe(true);
});

test.each([
  ['levy', [0, -3, 56]],
  ['levy', [72, 0, 72]],
  ['shield-bearer', [-55, 6, 0]],
])('a %s who comes in on sanctum soon finds a player who hides at %j', (kind, to) => {
  const { match, world, bot, player, enemy } = siegeOfOne({ arena: 'sanctum', kind, from: [0, 0, 3], to });
  world.modeState.arrived = 3;
  bringEnemy(world, enemy.id, enemy.spec);
  world.modeState.arrived = 1;
  bot.mind.awake = false;
  expect(distance(enemy.position, player.position)).toBeGreaterThanOrEqual(5);
  for (let tick = 0; tick < 20 * 60 && !bot.aware; tick++) advanceMatch(match);
  expect(bot.aware).toBe(true);
});

test('an enemy walks out of a nook between a crate and the void', () => {
  journey({ arena: 'split', from: [16.5, -2.25, -28.8], to: [0, 0, -4] });
});

test('an enemy that falls short of the roof that it planned from stops jumping at it, and goes round', () => {
  const using = arenaOf([FLOOR, box([0, 4, -5], [3, 8, 3])]);
  const siege = siegeOfOne({ using, arena: 'ring', from: [0, 0, -3], to: [0, 0, -25] });
  secondsToReach(siege, 0.05);
  const { route } = siege.bot.mind;
  expect(route.kind).toBe('whole');
  copy(route.corners[route.next].position, vec3(0, 8, -5));
  expect(secondsToReach(siege, 20)).toBeLessThan(20);
});

test('a bot gets off ice that is about to fall', () => {
  const match = createMatch(content, { ...parseSetup(content, { arena: 'cross' }), spectate: true });
  const { world } = match;
  while (world.phase !== 'fight') advanceMatch(match);
  world.crumbled = 3;
  world.fightTicks = crumbleTickOf(world, 4) - WARNING_TICKS;
  copy(world.fighters[0].position, vec3(10, 0, 0));
  copy(world.fighters[1].position, vec3(-5, 0, 0));
  for (let tick = 0; tick < 120; tick++) advanceMatch(match);
  expect(world.fighters[0].position.x).toBeLessThan(7);
});

test('a journey that is rewound to the middle of a link goes on as it did', () => {
  const siege = siegeOfOne({ arena: 'split', from: [0, 0, 0], to: [26, 2.25, 26] });
  const { match, bot } = siege;
  const play = (isDone) => {
    for (let tick = 0; tick < 1200 && !isDone(tick); tick++) {
      tipOff(siege);
      advanceMatch(match);
    }
    return saveMatch(match);
  };
  const saved = play(() => bot.mind.route.aloft);
  expect(bot.mind.route.aloft).toBe(true);
  const first = play((tick) => tick === 400);
  restoreMatch(match, saved);
  bot.aware = false;
  expect(play((tick) => tick === 400)).toEqual(first);
});

test('a route can be read as corners that end at the goal, on a mesh that has a hole for each wall', () => {
  const siege = siegeOfOne({ using: arenaOf([FLOOR, box([0, 4, 0], [8, 8, 1])]), from: [1, 0, 8], to: [1, 0, -8] });
  secondsToReach(siege, 0.2);
  const corners = routeOf(siege.bot).map(({ position }) => position);
  expect(corners[0].x).toBeCloseTo(4.52, 1);
  expect(corners.at(-1)).toEqual(vec3(1, 0, -8));
  const onFloor = meshOutlineOf(siege.bot)
    .patches.flat()
    .filter(({ y }) => y < 1);
  expect(Math.min(...onFloor.map((corner) => distance(corner, vec3())))).toBeCloseTo(1.02, 1);
});
