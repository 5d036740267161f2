import { expect, test } from 'vitest';
import { judgeClip } from '../../src/replay/clips/clip-judge.ts';
import { arm, ease, multiply, pitch, rotate, scripted, yaw } from '../browser/rig/motion.js';

const judged = (seconds, at) => judgeClip(scripted(seconds, at).frames);
const right = (seconds, at) => judged(seconds, (t) => ({ right: at(t) }));
const summary = (strokes) => strokes.map(({ heavyAt, arc }) => `${heavyAt === null ? 'light' : 'heavy'} ${arc}`);

const swing = (t) => ease(t, 0.5, 0.85);
const upright = (q) => [...arm(q).slice(0, 3), ...multiply(q, pitch(1.3))];

test.each([
  ['a wide sweep', 'heavy horizontal', (t) => arm(yaw(-1.2 + 2.4 * swing(t)))],
  ['a full chop', 'heavy vertical', (t) => arm(pitch(1.5 - 2.3 * swing(t)))],
  ['a rising cut', 'heavy vertical', (t) => arm(pitch(-1 + 2.3 * swing(t)))],
  ['a long lunge', 'heavy thrust', (t) => [0.2, 1.3, -0.05 - 0.6 * ease(t, 0.5, 0.72), 0, 0, 0, 1]],
  ['a sweep with the blade held upright', 'heavy horizontal', (t) => upright(yaw(-1.4 + 2.8 * swing(t)))],
  ['a short cut', 'light horizontal', (t) => arm(yaw(-0.3 + 0.7 * ease(t, 0.5, 0.7)))],
  ['a jab', 'light thrust', (t) => [0.2, 1.3, -0.2 - 0.3 * ease(t, 0.5, 0.65), 0, 0, 0, 1]],
  ['a long shove with no arc', 'light horizontal', (t) => [0.35 - 0.7 * swing(t), 1.3, -0.5, 0, 0, 0, 1]],
  ['a wide sweep with no speed', 'light horizontal', (t) => arm(yaw(-0.9 + 1.8 * ease(t, 0.3, 1.1)))],
])('%s is a %s', (_, verdict, at) => expect(summary(right(1.5, at))).toEqual([verdict]));

const wrist = (q, [x, y, z] = [0, 0, 0]) => [
  ...rotate(q, [0, 0, -0.08]).map((value, axis) => value + [0.25 + x, 1.2 + y, -0.3 + z][axis]),
  ...q,
];

test('a compact cut is live before the grip has gone 0.2 m', () => {
  const cut = (t) => ease(t, 0.5, 0.68);
  const strokes = right(1.5, (t) => wrist(pitch(0.7 - 1.2 * cut(t)), [0, -0.09 * cut(t), 0]));
  expect(summary(strokes)).toEqual(['light vertical']);
});

test('an easy cut is live, though neither the hand nor the blade is quick', () => {
  const cut = (t) => Math.min(1, Math.max(0, (t - 0.5) / 0.22));
  const strokes = right(1.5, (t) => wrist(pitch(0.5 - 0.9 * cut(t)), [0, -0.2 * cut(t), 0]));
  expect(summary(strokes)).toEqual(['light vertical']);
});

test('a side cut that begins by dropping from the shoulder is horizontal', () => {
  const at = (t) => arm(multiply(yaw(-1.4 + 2.8 * ease(t, 0.62, 0.9)), pitch(1.4 - 1.4 * ease(t, 0.45, 0.75))));
  expect(summary(right(1.5, at))).toEqual(['heavy horizontal']);
});

test('lowering the arm is no thrust', () => {
  const strokes = right(1.5, (t) => [0.25, 1.6 - 0.65 * ease(t, 0.5, 0.8), -0.1, ...pitch(-1.4)]);
  expect(summary(strokes)).toEqual(['light vertical']);
});

const carried = (z) => ({
  head: [0, 1.65, z, 0, 0, 0, 1],
  left: [-0.25, 1.2, z - 0.3, 0, 0, 0, 1],
  right: [0.25, 1.2, z - 0.3, 0, 0, 0, 1],
});

test.each([
  ['turning the wrist', (t) => ({ right: wrist(pitch(2 * Math.sin(15 * t))) })],
  ['a dragged blade', (t) => ({ right: arm(yaw(-1.2 + 2.4 * ease(t, 0, 2))) })],
  ['shaking the hand', (t) => ({ right: [0.25 + 0.07 * Math.sin(35 * t), 1.2, -0.3, 0, 0, 0, 1] })],
  ['running with the arms held still', (t) => carried(-3 * ease(t, 0.3, 1.5))],
  ['ducking away from still hands', (t) => ({ head: [0, 1.65 - 0.6 * swing(t), 0.5 * swing(t), 0, 0, 0, 1] })],
])('%s is no strike', (_, at) => expect(judged(2, at)).toEqual([]));

test.each([0.1, 0.25, 0.4, 0.6])('a tracking jump of %f m is no strike, at rest or in a slow motion', (metres) => {
  for (const speed of [0, 1.1]) {
    for (const frame of [45, 46, 47]) {
      const stays = (t) => [-0.5 + speed * t + (t * 90 >= frame - 0.5 ? metres : 0), 1.3, -0.3, 0, 0, 0, 1];
      const returns = (t) => [-0.5 + speed * t + (Math.round(t * 90) === frame ? metres : 0), 1.3, -0.3, 0, 0, 0, 1];
      expect([right(0.8, stays), right(0.8, returns)]).toEqual([[], []]);
    }
  }
});

test('a gap in the frames, or poses that are missing, are no strike', () => {
  const { frames } = scripted(1.5, (t) => ({ right: arm(yaw(-1.2 + 2.4 * swing(t))) }));
  const during = ([t]) => t > 0.5 && t < 0.85;
  expect(judgeClip(frames.filter((frame) => !during(frame)))).toEqual([]);
  expect(judgeClip(frames.map((frame) => (during(frame) ? [...frame.slice(0, 18), 0, 0, 0, 0] : frame)))).toEqual([]);
});

test('a stroke ends when the hand reverses, and within 0.8 s however it is kept going', () => {
  expect(right(2, (t) => arm(yaw(-1.2 * Math.cos(2 * Math.PI * t))))).toHaveLength(4);
  const windmill = right(6, (t) => arm(pitch(-3.2 * t)));
  expect(windmill.length).toBeGreaterThanOrEqual(7);
  for (const { liveAt, endAt } of windmill) expect(endAt - liveAt).toBeLessThanOrEqual(0.8);
});

test('either hand is judged, and a stroke that is still open at the end is listed', () => {
  const strokes = judged(0.7, (t) => ({ left: arm(yaw(-1.2 + 2.4 * swing(t))) }));
  expect(strokes).toMatchObject([{ hand: 'left', endAt: expect.closeTo(0.68, 1) }]);
});
