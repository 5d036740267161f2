import { expect, test } from 'vitest';
import { bout, content } from '../support/bout.js';

const { build } = content.fighters.find(({ id }) => id === 'warden');
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** Goes through every ground and air move, and calls `check` with each pose and the one before. */
function throughEveryMove(check) {
  const { me, run } = bout();
  let before = structuredClone(me.pose());
  const watch = () => {
    check(me.pose(), before);
    before = structuredClone(me.pose());
  };
  const presses = [['light', 'light', 'light'], ['heavy'], ['jump', 'light'], ['jump', 'heavy'], ['dash'], ['guard']];
  for (const [right, forward] of [
    [0, 0],
    [0, 1],
    [1, 0],
  ]) {
    me.hold('lockOn');
    for (const buttons of presses) {
      me.steer(right, forward);
      for (const button of buttons) {
        me.hold(button);
        run(2, watch);
        me.release(button);
        run(2, watch);
      }
      run(130, watch);
    }
  }
}

test('keyed limbs keep their lengths, and feet stay out of the floor', () => {
  throughEveryMove(({ arms, legs, feet }) => {
    for (const { root, joint, end } of arms) {
      expect([apart(root, joint), apart(joint, end)]).toEqual([
        expect.closeTo(build.upperArm),
        expect.closeTo(build.forearm),
      ]);
    }
    for (const { root, joint, end } of legs) {
      expect([apart(root, joint), apart(joint, end)]).toEqual([
        expect.closeTo(build.thigh),
        expect.closeTo(build.shin),
      ]);
      expect(end.y - feet.y).toBeGreaterThan(build.ankleHeight - 0.005);
    }
  });
});

test('no change of animation makes the head jump', () => {
  throughEveryMove((pose, before) => {
    expect(Math.abs(pose.head.y - pose.feet.y - (before.head.y - before.feet.y))).toBeLessThan(0.12);
  });
});

test.each([0.4, 0.85])('at %f of walking speed, a foot that is on the ground stays where it is', (tilt) => {
  const { me, run } = bout();
  me.steer(0, tilt);
  run(30);
  const slips = [];
  let before = { ...me.pose().legs[0].end };
  for (let tick = 0; tick < 120; tick++) {
    run(1);
    const { end } = me.pose().legs[0];
    if (Math.max(end.y, before.y) < build.ankleHeight + 0.001) slips.push(apart(end, before));
    before = { ...end };
  }
  expect(slips.length).toBeGreaterThan(25);
  expect(Math.max(...slips)).toBeLessThan(0.006);
});
