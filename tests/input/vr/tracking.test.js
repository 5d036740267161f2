// What comes of a swing, through all that a real headset does to its poses.
import { expect, test } from 'vitest';
import { RIGHT } from '../../../src/sim/intent.ts';
import { frontOf } from '../../../src/sim/math/quat.ts';
import { ease, pitch, straightArm } from '../../browser/rig/motion.js';
import { bout, degrees, FACE_TO_FACE } from '../../support/bout.js';
import { ESTIMATES, quest } from '../../support/quest.js';

/** The sword is raised from the front, held behind the head, and brought down from 1.2 s on. */
const chop = (t) => ({ right: straightArm(pitch(0.3 + 2 * ease(t, 0.1, 0.6) - 3 * ease(t, 1.2, 1.55))) });
const stab = (t) => ({ right: [0.1, 1.25, 0.05 - 0.7 * ease(t, 1.2, 1.45), ...pitch(Math.PI / 4)] });

function blowsOf(motion, options, weapon = 'sword') {
  const game = bout({ fighters: [{ ...FACE_TO_FACE[0], weapon }, FACE_TO_FACE[1]] });
  quest(options).perform(game, 2.2, motion);
  return game.events('hit').map(({ heavy, arc }) => `${heavy ? 'heavy' : 'light'} ${arc}`);
}

const between = (from, to) => (hand, seconds) => hand === 'right' && seconds >= from && seconds < to;
const RATES = [72, 80, 90, 120, 144];

test.each(RATES)('at %s Hz, a chop from behind the head is a heavy', (hz) => {
  expect(blowsOf(chop, { hz })).toEqual(['heavy vertical']);
});

test.each(RATES)('at %s Hz, so is one that was held there for longer than the estimates last', (hz) => {
  const game = bout({ fighters: [FACE_TO_FACE[0], { ...FACE_TO_FACE[1], at: [0, 0, -1] }] });
  quest({ hz }).perform(game, 4.5, (t) => chop(t < 1 ? t : Math.max(1, t - 2)));
  expect(game.events('hit')).toMatchObject([{ heavy: true, arc: 'vertical' }]);
});

test.each(Object.keys(ESTIMATES))('%s estimates, of one frame or of many, leave a heavy a heavy', (kind) => {
  for (const hz of RATES) {
    for (let found = 0.9; found < 1.3; found += 0.02) {
      for (const seconds of [0.015, 0.3, 0.6]) {
        const report = ESTIMATES[kind](between(found - seconds, found));
        expect(blowsOf(chop, { hz, report }), `${hz} Hz, ${seconds} s until ${found}`).toEqual(['heavy vertical']);
      }
    }
  }
});

test('a wind-up survives a gap with no pose at all, and a hand that is gone for long loses it', () => {
  const missing = (from, to) => (hand, _head, pose, seconds) =>
    between(from, to)(hand, seconds) ? null : { pose, estimated: false };
  expect(blowsOf(chop, { report: missing(0.7, 1.2) })).toEqual(['heavy vertical']);

  const game = bout();
  quest({ report: missing(1, 9) }).perform(game, 4.5, () => chop(1));
  expect(game.me.state.hands[RIGHT].windUpTicks).toBe(0);
});

test.each(RATES)('at %s Hz, the leap of a hand that is found again is no strike, however far it is', (hz) => {
  for (let metres = 0.05; metres < 0.9; metres += 0.05) {
    for (const hiddenSeconds of [0.02, 0.5, 2]) {
      const game = bout({ fighters: FACE_TO_FACE });
      const report = ESTIMATES.frozen(between(2.5 - hiddenSeconds, 2.5));
      const lunge = (t) => ({ right: [0.1, 1.3, 0.1 - (t > 2.501 - hiddenSeconds ? metres : 0), ...pitch(0.4)] });
      quest({ hz, report }).perform(game, 3, lunge);
      expect(game.events('swing', 'hit')).toEqual([]);
    }
  }
});

test.each(['sword', 'spear'])('a stab with the %s that is held out of sight for long is still a heavy', (weapon) => {
  for (const metres of [0.8, 1, 1.2]) {
    for (const held of [0.3, 1.1, 1.5, 2.5]) {
      const game = bout({
        fighters: [
          { ...FACE_TO_FACE[0], weapon },
          { ...FACE_TO_FACE[1], at: [0, 0, -metres] },
        ],
      });
      const z = (t) => -0.2 + 0.45 * ease(t, 0.1, 0.6) - 0.8 * ease(t, 0.6 + held, 0.9 + held);
      quest().perform(game, held + 1.6, (t) => ({ right: [0.2, 1.25, z(t), ...pitch(Math.PI / 4)] }));
      expect(game.events('hit'), `${metres} m, ${held} s`).toMatchObject([{ heavy: true, arc: 'thrust' }]);
    }
  }
});

test.each([1.25, 1.3, 1.35])('a chop that loses 50 ms of its poses at %s s is still a heavy', (from) => {
  const isHidden = between(from, from + 0.05);
  const missing = (hand, _head, pose, seconds) => (isHidden(hand, seconds) ? null : { pose, estimated: false });
  for (const report of [missing, ESTIMATES.frozen(isHidden)])
    expect(blowsOf(chop, { report })).toEqual(['heavy vertical']);
});

test.each(RATES)('at %s Hz, an estimate that coasts on does not make a jab a heavy', (hz) => {
  const jab = (t) => ({ right: [0.1, 1.25, 0.05 - 0.2 * ease(t, 1.2, 1.3), ...pitch(Math.PI / 4)] });
  const report = (hand, _head, [x, y, z, ...rotation], seconds) => {
    const estimated = between(1.25, 1.5)(hand, seconds);
    return { pose: [x, y, estimated ? -0.05 - 3 * (seconds - 1.25) : z, ...rotation], estimated };
  };
  expect(blowsOf(jab, { hz, report })).toEqual([]);
});

test.each([4, 8, 12, 18])('a drifted estimate that is eased back over %s frames is no strike', (frames) => {
  for (const metres of [0.2, 0.3, 0.5, 0.7]) {
    const report = (hand, _head, [x, y, z, ...rotation], seconds) => {
      const part = (from, length) => Math.min(1, Math.max(0, (seconds - from) / length));
      const drift = hand === 'right' ? metres * (part(0.5, 0.9) - part(1.5, frames / 90)) : 0;
      return { pose: [x, y, z + drift, ...rotation], estimated: between(0.5, 1.5)(hand, seconds) };
    };
    expect(blowsOf(() => ({ right: [0.1, 1.3, -0.5, ...pitch(0.7)] }), { hz: 90, report })).toEqual([]);
  }
});

test('a leap adds nothing to a stroke that is under way', () => {
  const jab = (t) => ({ right: [0.1, 1.3, 0.1 - 0.3 * ease(t, 1.2, 1.4), ...pitch(0.4)] });
  const report = (hand, _head, [x, y, z, ...rotation], seconds) => ({
    pose: [x, y, z - (hand === 'right' && seconds > 1.3 ? 0.25 : 0), ...rotation],
    estimated: between(1, 1.3)(hand, seconds),
  });
  const game = bout();
  quest({ report }).perform(game, 2, jab);
  expect(game.events('heavy')).toEqual([]);
  expect(game.me.state.hands[RIGHT].stroke.travelMetres).toBeLessThan(0.32);
});

test.each(['sword', 'spear', 'axe', 'hammer'])(
  'a stab with a straight wrist is a heavy thrust with the %s',
  (weapon) => {
    for (const rightAngle of [-25, 0, 10, 20]) {
      const game = bout({ fighters: [{ at: [0, 0, 0], weapon }] });
      quest({ settings: { rightAngle } }).perform(game, 2.2, stab);
      expect(
        game.events('heavy').map(({ arc }) => arc),
        `at ${rightAngle}°`,
      ).toEqual(['thrust']);
    }
  },
);

test('a weapon lies lower than the grip, a shield does not, and each hand has its own setting', () => {
  const slopes = (settings) => {
    const { input, perform } = quest({ settings });
    perform(bout(), 0.1, () => ({ left: [-0.2, 1.3, -0.4, ...pitch(Math.PI / 4)], ...stab(0) }));
    return input.grips.map(({ rotation }) => Math.round(degrees(Math.asin(frontOf({}, rotation).y))));
  };
  expect([slopes({}), slopes({ leftAngle: 10, rightAngle: -15 })]).toEqual([
    [45, 25],
    [55, 10],
  ]);
});
