import { expect, test } from 'vitest';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { Button } from '../../src/sim/intent.ts';
import { content } from '../support/bout.js';

const training = (values) => new LocalSession(content, parseSetup(content, { mode: 'training', ...values }));
const idle = () => {};

test.each([30, 60, 72, 90, 144])(
  'a second at %i frames a second is 60 ticks, and each event is handed out once',
  (hz) => {
    const session = training();
    const kinds = [];
    for (let frame = 0; frame < hz; frame++) {
      session.advance(1 / hz, ({ controls }) => Object.assign(controls, { buttons: Button.light }));
      kinds.push(...session.events.map(({ kind }) => kind));
    }
    expect([session.world.tick, kinds]).toEqual([60, ['windUp', 'swing', 'hit']]);
  },
);

test('after a long absence at most 200 ms is caught up', () => {
  const session = training();
  session.advance(30, idle);
  expect(session.world.tick).toBe(12);
});

test('the pose that is drawn lies between the last two ticks', () => {
  const session = training({ bots: '0' });
  const walk = ({ controls }) => Object.assign(controls, { moveForward: 1 });
  session.advance(0.2, walk);
  const { z } = session.poses[0].feet;
  session.advance(1 / 120, walk);
  expect(z - session.poses[0].feet.z).toBeCloseTo(4 / 120, 3);
});

test('in training a dummy stands 1.1 m in front of the player', () => {
  const [me, dummy] = training().world.fighters;
  expect([me.yaw, dummy.position.x, me.position.z - dummy.position.z]).toEqual([0, 0, expect.closeTo(1.1)]);
});

test.each([
  [{ mode: 'tag' }, 'mode cannot be "tag"; choose from training, stock'],
  [{ arena: 'moon' }, /^arena cannot be "moon"; choose from .*ring/],
  [{ fighter: 'constructor' }, /^fighter cannot be "constructor"; choose from .*warden/],
  [{ weapon: 'shield' }, /^weapon cannot be "shield"; choose from .*sword/],
  [{ bots: '0' }, 'bots cannot be "0"; give a whole number from 1 to 15'],
  [{ seed: '1e3' }, 'seed cannot be "1e3"; give a whole number from 0 to 4294967295'],
  [{ dummy: '' }, 'dummy cannot be ""; choose from still, guard, low-guard, read, attack'],
])('%o is refused with the valid choices', (values, message) => {
  expect(() => parseSetup(content, values)).toThrow(message);
});
