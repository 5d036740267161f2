import { expect, test } from 'vitest';
import { controlsShape, createIntent, intentCodec, steerEightWays } from '../../src/sim/intent.ts';
import { bitsOf, codec } from '../../src/sim/state/codec.ts';
import { firstDifference, hashWorld, saveWorld } from '../../src/sim/state/save.ts';
import { angle, bounded, choice, fixed, flag, list, record } from '../../src/sim/state/shape.ts';
import { TICK_SECONDS } from '../../src/sim/time.ts';
import { bout, degrees } from '../support/bout.js';

const sample = codec(
  record({ size: fixed(4), share: bounded(10, 0, 1), way: angle(2), on: flag(), parts: list(2, choice(['a', 'b'])) }),
);

test('one declaration gives rounding, copying and packing', () => {
  const state = { size: -0.1, share: 7, way: 1.5 * Math.PI, on: true, parts: ['b', 'a'] };
  sample.round(state);
  expect(state).toEqual({ size: 0, share: 1, way: -Math.PI / 2, on: true, parts: ['b', 'a'] });

  const [packed, unpacked, copied] = [new Int32Array(7), sample.create(), sample.create()];
  sample.pack(state, packed, 1);
  expect([...packed]).toEqual([0, 0, 10, -1, 1, 1, 0]);
  sample.unpack(unpacked, packed, 1);
  sample.copy(copied, state);
  expect([unpacked, copied]).toEqual([state, state]);
  expect(copied.parts).not.toBe(state.parts);
});

test('a tick is 1/60 s', () => expect(TICK_SECONDS).toBe(1 / 60));

test('a flat intent fits 49 bits', () => {
  expect(controlsShape.fields.reduce((bits, field) => bits + bitsOf(field), 0)).toBeLessThanOrEqual(49);
});

test('yaw stays within one turn, and pitch stops short of vertical', () => {
  const intent = createIntent();
  Object.assign(intent.controls, { yaw: 20, pitch: -3 });
  intentCodec.round(intent);
  expect(intent.controls.yaw).toBeCloseTo(20 - 6 * Math.PI, 2);
  expect(degrees(intent.controls.pitch)).toBeCloseTo(-85, 0);
});

test.each([
  [10, 0],
  [23, 45],
  [100, 90],
  [-140, -135],
  [165, 180],
])('a stick at %i° is rounded to %i°, the nearest of 8 directions', (given, snapped) => {
  const { controls } = createIntent();
  steerEightWays(controls, 0.6 * Math.sin((given * Math.PI) / 180), 0.6 * Math.cos((given * Math.PI) / 180));
  expect(degrees(Math.atan2(controls.moveRight, controls.moveForward))).toBeCloseTo(snapped);
  expect(Math.hypot(controls.moveRight, controls.moveForward)).toBeCloseTo(1);
});

test('an intent that holds no number moves nobody', () => {
  const { me, run } = bout();
  me.steer(Number.NaN, Number.NaN);
  me.track({ head: [Number.NaN, 1.6, 0, Number.NaN, 0, 0, 1] });
  run(5);
  expect([me.state.position, me.pose().head.x]).toEqual([{ x: 0, y: 0, z: 0 }, 0]);
});

test('the smallest change alters the hash, and is reported by its field', () => {
  const { world, me } = bout();
  const [saved, hash] = [saveWorld(world), hashWorld(world)];
  expect(firstDifference(world, saved)).toBeNull();
  me.state.position.x += 1 / 4096;
  expect(hashWorld(world)).not.toBe(hash);
  expect(firstDifference(world, saved)).toBe('tick 0: fighters[0].position.x packs to 1, not 0');
});
