import { describe, expect, test } from 'vitest';
import { isValidEvent, isValidWorld } from '../../../src/match/frames/validation.ts';
import { addScaled, heading, vec3 } from '../../../src/sim/math/vec3.ts';
import { SUMMONS } from '../../../src/sim/modes/expedition/boss.ts';
import { sceneAt, waysTo } from '../../../src/sim/modes/expedition/chart.ts';
import { offersOf, onArc, refusalOf, takeOffer } from '../../../src/sim/modes/expedition/offers.ts';
import { enemiesOf, STOPS } from '../../../src/sim/modes/expedition/state.ts';
import { isBallot } from '../../../src/sim/modes/expedition/votes.ts';
import { BODY, depthInside, dropToGround } from '../../../src/sim/movement/collision.ts';
import { NONE } from '../../../src/sim/specs.ts';
import { content, explore, startRun } from '../../support/expedition.js';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed + 1);
const STOP_NUMBERS = Array.from({ length: STOPS }, (_, stop) => stop);

const routeOf = (seed) =>
  STOP_NUMBERS.map((stop) => {
    const ways = waysTo(content, seed, stop);
    return ways[(seed + stop) % ways.length].island;
  });

test('200 seeds use every island and scene, and two of them share under half of their islands', () => {
  const routes = SEEDS.map(routeOf);
  const shares = routes.flatMap((route, at) =>
    routes.slice(0, at).map((other) => route.filter((island) => other.includes(island)).length / STOPS),
  );
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(0.5);
  expect(new Set(routes.flat()).size).toBe(content.islands.length);
  expect(routes.every((route) => new Set(route).size === STOPS)).toBe(true);
  const scenes = SEEDS.map((seed) =>
    STOP_NUMBERS.map((stop) => sceneAt(content, seed, stop)).filter((scene) => scene !== NONE),
  );
  expect(new Set(scenes.flat()).size).toBe(content.scenes.length);
  expect(scenes.every((told) => new Set(told).size === told.length)).toBe(true);
});

test('on 200 seeds a party that takes everything and slays everyone always has a way on, to the end', () => {
  for (const seed of SEEDS) {
    const { world, you, hero, run, events } = startRun({ seed: `${seed}`, difficulty: `${1 + (seed % 6)}` });
    // Half of the parties can afford nothing.
    for (let turn = 0; world.phase !== 'over' && turn < 400; turn++) {
      hero.embers = (seed % 2) * 500;
      for (const enemy of enemiesOf(world)) enemy.health = 0;
      const open = offersOf(world).filter((offer) => refusalOf(world, you, offer) === null);
      const ballots = open.filter(isBallot);
      for (const offer of open)
        if (!isBallot(offer) && !refusalOf(world, you, offer)) takeOffer(world, you, offer.object);
      if (ballots.length > 0) takeOffer(world, you, ballots[(seed + turn) % ballots.length].object);
      world.fightTicks += 3000;
      run(2);
      expect(isValidWorld(world) && events.splice(0).every((event) => isValidEvent(world, event)), `seed ${seed}`).toBe(
        true,
      );
    }
    expect([seed, world.winner, world.mode.routeOf(world).length]).toEqual([seed, 0, STOPS]);
  }
});

describe.each(content.islands.map((island, at) => [island.id, island, at]))('%s', (id, island, at) => {
  test('has level, clear ground for everything that is placed on it', () => {
    const { landing, exit, troops, prizes, items, vehicles, kind, whole } = island;
    const called = [0, 1].map((each) =>
      addScaled(vec3(), exit.position, heading(vec3(), each * SUMMONS.radians), SUMMONS.metres),
    );
    const spots = [
      ...[0, 24, 45, 48, 85, 125].flatMap((degrees) => [onArc(landing, degrees), onArc(landing, -degrees)]),
      ...[0, 38, 130, 180].flatMap((degrees) => [onArc(exit, degrees), onArc(exit, -degrees)]),
      ...[...troops.flatMap(({ beat }) => beat), ...prizes, ...items, ...vehicles].map(({ position }) => position),
      ...(kind === 'lair' ? called : []),
    ];
    expect(
      spots.filter((spot) => dropToGround(whole, spot, 0.02) > 0.02 || depthInside(whole, spot, BODY) > 0.01),
    ).toEqual([]);
  });

  test('can be crossed on foot to every prize, the secret too, and on through a gate', () => {
    const game = startRun({ fighter: content.roster[at % content.roster.length].id, level: '3' }, 0);
    const { world, runUntil, eventsOf } = game;
    const stop = 4 * island.region + (island.kind === 'lair' ? 3 : 0);
    game.skipTo(stop, id);
    const clear = () => {
      for (const enemy of enemiesOf(world)) enemy.health = 0;
    };
    runUntil(() => world.modeState.stage === 'explore', 3600);
    const before = eventsOf('reward').length;
    expect(runUntil(() => ['leaving', 'won'].includes(world.modeState.stage), 150 * 60, clear)).toBe(true);
    expect(eventsOf('reward').length - before).toBe(
      island.kind === 'lair' ? Number(stop < STOPS - 1) : island.prizes.length,
    );
    expect(eventsOf('ko').filter(({ target }) => target === 0)).toEqual([]);
  });

  test.skipIf(island.kind === 'lair')('is at peace until someone leaves the landing', () => {
    const { run, eventsOf, world } = explore(id, { allies: '3' }, 4);
    const troops = enemiesOf(world).length;
    run(20 * 60);
    expect(eventsOf('hit').filter(({ target }) => target < 4)).toEqual([]);
    if (island.kind !== 'feud') expect(enemiesOf(world).length).toBe(troops);
  });
});
