import { expect, test } from 'vitest';
import { logComponents } from '../../src/cli/component-log.ts';
import { saveMatch } from '../../src/match/match.ts';
import { readMind } from '../../src/match/minds/reading.ts';
import { hordeOf, siege } from '../support/siege.js';

function besieged(before) {
  const game = siege({ using: hordeOf(), horde: 5 });
  game.run(400, () => {
    game.pin();
    before?.(game.match);
  });
  return game;
}

test("reading a bot's mind gives its memory, permit, morale and weights, and changes nothing", () => {
  const { match } = besieged();
  const saved = saveMatch(match);
  const readings = match.players.slice(1).map(({ bot }) => readMind(bot, [{ name: 'You' }]));
  expect(saveMatch(match)).toEqual(saved);
  expect(readings.filter((rows) => rows[2].text === 'Holds a permit')).toHaveLength(2);
  const waiting = readings.find((rows) => rows[2].text.startsWith('Has waited'));
  expect(waiting[1].text).toMatch(/^Sees You/);
  expect(waiting[3]).toMatchObject({ text: expect.stringMatching(/^Morale 0\.\d\d/), fraction: expect.any(Number) });
  expect(waiting.find(({ text }) => text.startsWith('flank')).fraction).toBeGreaterThan(0.5);
});

test('a log has a line for each change in its components, and refuses a wrong one with the choices', () => {
  const lines = [];
  besieged(logComponents('--log', ['status', 'mind.permit.held'], (line) => lines.push(line)));
  const own = lines.filter(({ id }) => id === 0);
  expect(own.slice(0, 3).map(({ status }) => status)).toEqual(['free', 'hitstun', 'free']);
  expect(lines.some((line) => line['mind.permit.held'] === true)).toBe(true);
  expect(() => logComponents('--log', ['mind.moral'])).toThrow(/--log cannot be "mind.moral".*choose from .*morale/);
  expect(() => logComponents('--log', ['percent.x'])).toThrow('percent has no parts');
});
