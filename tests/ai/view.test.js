import { expect, test } from 'vitest';
import { median } from '../../src/sim/math/scalar.ts';
import { bout } from '../support/bout.js';
import { blowsInView } from '../support/view.js';

const blowsOf = (level, rival = 'sword') =>
  blowsInView({ foe: 'warden', rival, level: `${level}`, stocks: '9', seed: '1' }, 1.25, 1.5);

test.each(['sword', 'axe', 'hammer'])('a headset sees at least 80% of the wind-ups of a bot with the %s', (weapon) => {
  const blows = blowsOf(3, weapon);
  expect(blows.length).toBeGreaterThan(20);
  expect(blows.filter(({ seen }) => seen).length).toBeGreaterThanOrEqual(0.8 * blows.length);
});

test.each([
  ['a headset', 1.1, true, 0],
  ['a screen', 0.85, false, 0],
  ['a headset, at an edge,', 0.85, true, 99],
])('a heavy that is begun chest to chest with %s is wound up from %d m', (_, metres, vr, z) => {
  const game = bout({ fighters: [{ at: [0, 0, z + 0.85] }, { at: [0, 0, z], yaw: Math.PI }] });
  if (vr) game.foe.track({});
  game.run(5);
  game.me.tap('heavy');
  game.run(18);
  expect(game.me.state.position.z - game.foe.state.position.z).toBeCloseTo(metres, 1);
});

test.each([
  [1, 0.55, 0.75],
  [5, 0.3, 0.55],
])('level %i winds up against a headset for at least %d s, and seldom much longer', (level, least, usual) => {
  const seconds = blowsOf(level).map(({ windUpTicks }) => windUpTicks / 60);
  expect(Math.min(...seconds)).toBeGreaterThanOrEqual(least);
  expect(median(seconds)).toBeLessThanOrEqual(usual);
});
