import { expect, test } from 'vitest';
import { TrackedPose } from '../../xr/tracked-pose.ts';

const seenAt = (x, emulatedPosition = false) => ({
  emulatedPosition,
  transform: { position: { x, y: 1, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } },
});

function after(pose, ...reports) {
  for (const report of reports) pose.read(report, 0, 0.1);
  return { tracked: pose.tracked, leapt: pose.leapt, x: pose.position.x };
}

test('a missing pose is untracked, and stays where it was last seen', () => {
  const pose = new TrackedPose();
  expect(after(pose, seenAt(0.5), null)).toEqual({ tracked: false, leapt: false, x: 0.5 });
  expect(after(pose, seenAt(0.7))).toEqual({ tracked: true, leapt: true, x: 0.7 });
});

test('an estimate is used for about a second, and never before the first real pose', () => {
  const pose = new TrackedPose();
  expect(after(pose, seenAt(9, true)).tracked).toBe(false);
  const estimates = Array(10).fill(seenAt(0.6, true));
  expect(after(pose, seenAt(0.6), ...estimates)).toEqual({ tracked: true, leapt: false, x: 0.6 });
  expect(after(pose, ...estimates.slice(5), seenAt(9, true))).toEqual({ tracked: false, leapt: false, x: 0.6 });
});

test('a pose that is found again has leapt only if the estimate was wrong', () => {
  const foundAt = (x) => after(new TrackedPose(), seenAt(0), seenAt(0.1), seenAt(0.2, true), seenAt(x)).leapt;
  expect([foundAt(0.32), foundAt(0.2), foundAt(0.5)]).toEqual([false, true, true]);
});
