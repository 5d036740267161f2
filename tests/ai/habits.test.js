import { expect, test } from 'vitest';
import { countBlow, countLine, habitsShape } from '../../src/ai/habits.ts';
import { LINES } from '../../src/sim/specs.ts';

/** Each blow is its line, and the ticks since the one before. */
function after(...blows) {
  const habits = habitsShape.create();
  for (const [line, gap, closedTo = null] of blows) {
    countBlow(habits, habits.blowTick + gap, closedTo);
    habits.line = LINES.indexOf(line);
    countLine(habits);
  }
  return habits;
}
const repeated = (times, ...blows) => Array.from({ length: times }, () => blows).flat();

test('evidence grows with each repeat of a line and a beat', () => {
  const [twice, often] = [2, 5].map((times) => after(...repeated(times, ['left', 54])));
  expect([LINES[twice.lines.next], twice.gaps.next]).toEqual(['left', 54]);
  expect(often.lines.evidence).toBeGreaterThan(twice.lines.evidence);
  expect(often.gaps.evidence).toBeGreaterThan(twice.gaps.evidence);
});

test('it expects what followed the last blow before', () => {
  const { lines, gaps } = after(...repeated(3, ['high', 80], ['low', 30]));
  expect([LINES[lines.next], gaps.next]).toEqual(['high', 80]);
});

test('an old habit fades when a new one takes its place', () => {
  const { lines } = after(...repeated(8, ['high', 60]), ...repeated(3, ['centre', 60]));
  expect(LINES[lines.next]).toBe('centre');
});

test('blows with no pattern are no evidence', () => {
  const { lines, gaps } = after(['high', 40], ['left', 90], ['centre', 61], ['right', 33], ['low', 75]);
  expect(Math.max(lines.evidence, gaps.evidence)).toBeLessThan(0.5);
});

test('a blow that was drawn by coming into range counts towards the distance, and leaves the beat alone', () => {
  const steady = repeated(4, ['right', 54]);
  const { gaps, measures } = after(...steady, ['right', 130, 1.6]);
  expect([gaps, measures.next]).toEqual([after(...steady).gaps, 160]);
});
