import { expect, test } from 'vitest';
import { palettesFor } from '../../src/content/palettes.ts';
import { markOutOfView } from '../../src/render/effects/warnings.ts';
import { Carry } from '../../src/render/figures/carry.ts';
import { Button, LEFT, RIGHT } from '../../src/sim/intent.ts';
import { quat } from '../../src/sim/math/quat.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { FLAT, startSession } from './viewing.js';

/** The pose that others see, and the one that is drawn from inside. */
function posesAfter(controls) {
  const session = startSession({ mode: 'training', bots: '0', fighter: 'fuse', weapon: 'sword' });
  for (let tick = 0; tick < 30; tick++) session.advance(1 / 60, (intent) => Object.assign(intent.controls, controls));
  const [pose] = session.poses;
  return [pose, new Carry().poseOf(session.world, session.world.fighters[0], pose)];
}

test("a sprinter's weapon is behind them, but ahead from inside", () => {
  const isAhead = ({ arms, neck, yaw }) =>
    (neck.x - arms[RIGHT].end.x) * Math.sin(yaw) + (neck.z - arms[RIGHT].end.z) * Math.cos(yaw) > 0.1;
  expect(posesAfter({ moveForward: 1, buttons: Button.sprint }).map(isAhead)).toEqual([false, true]);
});

test('a hand that is raised to the face for a flame stays down from inside', () => {
  const [seen, inside] = posesAfter({ buttons: Button.primary }).map(({ arms, head }) =>
    distance(arms[LEFT].end, head),
  );
  expect(inside).toBeGreaterThan(seen + 0.15);
});

test.each([
  [[0, -5], []],
  [[-5, 0], [-1]],
  [[1, 5], [1]],
])('in a headset, an opponent at %j is marked on the sides %j', ([x, z], sides) => {
  const session = startSession();
  const eye = { x: 0, y: 1.6, z: 0 };
  Object.assign(session.poses[0].headRotation, quat());
  Object.assign(session.poses[1].neck, eye, { x, z });
  const marked = [];
  const sprites = {
    add(_shape, place) {
      marked.push(Math.sign(place.x));
      return { facing() {} };
    },
  };
  markOutOfView(sprites, session, { ...FLAT, eye, embodied: [] }, palettesFor('ring').figures);
  expect(marked).toEqual(sides);
});
