import { expect, test } from 'vitest';
import { PATIENCE_TICKS } from '../../src/ai/conduct/duty.ts';
import { keepGlimpse, readGlimpse, sightingCodec } from '../../src/ai/mind.ts';
import { advanceMatch } from '../../src/match/match.ts';
import { copy, levelDistance, vec3 } from '../../src/sim/math/vec3.ts';
import { parkedVehiclesOf, vehicleOf } from '../../src/sim/objects/vehicles/vehicle.ts';
import { box, content, FLOOR } from '../support/bout.js';
import { arenaOf, siegeOfOne, tipOff } from '../support/journeys.js';
import { parkTank, spawn } from '../support/objects.js';

const FIELD = arenaOf([FLOOR]);

/** A sapper who has walked up to a tank at `at` and boarded it. The player comes to `to` once it has. */
function crewed({ using = FIELD, at = [0, 0, 10], to = [0, 0, 0], ...values } = {}) {
  const siege = siegeOfOne({ using, kind: 'sapper', from: [at[0] + 4, at[1], at[2]], to: [0, 0, 3], ...values });
  const { match, world, enemy, player } = siege;
  parkTank(world, { position: vec3(...at) });
  for (let tick = 0; tick < 180 && enemy.status !== 'ride'; tick++) advanceMatch(match);
  expect(enemy.status).toBe('ride');
  copy(player.position, vec3(...to));
  const log = [];
  return {
    ...siege,
    count: (kind) => log.filter((event) => event.kind === kind && event.attacker === enemy.id).length,
    run(ticks, before) {
      for (let tick = 0; tick < ticks; tick++) {
        before?.(tick);
        advanceMatch(match);
        log.push(...world.events);
      }
    },
  };
}

test('a crew boards from any side, and from a sprint', () => {
  for (const from of [
    [0, 0, 12],
    [-9, 0, 10],
    [7, 0, 2],
  ])
    expect(crewed({ from }).enemy.status).toBe('ride');
});

test.each([-1, 0.5, 1])('a leading shell hits a target that crosses at tilt %d, and an unled one misses', (tilt) => {
  const hits = (leads) => {
    const game = crewed({ at: [0, 0, 12], to: [-14 * tilt, 0, 0] });
    const { player, bot, match, enemy } = game;
    Object.assign(match.intents[0].controls, { yaw: 0, moveRight: tilt });
    // The target has found its pace by the time that the gun is loaded.
    vehicleOf(game.world, enemy).loadedTick = game.world.tick + 70;
    player.invulnerableTicks = 0;
    game.run(240, () => {
      if (leads) return;
      const seenTick = game.world.tick - 1;
      const glimpse = readGlimpse(sightingCodec.create(), bot, seenTick);
      keepGlimpse(bot, seenTick, { ...glimpse, velocity: vec3() });
    });
    expect(game.count('cast')).toBe(1);
    return player.percent > 0;
  };
  expect(hits(true)).toBe(true);
  expect(hits(false)).toBe(false);
});

test('it circles at gun range, and backs off without a shot when its nerve goes', () => {
  const game = crewed();
  const { enemy, player, bot } = game;
  const quarters = new Set();
  game.run(1300, () => {
    quarters.add(`${enemy.position.x > 0}${enemy.position.z > 0}`);
    expect(levelDistance(enemy.position, player.position)).toBeGreaterThan(5);
    expect(levelDistance(enemy.position, player.position)).toBeLessThan(12);
  });
  expect(quarters.size).toBe(4);
  const shots = game.count('cast');
  game.run(400, () => (bot.mind.morale = 0));
  expect(levelDistance(enemy.position, player.position)).toBeGreaterThan(15);
  expect(game.count('cast')).toBe(shots);
});

test('it drives round a wall that it can see over, and only then fires', () => {
  const game = crewed({ using: arenaOf([FLOOR, box([0, 0.7, -2], [16, 1.4, 1])]), to: [0, 0, -9] });
  game.run(900, () => {
    const { position, vehicle } = game.enemy;
    const crossing = (position.x * 7) / (position.z + 9);
    if (vehicle.fuseTicks > 0) expect(position.z < -2 || Math.abs(crossing) > 8).toBe(true);
  });
  expect(game.count('cast')).toBeGreaterThan(0);
});

test('it holds its fire while an ally is under the gun', () => {
  const game = crewed({ bots: '2' });
  const { enemy, world } = game;
  const ally = world.fighters[2];
  game.run(300, () => copy(ally.position, vec3(enemy.position.x / 2, 0, enemy.position.z / 2)));
  expect(game.count('cast')).toBe(0);
  game.run(120, () => copy(ally.position, vec3(60, 0, 60)));
  expect(game.count('cast')).toBe(1);
});

test('it climbs a ramp to hunt a player out of sight', () => {
  const ramp = { ...box([0, 1.25, -2.375], [6, 2.5, 4.75]), shape: 'ramp' };
  const using = arenaOf([FLOOR, ramp, box([0, 1.25, -24.75], [20, 2.5, 40])]);
  const game = crewed({ using, at: [12, 0, 10], to: [0, 2.5, -40] });
  game.run(800, () => tipOff(game));
  expect(game.enemy.position.y).toBeCloseTo(2.5, 1);
});

test('it goes round water, a speed pad and a hostile field', () => {
  const water = { kind: 'water', centre: [0, 0.2, 0], size: [4, 0.6, 4], look: 'water' };
  const pad = { kind: 'modifier', modifier: 'boost', centre: [0, 0.2, 0], size: [4, 0.4, 4], look: 'speedPad' };
  for (const zones of [[water], [pad], []]) {
    const game = crewed({ using: arenaOf([FLOOR], zones), to: [0, 0, -30] });
    const { enemy, player, world } = game;
    const field = world.content.effects.findIndex(({ kind }) => kind === 'field');
    const berth = zones.length > 0 ? 2 : world.content.effects[field].radius;
    const snare = zones.length === 0 && spawn(world, 'effect', field, {}, player);
    game.run(600, () => {
      tipOff(game);
      if (snare) snare.ageTicks = 1;
      expect(levelDistance(enemy.position, vec3())).toBeGreaterThan(berth);
    });
    expect(enemy.position.z).toBeLessThan(-5);
  }
});

test('on the ring it keeps its whole hull on the stage, and keeps moving', () => {
  const game = crewed({ using: content, at: [-2, 0, -2], to: [5, 0, 0] });
  const { position } = game.enemy;
  const last = copy(vec3(), position);
  let metres = 0;
  game.run(900, () => {
    expect(levelDistance(position, vec3())).toBeLessThan(6);
    metres += levelDistance(position, last);
    copy(last, position);
  });
  expect(metres).toBeGreaterThan(15);
});

test('a crew that has found nobody for half a minute goes on foot', () => {
  const game = crewed({ to: [90, 0, 90] });
  game.run(120);
  game.bot.mind.idleTicks = PATIENCE_TICKS - 1;
  game.run(240);
  expect(game.enemy.status).toBe('free');
  expect(parkedVehiclesOf(game.world)).toHaveLength(1);
});
