import { expect, test } from 'vitest';
import { NONE } from '../../src/sim/specs.ts';
import { isInvulnerable } from '../../src/sim/state/fighter.ts';
import { bout, content } from '../support/bout.js';

const atTheEdge = (rules, percent = 200) =>
  bout({
    mode: rules?.stocks ? 'stock' : 'training',
    using: content,
    rules,
    fighters: [{ at: [0, 0, -4.9] }, { at: [0, 0, -6], yaw: Math.PI, percent }],
  });

test('the void takes a stock, credits the last hitter, and the fighter returns at 0%, briefly invulnerable', () => {
  const { me, foe, runUntil, events } = atTheEdge({ stocks: 3 });
  me.tap('heavy');
  runUntil(() => foe.state.status === 'out');
  expect(events('ko')).toMatchObject([{ attacker: 0, target: 1, amount: 222 }]);
  expect([foe.state.stocks, foe.state.score.falls, me.state.score.knockouts]).toEqual([2, 1, 1]);
  runUntil(() => foe.state.status === 'free');
  expect([foe.state.percent, foe.state.grounded, foe.state.stocks]).toEqual([0, true, 2]);
  expect(runUntil(() => !isInvulnerable(foe.state))).toBe(120);
});

test("a fall after standing safe for a while is nobody's knockout", () => {
  const { me, foe, run, runUntil, events } = atTheEdge({ stocks: 3 }, 0);
  me.tap('light');
  run(180);
  foe.steer(0, -1);
  runUntil(() => foe.state.status === 'out');
  expect(events('hit', 'ko').map(({ attacker }) => attacker)).toEqual([0, NONE]);
});

test('the last team with stocks wins, and the result stands', () => {
  const { world, me, foe, run, runUntil } = atTheEdge({ stocks: 1 });
  me.tap('heavy');
  runUntil(() => world.phase === 'over');
  me.state.position.y = -50;
  run(300);
  expect([world.winner, me.state.stocks, foe.state.status]).toEqual([0, 1, 'out']);
});

test('last stocks that go on the same tick are a draw, with no sudden death', () => {
  const { world, runUntil } = bout({
    using: content,
    mode: 'stock',
    rules: { stocks: 1, suddenDeath: false },
    fighters: [{ at: [9, 0, 0] }, { at: [-9, 0, 0] }],
  });
  runUntil(() => world.phase === 'over');
  expect(world.winner).toBe(NONE);
});

test('with no stocks at stake, fighters always return', () => {
  const { world, me, run, events } = bout({ using: content });
  me.steer(0, 1);
  run(1200);
  expect(events('respawn').length).toBeGreaterThan(3);
  expect(world.phase).toBe('fight');
});

test('nobody moves or attacks during the countdown', () => {
  const { world, me, run, runUntil, events } = bout({ rules: { countdownTicks: 180 } });
  me.steer(0, 1);
  me.tap('light');
  runUntil(() => world.phase === 'fight');
  expect(events('count').map(({ amount }) => amount)).toEqual([3, 2, 1]);
  expect([me.state.position.z, events('windUp')]).toEqual([0, []]);
  run(1);
  expect(me.speed()).toBeGreaterThan(0);
});
