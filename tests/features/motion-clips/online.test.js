import { expect, test } from 'vitest';
import { readFrame } from '../../../src/content/clip.ts';
import { judgeClip } from '../../../src/replay/clips/clip-judge.ts';
import { writeClip } from '../../../src/replay/clips/clip-writer.ts';
import { AT_EASE, arm, ease, pitch } from '../../browser/rig/motion.js';
import { hosting, useStubbedPage } from '../online/hosting.js';

useStubbedPage();

test("an online room's menu offers the clip too, which holds the heavy that the player made", async () => {
  const { visit, run } = hosting();
  const player = await visit('?room=test', { kind: 'vr' });
  let ticks = 0;
  player.app.device.fillIntent = (out) => {
    out.vr = true;
    const right = arm(pitch(2.3 - 3 * ease(ticks++ / 60, 1, 1.35)));
    readFrame(out.tracking, [0, ...AT_EASE.head, ...AT_EASE.left, ...right]);
  };
  run(2);
  player.app.activity.pause();
  expect(player.labels()).toContain('Save last 30 s');
  const { frames, played } = writeClip(player.app.match.motionRecorder.moments());
  expect(played).toMatchObject([{ arc: 'vertical', attack: 'heavy' }]);
  expect(played).toMatchObject(judgeClip(frames));
});
