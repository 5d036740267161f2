import { expect, test } from 'vitest';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { content } from '../support/bout.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** A whole match of a bot that fights through poses, fighter 0, against one that fights by buttons. */
function watch(values) {
  const match = createMatch(content, {
    ...parseSetup(content, { 'vr-bots': '1', level: '4', ...values }),
    spectate: true,
  });
  const seen = { match, events: [], fastest: 0, farthest: 0, buttons: 0 };
  const { tracking, controls } = match.intents[0];
  let before;
  while (match.world.phase !== 'over' && match.world.tick < 36_000) {
    advanceMatch(match);
    seen.events.push(...match.world.events);
    seen.buttons |= controls.buttons;
    for (const [side, { position }] of tracking.grips.entries()) {
      seen.farthest = Math.max(seen.farthest, apart(position, tracking.head.position));
      if (before) seen.fastest = Math.max(seen.fastest, 60 * apart(position, before[side]));
    }
    before = tracking.grips.map(({ position }) => ({ ...position }));
  }
  return seen;
}

const duel = watch({ stocks: '5' });

test('the sparring bot keeps to the reach and speeds of recorded swordplay', () => {
  expect(duel.farthest).toBeLessThanOrEqual(0.89);
  expect(duel.fastest).toBeGreaterThan(2.8);
  expect(duel.fastest).toBeLessThanOrEqual(4.1);
});

test('it presses only what a headset has, and both bots react in 250 ms whatever their level', () => {
  expect(
    duel.buttons & (Button.light | Button.heavy | Button.guard | Button.lockOn | Button.strafe | Button.sprint),
  ).toBe(0);
  expect(duel.buttons & (Button.jump | Button.primary)).toBe(Button.jump | Button.primary);
  expect(duel.match.players.map(({ bot }) => bot.character.temperament.reactionTicks)).toEqual([15, 15]);
  expect(duel.match.world.fighters.map(({ intent }) => intent.vr)).toEqual([true, false]);
});

test('its poses are judged as lights, all three heavies, blocks and parries', () => {
  const made = duel.events.filter(({ kind, attacker }) => kind === 'heavy' && attacker === 0);
  const landed = duel.events.filter(({ kind, attacker }) => kind === 'hit' && attacker === 0);
  const answered = duel.events.filter(({ target }) => target === 0).map(({ kind }) => kind);
  expect(new Set(made.map(({ arc }) => arc))).toEqual(new Set(['horizontal', 'vertical', 'thrust']));
  expect(new Set(landed.map(({ heavy }) => heavy))).toEqual(new Set([true, false]));
  expect(answered).toEqual(expect.arrayContaining(['block', 'parry']));
});

test.each(['hammer', 'spear', 'axe', 'daggers'])('it lands blows with the %s too', (weapon) => {
  const { events } = watch({ weapon, stocks: '2' });
  expect(events.filter(({ kind, attacker }) => kind === 'hit' && attacker === 0).length).toBeGreaterThan(3);
});

test('it finds and attacks a player who stands still, even from behind its back', () => {
  const match = createMatch(content, parseSetup(content, { 'vr-bots': '1' }));
  const [player, bot] = match.world.fighters;
  while (match.world.phase === 'countdown') advanceMatch(match);
  expect(Math.abs(bot.yaw)).toBeCloseTo(Math.PI);
  player.position.z = -5.5;
  for (let tick = 0; tick < 900; tick++) advanceMatch(match);
  expect(bot.score.damageDealt).toBeGreaterThan(0);
});
