import { expect, test } from 'vitest';
import { liftOf, seatedHeadMetres, TapeMeasure } from '../../../src/input/vr/stature.ts';
import { readSettings } from '../../../src/settings/settings.ts';
import { LEFT, RIGHT } from '../../../src/sim/intent.ts';
import { fromAngles, quat } from '../../../src/sim/math/quat.ts';
import { vec3 } from '../../../src/sim/math/vec3.ts';

/** Holds a pose for six seconds. The fist is given from the eyes. */
function measure({ eyes = 1.65, fist = [0.18, -0.23, -0.54], pitch = 0, tracked = true, sway = 0, ...more }) {
  const tape = new TapeMeasure();
  const { side = RIGHT, seated = false, liftMetres = 0 } = more;
  const head = { tracked: true, position: vec3(0, eyes + liftMetres, 0), rotation: fromAngles(quat(), 0, pitch) };
  for (let frame = 0; frame < 540; frame++) {
    const position = vec3(fist[0] + sway * Math.sin(frame / 10), head.position.y + fist[1], fist[2]);
    const measured = tape.update({ head, grip: { tracked, position }, side, seated, liftMetres }, 1 / 90);
    if (measured) return measured;
  }
  return tape.fault;
}

test.each([
  ['an average adult', {}, 1.65, 1],
  ['a very tall left-hander', { eyes: 2, side: LEFT, fist: [-0.22, -0.28, -0.67] }, 2, 1.24],
  ['a small child', { eyes: 1, fist: [0.11, -0.14, -0.31] }, 1, 0.7],
  ['someone seated, and already lifted', { eyes: 1.2, seated: true, liftMetres: 0.45 }, 1.2, 1],
  ['someone with a tremor', { sway: 0.02 }, 1.65, 1],
])('%s is measured', (_, pose, eyeMetres, reach) => {
  expect(measure(pose)).toEqual({ eyeMetres, reach });
});

test.each([
  ['a headset on the floor', { eyes: 0.1 }, 'tooLow'],
  ['a floor that is set far too low', { eyes: 2.6 }, 'tooHigh'],
  ['someone standing, for seated play', { seated: true }, 'tooHigh'],
  ['a bowed head', { pitch: -0.8 }, 'lookingAway'],
  ['a controller across the room', { fist: [0, -0.2, -2] }, 'notHeld'],
  ['an arm that hangs', { fist: [0.25, -0.85, 0] }, 'armNotOut'],
  ['a fist at the shoulder', { fist: [0.18, -0.2, -0.1] }, 'armNotOut'],
  ['a lost controller', { tracked: false }, 'untracked'],
  ['an arm that waves', { sway: 0.2 }, null],
])('%s is no measurement', (_, pose, fault) => {
  expect(measure(pose)).toBe(fault);
});

test('the floor is moved by the height for the present posture, and not at all by default', () => {
  const lifts = [{}, { standingEyes: 1.9 }, { standingEyes: 1.9, seated: true }].map((each) =>
    liftOf(readSettings(each)),
  );
  expect(lifts).toEqual([0, expect.closeTo(-0.25), expect.closeTo(0.45)]);
});

test('a seated duck counts double, and a slouch does not', () => {
  expect([1.7, 1.6, 1.27].map(seatedHeadMetres)).toEqual([1.7, 1.6, expect.closeTo(0.97)]);
});
