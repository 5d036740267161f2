import { expect, test } from 'vitest';
import { readBash } from '../../../src/features/dojo/coach/bash-reading.ts';
import { Coach } from '../../../src/features/dojo/coach/coach.ts';
import { explain } from '../../../src/features/dojo/coach/explanation.ts';
import { readStroke } from '../../../src/features/dojo/coach/stroke-reading.ts';
import { RIGHT } from '../../../src/sim/intent.ts';
import { between, chance } from '../../../src/sim/math/random.ts';
import { arm, ease, multiply, pitch, roll } from '../../browser/rig/motion.js';
import { bout, box, contentWithArena, FACE_TO_FACE, FLOOR, WEAPONS } from '../../support/bout.js';
import { randomStroke } from '../../support/random-strokes.js';

/** A player in VR with a coach, alone or before a dummy that stays where it is. */
function coached({ dummy = false, weapon = 'sword', reach = 1, using } = {}) {
  const game = bout({ using, fighters: [{ at: [0, 0, 0], weapon }, ...(dummy ? [FACE_TO_FACE[1]] : [])] });
  const attempts = [];
  const coach = new Coach({ onAttempt: (attempt) => attempts.push(attempt), onPath: () => {} });
  const perform = (seconds, at) => {
    for (let tick = 0; tick < seconds * 60; tick++) {
      game.me.track({ right: at(tick / 60) });
      game.me.intent.tracking.reach = reach;
      if (dummy) Object.assign(game.foe.state.position, { x: 0, y: 0, z: -1.1 });
      game.run(1);
      coach.observe(game.world, game.me.state);
    }
  };
  return { ...game, attempts, perform };
}

const chop =
  (from, radians, seconds, wait = 1) =>
  (t) =>
    arm(pitch(from - radians * ease(t, wait, wait + seconds)));
const FULL_CHOP = chop(2.3, 3, 0.35);
const LOST = [0, 0, 0, 0, 0, 0, 0];

test.each([
  ['a wound-up chop', FULL_CHOP, 'heavy', []],
  ['a flick of the wrist', (t) => [0.05, 1.3, -0.5, ...FULL_CHOP(t).slice(3)], 'none', ['wrist']],
  ['a lazy swing', chop(2.3, 2.5, 1.8, 0.2), 'none', ['slow']],
  ['a poke', (t) => [0.1, 1.3, -0.3 - 0.15 * ease(t, 1, 1.15), 0, 0, 0, 1], 'none', ['short']],
  ['a short jab', (t) => [0.1, 1.3, -0.35 * ease(t, 1, 1.18), 0, 0, 0, 1], 'light', ['short']],
  ['a blade carried across', (t) => [0.3 - 0.55 * ease(t, 1, 1.25), 1.3, -0.5, ...pitch(1.5)], 'light', ['narrow']],
  ['an unhurried chop', chop(2.3, 3, 1.25, 0.5), 'light', ['slow']],
  ['a wide swing from the front', chop(0.8, 2.2, 0.3), 'light', ['unwound']],
  ['a chop that is lost as it sets off', (t) => (t > 1.07 ? LOST : FULL_CHOP(t)), 'none', ['trackingLost']],
  ['a chop that is lost halfway', (t) => (t > 1.11 ? LOST : FULL_CHOP(t)), 'light', ['trackingLost']],
])('%s is explained', (_, at, outcome, faults) => {
  const { perform, attempts } = coached();
  perform(2.4, at);
  expect(attempts.map(explain)).toMatchObject([{ outcome, faults }]);
});

test.each([0.15, 0.25, 0.296, 0.5])('a jump of %s m in the tracking is called one, with no figures', (metres) => {
  for (const ticks of [1, 100]) {
    const { perform, attempts } = coached();
    perform(2, (t) => [0.2, 1.3, -0.2 - (t > 1 && t < 1 + (ticks + 0.5) / 60 ? metres : 0), ...pitch(1)]);
    expect(attempts.map(readStroke)).toMatchObject([{ title: 'No strike', why: 'Tracking jumped', gauges: [] }]);
  }
});

test.each([
  ['no stamina at all', (state) => Object.assign(state, { stamina: 0, staminaRestTicks: 99 }), 'none', 'winded'],
  ['stamina for a light', (state) => Object.assign(state, { stamina: 12, staminaRestTicks: 99 }), 'light', 'winded'],
  ['a spent weapon', (state) => Object.assign(state.hands[RIGHT], { cooldownTicks: 99 }), 'none', 'spent'],
  ['a stagger', (state) => Object.assign(state, { status: 'stagger', statusTicks: 99 }), 'none', 'ghostly'],
])('a full chop with %s is explained', (_, hinder, outcome, fault) => {
  const { perform, attempts, me } = coached();
  perform(0.9, FULL_CHOP);
  hinder(me.state);
  perform(1, (t) => FULL_CHOP(t + 0.9));
  expect(attempts.map(explain)).toMatchObject([{ outcome, faults: [fault] }]);
});

test('a blow that lands on its way to being heavy is a light, and is told so', () => {
  const { perform, attempts, events } = coached({ dummy: true });
  perform(2, chop(1.2, 2.4, 0.3));
  expect(events('hit', 'heavy').map(({ kind, heavy }) => [kind, heavy])).toEqual([
    ['hit', false],
    ['heavy', true],
  ]);
  expect(readStroke(attempts[0])).toMatchObject({ title: 'Light', why: 'Landed before it had turned heavy' });
});

test('a blow with the flat is called glancing', () => {
  const { perform, attempts } = coached({ dummy: true });
  perform(2, (t) => [...FULL_CHOP(t).slice(0, 3), ...multiply(FULL_CHOP(t).slice(3), roll(Math.PI / 2))]);
  expect(readStroke(attempts[0])).toMatchObject({ title: 'Glancing heavy chop', why: 'Haft or flat' });
});

test('raising the weapon and bringing it home again leave the blow on the board', () => {
  const { perform, attempts } = coached({ dummy: true });
  perform(4, (t) => arm(pitch(0.3 + 2 * ease(t, 0.2, 1.2) - 3 * ease(t, 1.8, 2.15) + ease(t, 2.7, 3.5))));
  expect(attempts.map((attempt) => readStroke(attempt).title)).toEqual(['Heavy chop']);
});

test('a chop at a wall is told as one', () => {
  const { perform, attempts } = coached({ using: contentWithArena(FLOOR, box([0, 1.5, -1.7], [6, 3, 1])) });
  perform(2, FULL_CHOP);
  expect(readStroke(attempts[0])).toMatchObject({ title: 'Heavy chop', result: 'Stopped by the arena' });
});

test('a compact cut is shown against its own gates', () => {
  const { perform, attempts } = coached();
  const cut = (t) => ease(t, 1, 1.18);
  perform(2, (t) => [0.1, 1.3 - 0.18 * cut(t), -0.4, ...pitch(0.7 - 1.2 * cut(t))]);
  const { title, gauges } = readStroke(attempts[0]);
  const [travel, compact] = ['Travel', 'Compact'].map((name) => gauges.find(({ label }) => label === name));
  expect(Number.parseFloat(travel.text)).toBeLessThan(0.2);
  expect([title, travel.force, compact.force]).toEqual(['Light', 'light', 'light']);
});

test('the gates of travel scale with reach, and no others', () => {
  const { perform, attempts } = coached({ reach: 1.2 });
  perform(2, FULL_CHOP);
  expect(readStroke(attempts[0]).gauges.map(({ text }) => text.match(/^[\d.]+\D+ \(needs (.+)\)$/)[1])).toEqual([
    '0.54 m',
    '80°',
    '2.2 m/s',
    '0.30 s',
    '200°/s',
  ]);
});

/** The rounding that a figure gets after it was judged. */
const HAIR = 0.01;

test.each(WEAPONS.map(({ id }) => id))(
  'over random strokes with the %s, the coach agrees with the events',
  (weapon) => {
    const random = { seed: weapon.length };
    const tally = { none: 0, light: 0, heavy: 0 };
    for (let round = 0; round < 12; round++) {
      const game = coached({ weapon, dummy: chance(random, 0.5), reach: between(random, 0.7, 1.3) });
      for (let count = 0; count < 15; count++) {
        const { seconds, at } = randomStroke(random);
        const [firstAttempt, firstTick] = [game.attempts.length, game.world.tick];
        game.perform(0.05, () => LOST);
        game.perform(seconds, at);
        const since = (...kinds) => game.events(...kinds).filter(({ tick }) => tick > firstTick);
        const told = game.attempts.slice(firstAttempt).map(explain);
        const strikes = told.filter(({ outcome }) => outcome !== 'none');
        expect(strikes).toHaveLength(since('swing').length);

        const [hit] = since('hit', 'evade');
        if (strikes.length === 1) expect(strikes[0].outcome === 'heavy').toBe(hit?.heavy ?? since('heavy').length > 0);
        for (const { outcome, faults, measures } of told) {
          tally[outcome]++;
          expect(faults.length === 0).toBe(outcome === 'heavy');
          for (const { value, heavy } of faults.flatMap((fault) => (outcome === 'light' && measures[fault]) || [])) {
            expect(value).toBeLessThan(heavy * (1 + HAIR));
          }
          if (outcome !== 'heavy') continue;
          for (const { value, heavy } of [measures.short, measures.slow, measures.unwound]) {
            expect(value).toBeGreaterThan(heavy * (1 - HAIR));
          }
        }
      }
    }
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(10);
  },
);

test.each([
  [false, /^\d\.\d% to the /],
  [true, /^Tired their guard$/],
])('a shield that is driven into a foe whose guard is %s is read as a bash', (guards, result) => {
  const { world, me, foe, run } = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -1], yaw: Math.PI }] });
  const readings = [];
  const coach = new Coach({ onBash: (contact) => readings.push(readBash(contact)), onPath: () => {} });
  if (guards) foe.hold('guard');
  for (let tick = 0; tick < 90; tick++) {
    me.track({ left: [0, 1.35, -0.15 - 0.6 * ease(tick / 60, 1, 1.2), ...pitch(0.8)] });
    run(1);
    coach.observe(world, me.state);
  }
  expect(readings).toMatchObject([{ title: 'Bash', result: expect.stringMatching(result) }]);
});
