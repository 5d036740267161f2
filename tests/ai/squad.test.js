import { describe, expect, test } from 'vitest';
import { CUE_TICKS, PERMITS_PER_TARGET } from '../../src/ai/squad/permits.ts';
import { phaseOf } from '../../src/sim/combat/timeline.ts';
import { MOODS } from '../../src/sim/intent.ts';
import { DOWN_PERCENT } from '../../src/sim/modes/coop/fallen.ts';
import { castOf, moveOf, setFrozen } from '../../src/sim/state/world.ts';
import { wear } from '../support/bout.js';
import { hordeOf, siege, siegeContent } from '../support/siege.js';

const MIXED = siegeContent();
/** Half of what a Quest 2 shows. */
const HALF_VIEW = (45 * Math.PI) / 180;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const bearingOf = ({ position }, from) => Math.atan2(from.x - position.x, from.z - position.z);
const metresOf = ({ position }, from) => Math.hypot(position.x - from.x, position.z - from.z);

/** Read from the simulation, and not from any mind. */
function isAttacking(world, fighter) {
  const timing = moveOf(world, fighter) ?? castOf(world, fighter);
  return timing !== null && phaseOf(timing, fighter.action.ticks) !== 'recovery';
}

test.each([1, 2])(
  'of 14 on one player only two attack at once, the rest spread round, and all get a turn (seed %i)',
  (seed) => {
    const game = siege({ using: MIXED, horde: 14, seed });
    const { world, me } = game;
    const [attacking, gaps, speeds] = [[], [], []];
    game.run(3000, (tick) => {
      game.pin();
      attacking.push(game.enemies().filter((enemy) => isAttacking(world, enemy)).length);
      if (tick < 600 || tick % 30 !== 0) return;
      const waiting = game.enemies().filter((enemy) => !game.mindOf(enemy).permit.held);
      const bearings = waiting.map((enemy) => bearingOf(enemy, me.position)).sort((a, b) => a - b);
      gaps.push(Math.max(...bearings.map((bearing, at) => (bearings[at + 1] ?? bearings[0] + 2 * Math.PI) - bearing)));
      speeds.push(mean(waiting.map(({ velocity }) => Math.hypot(velocity.x, velocity.z))));
    });
    expect(Math.max(...attacking)).toBe(PERMITS_PER_TARGET);
    expect(mean(gaps)).toBeLessThan(Math.PI / 2);
    expect(mean(speeds)).toBeGreaterThan(0.5);
    expect(new Set(game.events('windUp', 'cast').map(({ attacker }) => attacker)).size).toBe(14);
  },
);

test.each([0, 0.01])(
  'a VR player who turns by %s a tick is attacked from out of view by one at a time, after a cry',
  (turn) => {
    const game = siege({ using: MIXED, horde: 14 });
    const { world, me, match } = game;
    const isOutOfView = (enemy) => Math.cos(bearingOf(enemy, me.position) - me.yaw) < Math.cos(HALF_VIEW);
    const beganUnseen = new Set();
    const cries = new Map();
    const warnings = [];
    let most = 0;
    game.run(3000, () => {
      game.pin();
      wear(match.intents[0], {});
      game.controls.yaw += turn;
      for (const { kind, attacker, target, detail, tick } of world.events) {
        if (kind === 'mood' && MOODS[detail] === 'warCry') cries.set(target, tick);
        // The later blows of a combo are part of the attack that its first began.
        const begins = (kind === 'windUp' || kind === 'cast') && !game.wasAttacking?.has(attacker);
        if (!begins || !isOutOfView(world.fighters[attacker])) continue;
        beganUnseen.add(attacker);
        warnings.push(world.fighters[attacker].intent.mood === 'warCry' ? tick - cries.get(attacker) : 0);
      }
      game.wasAttacking = new Set(
        game
          .enemies()
          .filter(({ status }) => status === 'move')
          .map(({ id }) => id),
      );
      for (const id of beganUnseen) if (!isAttacking(world, world.fighters[id])) beganUnseen.delete(id);
      most = Math.max(most, beganUnseen.size);
    });
    expect([most, warnings.length > 8]).toEqual([1, true]);
    expect(Math.min(...warnings)).toBeGreaterThanOrEqual(CUE_TICKS - 1);
  },
);

describe('a squad that loses allies', () => {
  function after(losses) {
    const game = siege({ using: hordeOf({ traits: { neuroticism: 0.6 } }), horde: 5 + losses });
    game.run(500, game.pin);
    for (const enemy of game.enemies().slice(5)) enemy.health = 0;
    const before = game.events('windUp').length;
    const metres = [];
    game.run(300, () => {
      game.pin();
      metres.push(mean(game.enemies().map((enemy) => metresOf(enemy, game.me.position))));
    });
    return {
      metres: mean(metres),
      attacks: game.events('windUp').length - before,
      moods: game.events('mood').map(({ detail }) => MOODS[detail]),
    };
  }

  test('wavers at two, and at four falls back and attacks less', () => {
    const [whole, shaken, broken] = [0, 2, 4].map(after);
    expect([
      whole.moods.includes('wavering'),
      shaken.moods.includes('wavering'),
      broken.moods.includes('fleeing'),
    ]).toEqual([false, true, true]);
    expect(broken.metres).toBeGreaterThan(2 * whole.metres);
    expect(broken.attacks).toBeLessThan(whole.attacks / 2);
  });
});

test.each([
  [0, [0, 0]],
  [200, [1, 6]],
  [-1, [8, 99]],
])(
  'with a window of %i ticks, an enemy goes on striking a fallen foe that long',
  (strikesFallenTicks, [least, most]) => {
    const using = hordeOf({ strikesFallenTicks, traits: { extraversion: 1 }, duty: 'post' });
    const game = siege({
      using,
      horde: 1,
      defenders: [
        [0, 0, 0],
        [95, 0, 95],
      ],
    });
    game.run(400, game.pin);
    Object.assign(game.me, { percent: DOWN_PERCENT, stocks: 0 });
    while (game.me.status !== 'down') game.run(1);
    // What it began before it could have seen the fall does not count.
    game.run(90);
    const before = game.events('windUp').length;
    game.run(900);
    const blows = game.events('windUp').length - before;
    expect(blows >= least && blows <= most, `${blows} blows`).toBe(true);
    const [enemy] = game.enemies();
    const post = game.world.arena.whole.spawns[game.mindOf(enemy).waypoint].position;
    if (strikesFallenTicks >= 0) expect(metresOf(enemy, post)).toBeLessThan(2.5);
  },
);

test('a hunter waits for a fallen foe to get up, and then fights on', () => {
  const game = siege({ using: hordeOf({ duty: 'hunt' }), horde: 1, defenders: [[25, 0, 0]] });
  const [enemy] = game.enemies();
  Object.assign(enemy.position, { x: 22, z: 0 });
  enemy.yaw = -Math.PI / 2;
  game.run(60, game.pin);
  game.me.percent = DOWN_PERCENT;
  for (let tick = 0; tick < 900 && game.events('rally').length === 0; tick++) game.run(1);
  expect(metresOf(enemy, game.me.position)).toBeLessThan(6);
  game.run(300);
  expect(game.events('hit').at(-1).tick).toBeGreaterThan(game.events('rally')[0].tick);
});

test.each([
  ['post', 1],
  ['patrol', 8],
])('with nobody in sight, one whose duty is a %s visits %i places', (duty, count) => {
  const game = siege({ using: hordeOf({ duty }), horde: 1, defenders: [[95, 0, 95]] });
  const [enemy] = game.enemies();
  const visited = new Set();
  game.run(1500, () => {
    const mind = game.mindOf(enemy);
    // Or it would grow restless, and hunt.
    mind.idleTicks = 0;
    if (mind.lookTicks > 0 && metresOf(enemy, game.world.arena.whole.spawns[mind.waypoint].position) < 2.5)
      visited.add(mind.waypoint);
  });
  expect(visited.size).toBe(count);
});

test('the fall of an ally is felt even if the fight is frozen on that very tick', () => {
  const game = siege({ using: hordeOf(), horde: 2 });
  const [fallen, ally] = game.enemies();
  game.run(2);
  const { morale } = game.mindOf(ally);
  fallen.health = 0;
  game.run(1);
  for (const frozen of [true, false]) {
    setFrozen(game.world, frozen);
    game.run(1);
  }
  expect(game.mindOf(ally).morale).toBeLessThan(morale - 0.1);
});
