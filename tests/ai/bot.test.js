import { expect, test } from 'vitest';
import { createBot, think } from '../../src/ai/bot.ts';
import { plainCharacter } from '../../src/ai/character.ts';
import { isCrossing } from '../../src/ai/navigation/crossing.ts';
import { plan } from '../../src/ai/navigation/planning.ts';
import { MAX_CORNERS } from '../../src/ai/navigation/route.ts';
import { advanceMatch, botPlayer, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { simulateMatch } from '../../src/match/simulate.ts';
import { launch } from '../../src/sim/combat/knockback.ts';
import { bout, box, content, contentWithArena, FLOOR, WEAPONS } from '../support/bout.js';

const KNIGHT = content.temperaments[2];

/** The second fighter is a bot. */
function againstBot({ temperament = {}, seed = 1, ...options }) {
  const game = bout(options);
  const bot = createBot(game.world, 1, plainCharacter({ ...KNIGHT, ...temperament }), seed);
  const run = (ticks, before) =>
    game.run(ticks, (tick) => {
      before?.(tick);
      think([game.me.intent, game.foe.intent], [bot], game.world);
    });
  return { ...game, bot, run };
}

const seeds = (length) => Array.from({ length }, (_, at) => at + 1);

const APART = [{ at: [0, 0, 0] }, { at: [0, 0, -9], yaw: Math.PI }];

test('a bot walks up to an opponent and attacks, always after a wind-up of at least 18 ticks', () => {
  const { run, events } = againstBot({ fighters: APART });
  run(600);
  expect(events('hit').length).toBeGreaterThan(2);
  expect(events('hit')[0].tick - events('windUp', 'cast')[0].tick).toBeGreaterThanOrEqual(18);
});

test.each(WEAPONS)('with the $id it keeps its distance, so that nearly every blow lands with the edge', ({ id }) => {
  const { me, run, events } = againstBot({ fighters: [APART[0], { ...APART[1], weapon: id }] });
  run(2400, () => {
    me.state.percent = 60;
  });
  const clean = events('hit').filter(({ glancing }) => !glancing);
  expect(clean.length).toBeGreaterThan(0.75 * events('swing').length);
  expect(clean.some(({ heavy }) => heavy)).toBe(true);
});

test('what it sees reaches it only after its reaction time', () => {
  const { me, bot, run } = againstBot({ fighters: APART });
  run(40);
  me.state.position.x = 3;
  run(KNIGHT.reactionTicks);
  expect(bot.mind.foe.position.x).toBe(0);
  run(1);
  expect(bot.mind.foe.position.x).toBe(3);
});

test('it answers the attack of someone who cannot be hurt', () => {
  const fighters = [APART[0], { at: [0, 0, -1.5], yaw: Math.PI }];
  const { me, bot, run } = againstBot({ fighters, temperament: { aggression: 0 } });
  me.state.invulnerableTicks = 200;
  run(30);
  expect([bot.mind.foe.doing, bot.mind.answered]).toEqual(['shielded', 0]);
  me.tap('heavy');
  run(30);
  expect(bot.mind.answered).toBeGreaterThan(0);
});

test('it makes up its mind once about each throw', () => {
  const fighters = [
    { ...APART[0], fighter: 'fletch', weapon: 'spear' },
    { at: [0, 0, -12], yaw: Math.PI },
  ];
  const { me, foe, bot, run, events } = againstBot({ fighters });
  const answered = new Set();
  const watch = () => {
    Object.assign(foe.state.position, { x: 0, z: -12 });
    foe.state.invulnerableTicks = 2;
    foe.state.readyTicks.fill(9999);
    answered.add(bot.mind.answered);
  };
  const counts = [1, 2].map(() => {
    run(40, watch);
    me.state.readyTicks.fill(0);
    me.tap('primary');
    run(80, watch);
    return [events('cast').length, answered.size - 1];
  });
  expect(counts).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test('a link that it left for a vehicle is no part of the route that it plans there', () => {
  const { me, bot, run } = againstBot({ fighters: APART });
  run(1);
  Object.assign(bot.mind.route, { crossingTicks: 5, aloft: true });
  plan(bot, me.state.position);
  bot.mind.route.next = MAX_CORNERS;
  expect(isCrossing(bot)).toBe(false);
});

test('it knows nothing of someone behind a wall', () => {
  const using = contentWithArena(FLOOR, box([0, 5, -4], [190, 10, 1]));
  const { bot, run } = againstBot({ fighters: APART, using });
  run(120);
  expect(bot.aware).toBe(false);
});

test.each([
  ['block', { guardChance: 1, parryChance: 0 }],
  ['parry', { guardChance: 0, parryChance: 1 }],
])('one that is sure to %s a heavy does', (result, skill) => {
  const fighters = [{ at: [0, 0, 0] }, { at: [0, 0, -1.2], yaw: Math.PI }];
  const { me, foe, run, results } = againstBot({ fighters, temperament: { ...skill, aggression: 0, punishChance: 0 } });
  run(36, (tick) => {
    tick === 0 ? me.hold('heavy') : me.release('heavy');
    Object.assign(foe.state.position, { x: 0, z: -1.2 });
  });
  expect(results()).toEqual([result]);
});

test.each([0, 1, 2, 3, 4, 5])('it gets back from 4 m off the stage, on side %i', (side) => {
  const [x, z] = [Math.sin(side), Math.cos(side)];
  const { foe, run, events } = againstBot({ using: content, fighters: [{ at: [0, 0, 0] }, { at: [6 * x, 0, 6 * z] }] });
  launch(foe.state, { x: 40 * x, y: 10, z: 40 * z });
  let farthest = 0;
  run(200, () => {
    farthest = Math.max(farthest, Math.hypot(foe.state.position.x, foe.state.position.z));
  });
  expect(farthest).toBeGreaterThan(10.8);
  expect([events('ko'), events('land').length > 0]).toEqual([[], true]);
});

test.each(WEAPONS)('bot matches with the $id end, with knockouts that were earned', ({ id }) => {
  const reports = seeds(12).map((seed) =>
    simulateMatch(content, parseSetup(content, { level: '3', weapon: id, seed: `${seed}` })),
  );
  const percents = reports.flatMap(({ kos }) => kos.map(({ percent }) => percent)).sort((a, b) => a - b);
  expect(reports.filter(({ winner, ticks }) => winner === null || ticks > 6 * 3600)).toEqual([]);
  expect(percents[percents.length >> 1]).toBeGreaterThanOrEqual(80);
  expect(percents[percents.length >> 1]).toBeLessThanOrEqual(160);
});

test.each([
  [1, 3],
  [3, 5],
])('level %i loses most matches to level %i', (weak, strong) => {
  const winners = seeds(21).map((seed) => {
    const match = createMatch(content, {
      ...parseSetup(content, { level: `${weak}`, stocks: '2', seed: `${seed}` }),
      spectate: true,
    });
    match.players[1] = botPlayer(match.world, 1, content.temperaments[strong - 1], seed);
    while (match.world.phase !== 'over') advanceMatch(match);
    return match.world.winner;
  });
  expect(winners.filter((team) => team === 1).length).toBeGreaterThanOrEqual(15);
});
