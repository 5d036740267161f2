import { describe, expect, test } from 'vitest';
import { createBot, think } from '../../src/ai/bot.ts';
import { plainCharacter } from '../../src/ai/character.ts';
import { expectedLineOf, ticksUntilBlow } from '../../src/ai/senses/study.ts';
import { LINES } from '../../src/sim/specs.ts';
import { playBlind, recordOf } from '../support/blind.js';
import { bout, content } from '../support/bout.js';
import { playReader } from '../support/reader.js';
import { CHOP, CIRCLING_CHOP, HEAD_SWEEP, perform, SHORT_STAB, STILL_HANDS } from '../support/tactics.js';

/** The second fighter is a bot. With `pinned`, both are kept where they start, unhurt and fresh. */
function against(level, { metres = 1.25, pinned = true, seed = 1, ...changes } = {}) {
  const game = bout({ fighters: [{ at: [0, 0, 0] }, { at: [0, 0, -metres], yaw: Math.PI }] });
  const bot = createBot(game.world, 1, plainCharacter({ ...content.temperaments[level - 1], ...changes }), seed);
  game.foe.state.readyTicks.fill(99_999);
  const run = (ticks, before) =>
    game.run(ticks, (tick) => {
      before?.(tick);
      for (const { state, id } of pinned ? game.puppets : []) {
        Object.assign(state, { percent: 0, stamina: 100 });
        Object.assign(state.position, { x: 0, z: -metres * id });
      }
      think([game.me.intent, game.foe.intent], [bot], game.world);
    });
  const byBot = (...kinds) => game.events(...kinds).filter(({ attacker }) => attacker === 1);
  return { ...game, bot, run, byBot };
}

/** As in a duel, it may not grab, and has to answer a guard with its blade. */
function fencing(level) {
  const game = against(level);
  game.world.mode = { ...game.world.mode, bans: ['hand'] };
  return game;
}

describe('learning', () => {
  const PASSIVE = { aggression: 0, punishChance: 0, dodgeChance: 0 };
  const sweep = ({ me, run }, ticks) =>
    run(ticks, (tick) => perform(me.intent, HEAD_SWEEP, 0, Math.max(0, tick + 54 - ticks) / 60));
  function afterSweeps(level, count, changes) {
    const game = against(level, { ...PASSIVE, ...changes });
    sweep(game, 90);
    for (let made = 1; made < count; made++) sweep(game, 70);
    return game;
  }

  test('level 5 has the line after two blows, and the beat for the third repeat', () => {
    expect(afterSweeps(5, 2).bot.mind.habits.lines.evidence).toBeGreaterThan(1 / content.temperaments[4].learning);
    expect(ticksUntilBlow(afterSweeps(5, 2).bot)).toBeLessThan(0);
    const { bot } = afterSweeps(5, 3);
    expect([expectedLineOf(bot), ticksUntilBlow(bot) > 0]).toEqual(['right', true]);
  });

  test('a quick chop is learnt as a chop, though it sets off level', () => {
    const { me, run, bot } = against(5, PASSIVE);
    run(300, (tick) => perform(me.intent, { ...CHOP, strokeSeconds: 0.15 }, 0, Math.max(0, (tick % 100) - 40) / 60));
    expect(LINES[bot.mind.habits.lines.next]).toBe('high');
  });

  test('level 1 expects nothing after ten', () => {
    expect(ticksUntilBlow(afterSweeps(1, 10).bot)).toBeLessThan(0);
  });

  test('a blow on the beat is parried, and one that breaks it is not', () => {
    const outcomes = [70, 90].map((ticks) => {
      const game = afterSweeps(5, 5, { parryChance: 1 });
      const before = game.results().length;
      sweep(game, ticks);
      return game.results()[before];
    });
    expect(outcomes.map((kind) => kind === 'parry')).toEqual([true, false]);
  });
});

test('against a standing guard a bot cuts low, and against a crouching one it chops', () => {
  const [standing, crouching] = [false, true].map((crouches) => {
    const { me, run, byBot } = fencing(5);
    me.hold('guard');
    if (crouches) me.hold('crouch');
    run(2400);
    return byBot('hit').map(({ line }) => line);
  });
  expect(standing.filter((line) => line === 'low').length).toBeGreaterThan(8);
  expect(crouching.filter((line) => line === 'high').length).toBeGreaterThan(4);
});

test.each([
  [2, false],
  [5, true],
])('whether level %i feints and bashes at a guard is %s', (level, does) => {
  const { me, foe, world, run, byBot } = fencing(level);
  const moves = new Set();
  me.hold('guard');
  run(3600, () => moves.add(world.content.moves[foe.state.action.move]?.id));
  expect([byBot('feint').length > 0, moves.has('bash')]).toEqual([does, does]);
});

test('it steps out of a heavy, and strikes into the recovery', () => {
  const { me, run, events } = against(5, { metres: 1.9, pinned: false, evadeChance: 1, aggression: 0, guardChance: 0 });
  me.hold('lockOn');
  run(90, (tick) => (tick === 0 ? me.hold('heavy') : me.release('heavy')));
  expect(events('hit', 'block', 'parry', 'evade').map(({ kind, attacker }) => `${kind} by ${attacker}`)[0]).toBe(
    'hit by 1',
  );
});

test('hands held still stop at most half of a level 5 bot’s blows', () => {
  const blows = [];
  playBlind(STILL_HANDS, { foe: 'warden', level: '5', stocks: '9', seed: '1' }, 1.5, ({ events }) =>
    blows.push(...events.filter(({ kind, target }) => target === 0 && (kind === 'hit' || kind === 'block'))),
  );
  expect(blows.length).toBeGreaterThanOrEqual(20);
  expect(blows.filter(({ kind }) => kind === 'block').length).toBeLessThanOrEqual(blows.length / 2);
});

test.each([
  ['sweep', 5, 0, 2, HEAD_SWEEP],
  ['chop', 5, 0, 2, CHOP],
  ['sweep', 1, 6, 8, HEAD_SWEEP],
])('of 8 duels, one repeated %s wins against level %i from %i to %i', (_, level, least, most, tactic) => {
  const { wins } = recordOf(tactic, level, 1, 8);
  expect(wins).toBeGreaterThanOrEqual(least);
  expect(wins).toBeLessThanOrEqual(most);
});

test.each(['high heavies', 'lights'])(
  'a newcomer on a screen wins most duels against level 1 with %s alone',
  (pattern) => {
    const tactic = { weapon: 'sword', pattern, seconds: 1, metres: 1.8, mode: 'duel' };
    expect(recordOf(tactic, 1, 1, 20).wins).toBeGreaterThan(10);
    expect(recordOf(tactic, 5, 1, 10).wins).toBeLessThanOrEqual(2);
  },
);

test.each([-1, 1])('circling with the stick at %i and chopping seldom wins a duel against level 5', (circles) => {
  expect(recordOf({ ...CIRCLING_CHOP, circles }, 5, 1, 30).wins).toBeLessThanOrEqual(6);
});

test('a flurry of heavies in two lines seldom wins against level 5, which waits for a parry', () => {
  const flurry = { ...CHOP, weapon: 'axe', paths: ['backhand', 'chop'], rise: 0.1, stance: 'down' };
  expect(recordOf({ ...flurry, strokeSeconds: 0.15, seconds: 0.6, metres: 0.95 }, 5, 1, 10).wins).toBeLessThanOrEqual(
    2,
  );
});

test.each([
  ['chops while it runs round', { paths: ['chop'], rise: -0.25, stance: 'down', metres: 1.75, circles: -1 }],
  ['goes high and low off the beat', { paths: ['stab', 'rising'], rise: -0.1, slackSeconds: 0.2, metres: 1.35 }],
])('a spear that %s loses most matches to level 5', (_, motion) => {
  const tactic = { ...CHOP, weapon: 'spear', strokeSeconds: 0.2, seconds: 1.2, ...motion };
  expect(recordOf(tactic, 5, 1, 8).wins).toBeLessThanOrEqual(3);
});

test('a quick dagger chop from close in loses most matches to level 5', () => {
  const tactic = { ...CHOP, weapon: 'daggers', stance: 'down', strokeSeconds: 0.15, seconds: 0.6, metres: 0.8 };
  expect(recordOf(tactic, 5, 1, 16).wins).toBeLessThan(8);
});

test('a bash that gets round its guard does not make it crouch under the next cut', () => {
  const { me, foe, run, events } = against(5, { metres: 0.85, aggression: 0, punishChance: 0, dodgeChance: 0 });
  const tactic = { ...CHOP, paths: ['off hand', 'diagonal'], strokeSeconds: 0.2 };
  let crouchedTicks = 0;
  run(1080, (tick) => {
    perform(me.intent, tactic, Math.floor(tick / 90), (tick % 90) / 60);
    crouchedTicks += Number(foe.state.motor.crouched);
  });
  expect(events('hit').length).toBeGreaterThan(1);
  expect(crouchedTicks).toBe(0);
});

test.each([
  [2, false],
  [3, true],
])('whether level %i grabs a headset that hides behind its hands is %s', (level, does) => {
  const { me, run, byBot } = against(level);
  run(5400, () => perform(me.intent, STILL_HANDS, 0, 0));
  expect(byBot('grab').length > 0).toBe(does);
});

test('a short stab gains nothing from a false Reach', () => {
  const [honest, shortened] = [1, 0.7].map((reach) => recordOf({ ...SHORT_STAB, reach }, 3, 1, 3));
  expect(shortened.wins).toBeLessThanOrEqual(honest.wins);
  expect(shortened.damageFraction).toBeLessThan(honest.damageFraction + 0.08);
});

test('a player who reads the fight beats level 4 by parrying, and loses without', () => {
  const [parrying, blocking] = [true, false].map(
    (parries) => [1, 2, 3, 4].filter((seed) => playReader(4, seed, parries).winner === 0).length,
  );
  expect(parrying).toBeGreaterThanOrEqual(3);
  expect(blocking).toBeLessThanOrEqual(1);
});
