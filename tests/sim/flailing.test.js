import { describe, expect, test } from 'vitest';
import { arm, ease, pitch } from '../browser/rig/motion.js';
import { bout, FACE_TO_FACE, WEAPONS } from '../support/bout.js';
import { damageOver10Seconds, deliberate, flails, HELD_IN_THE_BODY, WINDMILLS } from '../support/flailing.js';

describe.each(WEAPONS)('over 10 s with the $id', (weapon) => {
  const timed = damageOver10Seconds(weapon, deliberate);
  const asGoodAsHalf = (motions) =>
    motions.filter(({ at }) => damageOver10Seconds(weapon, at) >= timed / 2).map(({ name }) => name);

  test('a deliberate heavy each second deals over 140%, though it goes stale', () =>
    expect(timed).toBeGreaterThan(140));

  test.each([4, 5, 6])('flailing at %i strokes a second deals less than half of that', (rate) => {
    expect(asGoodAsHalf(flails(rate, { seed: rate }))).toEqual([]);
  });

  test('so does windmilling', () => expect(asGoodAsHalf(WINDMILLS)).toEqual([]));

  test('a blade held in the body deals nothing', () => {
    expect(HELD_IN_THE_BODY.map(({ at }) => damageOver10Seconds(weapon, at))).toEqual([0, 0]);
  });
});

test('a flurry has three good strokes, and a pause starts a new one', () => {
  const { me, run } = bout({ fighters: [FACE_TO_FACE[0]] });
  const powers = [];
  const cut = () =>
    run(36, (tick) => {
      me.track({ right: arm(pitch(0.6 - 0.7 * (ease(tick, 0, 10) - ease(tick, 10, 36)))) });
      if (tick === 9) powers.push(me.pose().held[1].power);
    });
  for (let stroke = 0; stroke < 4; stroke++) cut();
  run(40);
  cut();
  expect(powers.map((power) => power / powers[0])).toEqual([1, 1, 1, expect.closeTo(0.25, 1), 1]);
});
