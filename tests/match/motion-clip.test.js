import { expect, test } from 'vitest';
import { parseClip } from '../../src/content/clip.ts';
import { judgeClip, VerdictList } from '../../src/replay/clips/clip-judge.ts';
import { writeClip } from '../../src/replay/clips/clip-writer.ts';
import { MotionRecorder } from '../../src/replay/clips/motion-recorder.ts';
import { SIDES } from '../../src/sim/intent.ts';
import { chance } from '../../src/sim/math/random.ts';
import { arm, pitch } from '../browser/rig/motion.js';
import { bout } from '../support/bout.js';
import { onTheHaft, randomStroke } from '../support/random-strokes.js';

const LOST = [0, 0, 0, 0, 0, 0, 0];

/** A player in VR who is recorded, and whose verdicts are also taken straight from the simulation. */
function recorded({ weapon = 'sword', reach = 1 } = {}) {
  const { world, me, run } = bout({ fighters: [{ at: [0, 0, 0], weapon }] });
  const recorder = new MotionRecorder();
  const got = new VerdictList();
  return {
    me,
    got: got.verdicts,
    tick(poses) {
      me.track(poses);
      me.intent.tracking.reach = reach;
      run(1);
      recorder.observe({ world, you: 0 });
      for (const side of SIDES) got.follow(side, me.state.hands[side].stroke, (world.tick - 1) / 60);
    },
    save() {
      const text = JSON.stringify(writeClip(recorder.moments()));
      return { ...JSON.parse(text), judged: judgeClip(parseClip('clip', text)) };
    },
  };
}

/** 29 s of random strokes. The grip leaps from each to the next, and now and then its tracking drops out. */
function spar(player, seed, posesOf = (right) => ({ right })) {
  const random = { seed };
  for (let ticks = 29 * 60; ticks > 0; ) {
    const { seconds, at } = randomStroke(random);
    for (let tick = 0; tick < seconds * 60 && ticks-- > 0; tick++) {
      player.tick(posesOf(chance(random, 0.005) ? LOST : at(tick / 60)));
    }
  }
  return player.save();
}

const gist = (verdicts) =>
  verdicts
    .toSorted((a, b) => a.hand.localeCompare(b.hand))
    .map(({ hand, arc, heavyAt }) => [hand, arc, heavyAt !== null]);

const SEEDS = [1, 2, 3, 4, 5, 6];

test.each(SEEDS)('a saved clip is judged as it was played, to the tick, with its poses untouched (seed %i)', (seed) => {
  const player = recorded();
  const { judged, resized, faithful } = spar(player, seed);
  expect(player.got.filter(({ heavyAt }) => heavyAt !== null).length).toBeGreaterThan(2);
  expect(judged).toEqual(player.got);
  expect([faithful, resized]).toEqual([true, []]);
});

test.each(SEEDS)('a weapon in two hands is judged along the line through both (seed %i)', (seed) => {
  const player = recorded({ weapon: 'hammer' });
  let steadiedTicks = 0;
  const { judged } = spar(player, seed, (right) => {
    steadiedTicks += Number(player.me.state.hands[1].steadied);
    return { right, left: onTheHaft(right) };
  });
  expect(steadiedTicks).toBeGreaterThan(1500);
  expect(gist(judged)).toEqual(gist(player.got));
});

test('a stroke that sets out as the second hand lets go is measured from the same aim', () => {
  const player = recorded({ weapon: 'hammer' });
  const askew = ([x, y, z, ...q]) => [x, y - 0.12, z + 0.15, ...q];
  for (let tick = 0; tick < 90; tick++) {
    const right = [0.3 - 0.04 * Math.min(14, Math.max(0, tick - 40)), 1.3, -0.5, ...pitch(0)];
    player.tick(tick <= 40 ? { right, left: askew(right) } : { right });
    if (tick === 40) expect(player.me.state.hands[1].steadied).toBe(true);
  }
  const { judged, resized } = player.save();
  expect([judged, resized]).toEqual([player.got, []]);
});

test.each([0.7, 0.86, 1.14, 1.3])('at a reach of %f the frames alone still give the verdicts', (reach) => {
  // An arm that is longer than its setting would have the setting corrected.
  const [LEFT_HAND, SHOULDER] = [
    [-0.1, 1.2, -0.1, 0, 0, 0, 1],
    [0.18, 1.42, 0.08],
  ];
  const sized = (pose) =>
    reach > 1 || pose === LOST
      ? pose
      : pose.map((value, axis) => (axis < 3 ? SHOULDER[axis] + 0.8 * reach * (value - SHOULDER[axis]) : value));
  let resizedPassages = 0;
  for (const seed of SEEDS) {
    const player = recorded({ reach });
    const { judged, resized, faithful } = spar(player, seed, (right) => ({
      left: sized(LEFT_HAND),
      right: sized(right),
    }));
    expect([faithful, gist(judged)]).toEqual([true, gist(player.got)]);
    resizedPassages += resized.length;
  }
  expect(resizedPassages).toBeGreaterThan(0);
});

test('only the last 30 s are kept, and a stroke that they cut short is left out rather than misjudged', () => {
  for (let extraTicks = 0; extraTicks < 30; extraTicks += 3) {
    const player = recorded();
    for (let tick = 0; tick < 1900 + extraTicks; tick++) player.tick({ right: arm(pitch(1.3 * Math.sin(tick / 7))) });
    const { judged, frames } = player.save();
    const startSeconds = (100 + extraTicks) / 60;
    expect(frames.at(-1)[0]).toBeCloseTo(30, 1);
    expect(judged[0].liveAt).toBeLessThan(0.6);
    expect(gist(judged)).toEqual(gist(player.got.slice(-judged.length)));
    expect(judged[0].heavyAt + startSeconds).toBeCloseTo(player.got.at(-judged.length).heavyAt, 3);
  }
});

test('the clip tells what combat made of each stroke, which the judge does not know', () => {
  const player = recorded();
  // From straight ahead, so with no wind-up.
  for (let tick = 0; tick < 60; tick++)
    player.tick({ right: arm(pitch(0.7 - Math.min(2, Math.max(0, tick - 30) / 7))) });
  expect(player.save().played).toEqual([expect.objectContaining({ heavyAt: expect.any(Number), attack: 'light' })]);
});
