import { describe, expect, test } from 'vitest';
import { worldFor } from '../../src/match/rules.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { CLOSING_TICKS, safeTerrainOf, WARNING_TICKS } from '../../src/sim/rules/crumbling.ts';
import { SUDDEN_DEATH_PERCENT } from '../../src/sim/rules/referee.ts';
import { withdraw } from '../../src/sim/rules/roster.ts';
import { NONE } from '../../src/sim/specs.ts';
import { terrainOf } from '../../src/sim/state/world.ts';
import { bout, box, content, contentWithTerrain, FACE_TO_FACE, strike } from '../support/bout.js';

const APART = [0, 2, 4, -2].map((x) => ({ at: [x, 0, 0] }));

/** Throws a fighter into the void, to somebody's credit. */
function knockOut({ world, run }, id, by = NONE) {
  Object.assign(world.fighters[id], { lastHitBy: by, creditTicks: 90 }).position.x = 30;
  run(100);
}

describe('a timed match', () => {
  const timed = (fighters, rules) =>
    bout({ using: content, fighters, mode: 'timed', rules: { timeTicks: 600, ...rules } });

  test('counts down its last seconds, and goes to the most knockouts less falls', () => {
    const game = timed(APART.slice(0, 3));
    knockOut(game, 0, 1);
    knockOut(game, 1, 2);
    expect(game.runUntil(() => game.world.phase === 'over')).toBe(400);
    expect(game.world.winner).toBe(2);
    expect(game.events('count').map(({ amount }) => amount)).toEqual([5, 4, 3, 2, 1]);
  });

  test('adds up each team', () => {
    const game = timed(APART.map((each, id) => ({ ...each, team: id % 2 })));
    knockOut(game, 1, 0);
    knockOut(game, 2, 1);
    knockOut(game, 2);
    game.run(300);
    expect([game.world.winner, game.world.fighters[2].score.slips]).toEqual([1, 1]);
  });

  test('does not forgive a team the falls of someone who leaves it', () => {
    const game = timed(APART.map((each, id) => ({ ...each, team: id % 2 })));
    knockOut(game, 2);
    knockOut(game, 2);
    knockOut(game, 1);
    withdraw(game.world, game.world.fighters[2], 'vacant');
    game.run(300);
    expect(game.world.winner).toBe(1);
  });

  test('that is tied is fought out by the leaders alone, at 300% with one stock', () => {
    const game = timed(APART.slice(0, 3));
    knockOut(game, 2);
    game.run(510);
    const tied = { status: 'free', percent: SUDDEN_DEATH_PERCENT, stocks: 1 };
    expect(game.world.fighters).toMatchObject([tied, tied, { status: 'out' }]);
    knockOut(game, 0);
    expect([game.events('suddenDeath').length, game.world.phase, game.world.winner]).toEqual([1, 'over', 1]);
  });

  test('that is tied is a draw without sudden death', () => {
    const { world, run } = timed(APART, { suddenDeath: false });
    run(600);
    expect([world.phase, world.winner]).toEqual(['over', NONE]);
  });
});

test('last stocks that go on the same tick lead to sudden death', () => {
  const game = bout({
    using: content,
    mode: 'stock',
    rules: { stocks: 1 },
    fighters: [{ at: [20, 0, 0] }, { at: [-20, 0, 0] }],
  });
  game.run(5);
  expect([game.world.suddenDeath, game.world.phase]).toEqual([true, 'fight']);
});

test('sudden death starts both fighters equally far from the edge', () => {
  const game = bout({
    using: content,
    mode: 'stock',
    rules: { stocks: 1 },
    fighters: [{ at: [20, 0, 0] }, { at: [-20, 0, 0] }],
  });
  game.run(5);
  expect(game.world.fighters.map(({ position }) => Math.hypot(position.x, position.z))).toEqual([2.5, 2.5]);
});

test('a team wins while any of it stands, and cannot hurt its own', () => {
  const game = bout({
    using: content,
    mode: 'stock',
    rules: { stocks: 1 },
    fighters: [...FACE_TO_FACE.map((each) => ({ ...each, team: 0 })), { at: [5, 0, 0], team: 1 }],
  });
  strike(game, 'light');
  knockOut(game, 0);
  expect([game.results(), game.world.phase]).toEqual([[], 'fight']);
  knockOut(game, 2);
  expect(game.world.winner).toBe(0);
});

test("a fighter's figures count what it did and what it took", () => {
  const game = bout({ fighters: FACE_TO_FACE });
  strike(game, 'light');
  game.foe.hold('guard');
  strike(game, 'light');
  const { amount } = game.events('hit')[0];
  expect([game.me.state.score, game.foe.state.score]).toMatchObject([
    { hits: 1, damageDealt: amount },
    { blocks: 1, damageTaken: amount },
  ]);
});

test('the length of a dash is a rule, of up to 60 ticks', () => {
  const { me, runUntil } = bout({
    rules: worldFor(content, parseSetup(content, { mode: 'training', dash: '60' }), 1).rules,
  });
  me.tap('dash');
  expect(runUntil(() => me.state.status === 'free')).toBe(60);
  expect(() => parseSetup(content, { dash: '61' })).toThrow('from 15 to 60');
});

describe('an arena that crumbles', () => {
  const using = contentWithTerrain({
    pieces: [box([0, -1, 0], [10, 2, 10]), { ...box([10, -1, 0], [10, 2, 10]), falls: 1 }],
    spawns: [{ at: [10, 0, 0] }, { at: [0, 0, 2] }, { at: [0, 0, -2] }],
    crumbles: [{ atSeconds: 10, killRadius: 11 }],
    killRadius: 30,
  });
  const onTheRim = (crumbleScale) => bout({ using, rules: { crumbleScale }, fighters: [{ at: [12, 0, 0] }] });

  test('warns for five seconds, lets the pieces fall, and closes the void in after them', () => {
    const { world, me, run, events } = onTheRim(1);
    run(599);
    expect([me.state.grounded, safeTerrainOf(world).spawns.length]).toEqual([true, 2]);
    run(3);
    expect(events('tremor', 'crumble').map(({ tick }) => tick)).toEqual([600 - WARNING_TICKS, 600]);
    expect([me.state.grounded, terrainOf(world).killRadius]).toEqual([false, 30]);
    run(CLOSING_TICKS + 200);
    expect([terrainOf(world).killRadius, events('respawn')[0].point.x]).toEqual([11, 0]);
  });

  test('takes longer under a crowd, and stays whole in training and in a Siege', () => {
    const scaleOf = (mode, fighters) => worldFor(content, parseSetup(content, { mode }), fighters).rules.crumbleScale;
    expect([scaleOf('stock', 2), scaleOf('timed', 10), scaleOf('training', 2), scaleOf('siege', 1)]).toEqual([
      1, 2, 0, 0,
    ]);
    const [slow, never] = [onTheRim(2), onTheRim(0)];
    for (const { run } of [slow, never]) run(1300);
    expect([slow, never].map(({ events }) => events('crumble').map(({ tick }) => tick))).toEqual([[1200], []]);
  });
});
