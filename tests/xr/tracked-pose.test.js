import { expect, test } from 'vitest';
import { TrackedPose } from '../../xr/tracked-pose.ts';

const seenAt = (x, emulatedPosition = false) => ({
  emulatedPosition,
  transform: { position: { x, y: 1, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } },
});

test.each([
  ['missing', null],
  ['guessed', seenAt(9, true)],
])('a %s pose is untracked, and stays where it was last seen', (_, lost) => {
  const pose = new TrackedPose();
  pose.read(seenAt(0.5));
  pose.read(lost);
  expect([pose.tracked, pose.position.x]).toEqual([false, 0.5]);
  pose.read(seenAt(0.7));
  expect([pose.tracked, pose.position.x]).toEqual([true, 0.7]);
});
