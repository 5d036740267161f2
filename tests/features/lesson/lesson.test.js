import { describe, expect, test } from 'vitest';
import { LEFT } from '../../../src/sim/intent.ts';
import { AT_EASE, ease, pitch } from '../../browser/rig/motion.js';
import { DUCKED, parrying, SHIELD_IN_THE_WAY } from '../../support/defences.js';
import {
  BY_BUTTONS,
  BY_HAND,
  inReach,
  recover,
  STEP_TITLES,
  STROKES,
  takeLesson,
  tap,
  windUp,
} from '../../support/pupils.js';
import { sit } from './seat.js';

const SKILLS = { desktop: BY_BUTTONS, vr: BY_HAND };

describe.each(['desktop', 'vr'])('on %s', (device) => {
  const skills = SKILLS[device];

  test('a player who does as the card says passes every step, at under five seconds each', async ({ annotate }) => {
    const seat = sit(device);
    expect(await takeLesson(seat, skills)).toEqual(STEP_TITLES);
    expect(seat.progress.outcomes).toEqual(STEP_TITLES.map(() => 'passed'));
    expect(seat.kinds()).not.toContain('winded');
    expect(seat.kinds().filter((kind) => kind === 'ko')).toHaveLength(1);
    const seconds = seat.session.world.tick / 60;
    await annotate(`${seconds.toFixed(1)} s`);
    expect(seconds).toBeLessThan(5 * STEP_TITLES.length);
  });

  test.each([
    ['light', 'Heavy chop', 'That was a heavy'],
    ['chop', 'Heavy sweep', 'That was a sweep'],
    ['sweep', 'Heavy chop', 'That was a chop'],
    ['thrust', 'Heavy chop', 'That was a chop'],
    ['thrust', 'Heavy sweep', 'That was a sweep'],
    ['block', 'Parry', 'That was a parry'],
    ['lowLine', 'Heavy chop', 'It had that line covered'],
    ['feint', 'Low line', 'It had that line covered'],
  ])('the %s step is not passed by a %s, and says so', async (step, skill, why) => {
    const seat = sit(device, step);
    await skills[skill](seat);
    expect([seat.progress.count, seat.card().why]).toEqual([0, why]);
  });

  test.each([
    ['chop', 'Light', 'hit'],
    ['parry', 'Block', 'block'],
  ])('the %s step is not passed by a %s that lands', async (step, skill, kind) => {
    const seat = sit(device, step);
    await skills[skill](seat);
    expect(seat.kinds()).toContain(kind);
    expect(seat.progress.count).toBe(0);
    expect(seat.card().why).not.toBe('');
  });

  test.each(['move', 'light', 'chop', 'block', 'parry', 'ringOut', 'recover'])(
    'doing nothing never passes the %s step or costs a fall, and brings the offer to skip it',
    (step) => {
      const seat = sit(device, step);
      seat.wait(31);
      expect(seat.progress.count).toBe(0);
      expect(seat.kinds()).not.toContain('ko');
      expect(seat.card().aside).toContain('skip');
    },
  );

  test('a parry that is not followed up is no riposte', async () => {
    const seat = sit(device, 'riposte');
    await skills.Parry(seat);
    seat.wait(0.9);
    expect([seat.progress.count, seat.card().why]).toEqual([0, 'It recovered']);
  });

  test('a dash through the attack is no block', async () => {
    const seat = sit(device, 'block');
    await windUp(seat);
    seat.wait(0.2);
    await tap(seat, 'dash');
    seat.wait(1);
    expect([seat.progress.count, seat.card().why]).toEqual([0, 'That was a dodge']);
  });

  test('an attack that keeps landing is slowed, and can then still be blocked', async () => {
    const seat = sit(device, 'block');
    const secondsToLand = async () => {
      await windUp(seat);
      const { length } = seat.kinds();
      let frames = 0;
      for (; !seat.kinds().slice(length).includes('hit'); frames++) seat.wait(1 / 60);
      return frames / 60;
    };
    const first = await secondsToLand();
    await secondsToLand();
    expect(seat.card()).toMatchObject({ why: 'You were hit', aside: 'The dummy will swing slower now.' });
    expect(await secondsToLand()).toBeGreaterThan(1.7 * first);
    if (device === 'vr') seat.perform(0.1, () => SHIELD_IN_THE_WAY);
    else seat.hold('guard');
    seat.wait(8);
    expect(seat.progress.outcomes[5]).toBe('passed');
  });

  test('a jump that is not steered falls, and the player hangs beyond the edge to try again', async () => {
    const seat = sit(device, 'recover');
    seat.wait(4);
    await tap(seat, 'jump');
    seat.wait(3);
    expect([seat.progress.count, seat.card().why, seat.session.phase]).toEqual([0, 'You did not steer', 'hanging']);
    await recover(seat);
    expect(seat.card().passed).toBe(true);
  });

  test('jumping about on the stage is no recovery', async () => {
    const seat = sit(device, 'recover');
    for (const name of ['jump', 'jump']) {
      await tap(seat, name);
      seat.wait(0.3);
    }
    seat.wait(1.5);
    expect([seat.me.grounded, seat.progress.count]).toEqual([true, 0]);
  });

  test.each(['Heavy chop', 'Heavy sweep'])('a %s makes the ring-out', async (skill) => {
    const seat = sit(device, 'ringOut');
    await skills[skill](seat);
    seat.wait(2);
    expect(seat.progress.outcomes[STEP_TITLES.indexOf('Ring-out')]).toBe('passed');
  });

  test('a player who walks off the edge is put back, with the dummy in reach', async () => {
    const seat = sit(device, 'light');
    seat.hold('back');
    while (!seat.progress.miss) seat.wait(0.1);
    seat.release('back');
    expect(seat.card().why).toBe('You fell off');
    await skills.Light(seat);
    expect(seat.progress.count).toBeGreaterThan(0);
  });
});

test.each(['chop', 'sweep'])('the %s step is not passed by a thrust', async (step) => {
  const seat = sit('desktop', step);
  await BY_BUTTONS['Heavy thrust'](seat);
  expect([seat.progress.count, seat.card().why]).toEqual([0, 'That was a thrust']);
});

test('a left-handed player passes every step with the sword alone', async () => {
  const seat = sit('vr');
  seat.session.applyAssists(LEFT, false);
  const flip = ([x, y, z, qx, qy, qz, qw]) => [-x, y, z, qx, -qy, -qz, qw];
  // Strokes are mirrored. Defences are not, since the dummy's cut still comes from the left.
  const isDefending = () => ['Block', 'Parry', 'Riposte'].includes(seat.card()?.title);
  const perform = (seconds, at) => {
    const place = isDefending() ? (pose) => pose : flip;
    seat.perform(seconds, (t) => {
      const { head, left, right } = { ...AT_EASE, ...at(t) };
      return { head, left: place(right), right: flip(left) };
    });
  };
  const sided = (name) => ({ leftGrip: 'rightGrip', rightGrip: 'leftGrip' })[name] ?? name;
  const [hold, release] = [seat.hold, seat.release].map((work) => (name) => work(sided(name)));
  expect(await takeLesson({ ...seat, perform, hold, release }, BY_HAND)).toEqual(STEP_TITLES);
});

test('a hit that leaves the dummy on the stage is no ring-out', async () => {
  const seat = sit('desktop', 'ringOut');
  await tap(seat, 'light');
  seat.wait(3);
  expect([seat.progress.count, seat.card().why]).toEqual([0, 'Still on the stage']);
});

test("a dummy that falls without the player's hit is no ring-out, and is put back", () => {
  const seat = sit('desktop', 'ringOut');
  seat.dummy.position.z -= 4;
  seat.wait(3);
  expect(seat.kinds()).toContain('ko');
  expect([seat.progress.count, seat.dummy.grounded]).toEqual([0, true]);
});

test('the right heavy does not count if it lands on nothing', async () => {
  const seat = sit('desktop', 'chop');
  seat.release('lockOn');
  await tap(seat, 'back', 0.1);
  seat.wait(0.2);
  await tap(seat, 'heavy');
  seat.wait(1.5);
  expect([seat.progress.count, seat.card().why]).toEqual([0, 'Missed']);
});

test('reaching the dummy without steering is no walk', () => {
  const seat = sit('desktop');
  seat.me.position.z = seat.dummy.position.z + 1.2;
  seat.wait(0.5);
  expect([seat.progress.count, seat.card().why]).toEqual([0, 'That was no walk']);
});

test('a guard that came too soon for a parry is told so', async () => {
  const seat = sit('desktop', 'parry');
  await BY_BUTTONS.Block(seat);
  expect(seat.card().why).toBe('Too early to parry');
});

test.each([
  ['Wrist only', (t) => ({ right: [0.05, 1.3, -0.5, ...pitch(1.2 - 2 * ease(t, 1, 1.25))] })],
  ['Too slow', (t) => STROKES.vertical(1 + (t - 1) / 4)],
])('in VR a stroke that is not heavy is told why: %s', async (why, at) => {
  const seat = sit('vr', 'chop');
  await inReach(seat);
  seat.perform(3, at);
  expect(seat.progress.count).toBe(0);
  expect(seat.card().why).toContain(why);
});

test('in VR the shield blocks, and ducking does not', async () => {
  const seat = sit('vr', 'block');
  seat.perform(4.5, () => DUCKED);
  expect([seat.progress.count, seat.card().why]).toEqual([0, 'That was a dodge']);
  seat.perform(2, () => SHIELD_IN_THE_WAY);
  expect(seat.progress.count).toBe(1);
});

test('in VR a slowed attack can be parried', async () => {
  const seat = sit('vr', 'parry');
  seat.perform(0.1, () => ({}));
  while (seat.progress.easings === 0) seat.wait(0.1);
  seat.perform(0.1, () => parrying(0));
  await windUp(seat);
  seat.perform(1.2, (t) => parrying(t - 0.28));
  expect(seat.card().passed).toBe(true);
});
