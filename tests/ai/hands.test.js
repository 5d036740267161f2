import { expect, test } from 'vitest';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { letFall } from '../../src/sim/hands/holdings.ts';
import { Button, RIGHT } from '../../src/sim/intent.ts';
import { recordOf } from '../support/blind.js';
import { content } from '../support/bout.js';
import { dropItem } from '../support/objects.js';

const ONLY = { weapon: 'sword', seconds: 1.2, metres: 1.3 };

test.each([
  ['guards', ONLY],
  ['grabs', ONLY],
  ['throws', { ...ONLY, seconds: 2, metres: 5 }],
])('a player who only %s loses to level 3', (pattern, tactic) => {
  expect(recordOf({ ...tactic, pattern }, 3, 1, 4).wins).toBe(0);
});

/** A level 3 bot, fighter 1, across the ring from a player who stands still. */
function botMatch(values = {}) {
  const match = createMatch(content, parseSetup(content, { level: '3', ...values }));
  const log = [];
  const run = (ticks, isDone = () => false) => {
    for (let tick = 0; tick < ticks && !isDone(); tick++) {
      advanceMatch(match);
      log.push(...match.world.events);
    }
  };
  run(181);
  return {
    ...match,
    bot: match.world.fighters[1],
    run,
    did: (kind) => log.filter((event) => event.kind === kind && event.attacker === 1),
  };
}

test.each(
  content.items.map(({ id, trigger, weapon }) => [id, weapon >= 0 ? 'pickUp' : trigger === 'bite' ? 'eat' : 'throw']),
)('a bot fetches the %s, and makes its %s', (id, kind) => {
  const { world, bot, run, did } = botMatch();
  Object.assign(world.fighters[0].position, { x: 0, z: 6.3 });
  Object.assign(bot, { percent: 40 }).position.z = -6;
  const item = world.objects[dropItem(world, id, { x: 0.8, y: 0.32, z: -3 })];
  const missile = content.weapons.length + item.spec;
  const isDone = () => did(kind).some((event) => event.missile === missile || item.keenness > 0);
  run(600, isDone);
  expect(isDone()).toBe(true);
});

test.each(['0', '1'])('a bot calls back a weapon that it has lost (in a headset: %s)', (vr) => {
  const { world, bot, run, did } = botMatch({ 'vr-bots': vr });
  const sword = bot.held[RIGHT];
  letFall(world, sword);
  run(120);
  expect([did('recall').length, bot.held[RIGHT]]).toEqual([1, sword]);
});

test('a bot grabs a guard, and throws it towards the edge', () => {
  const { world, intents, run, did } = botMatch({ level: '4' });
  intents[0].controls.buttons = Button.guard | Button.lockOn;
  run(1800, () => did('throw').some(({ target }) => target === 0));
  const [{ point }, { launch }] = [did('throw').at(-1), did('hit').at(-1)];
  expect(did('grab').length).toBeGreaterThan(0);
  const [x, z] = [point.x + launch.x / 8, point.z + launch.z / 8];
  expect([world.phase, Math.hypot(x, z) > Math.hypot(point.x, point.z)]).toEqual(['fight', true]);
});

test('a bot that falls against a net climbs it', () => {
  const { world, bot, run } = botMatch({ arena: 'cross' });
  Object.assign(bot, { grounded: false }).motor.jumpsLeft = 0;
  Object.assign(bot.position, { x: 6.6, y: -3.5, z: 13.5 });
  bot.readyTicks.fill(world.tick + 600);
  run(300, () => bot.grounded);
  expect([bot.grounded, bot.score.falls]).toEqual([true, 0]);
});
