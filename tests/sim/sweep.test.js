import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstTouch, NEVER, nearestPoints } from '../../src/sim/math/sweep.ts';
import { vec3 } from '../../src/sim/math/vec3.ts';
import { arm, ease, yaw } from '../browser/rig/motion.js';
import { bout, FACE_TO_FACE } from '../support/bout.js';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const point = fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1)).map((xyz) => vec3(...xyz));
const along = (a, b, t) => vec3(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

test('no two points of two segments are nearer than the pair that is found', () => {
  const isNearest = (p0, p1, q0, q1, s, t) =>
    nearestPoints(vec3(), vec3(), p0, p1, q0, q1) <= apart(along(p0, p1, s), along(q0, q1, t)) + 1e-9;
  fc.assert(fc.property(point, point, point, point, between(0, 1), between(0, 1), isNearest), {
    seed: 4,
    numRuns: 5000,
  });
});

/** A 0.9 m blade that turns about +Y from one angle to another while its grip travels. */
const bladeAt = (grip, angle) => ({ pivot: grip, a: vec3(), b: vec3(0.9 * Math.sin(angle), 0, 0.9 * Math.cos(angle)) });
const post = (at) => ({ pivot: at, a: vec3(0, -0.3, 0), b: vec3(0, 0.3, 0) });

test('a blade touches whatever its arc crosses, at up to 160° and 2 m a tick, however both are moving', () => {
  const touches = (from, to, start, turn, moment, onBlade, drift) => {
    const blade = { from: bladeAt(from, start), to: bladeAt(to, start + turn), radius: 0.02 };
    const chord = along(blade.from.b, blade.to.b, moment);
    const [grip, scale] = [along(from, to, moment), (0.9 * onBlade) / Math.hypot(chord.x, chord.z)];
    const at = (t) =>
      vec3(grip.x + chord.x * scale + drift.x * t, grip.y + drift.y * t, grip.z + chord.z * scale + drift.z * t);
    const body = { from: post(at(-moment)), to: post(at(1 - moment)), radius: 0.02 };
    return firstTouch(vec3(), blade, body) <= moment;
  };
  const args = [point, point, between(-3, 3), between(-2.8, 2.8), between(0, 1), between(0, 1), point];
  fc.assert(fc.property(...args, touches), { seed: 5, numRuns: 5000 });
});

test('a blade follows its arc and not the chord, and misses what is just beyond its tip', () => {
  const blade = { from: bladeAt(vec3(), -1.2), to: bladeAt(vec3(), 1.2), radius: 0.02 };
  const standingAt = (z) => ({ from: post(vec3(0, 0, z)), to: post(vec3(0, 0, z)), radius: 0.02 });
  expect(firstTouch(vec3(), blade, standingAt(0.92))).toBeCloseTo(0.5, 1);
  expect(firstTouch(vec3(), blade, standingAt(0.96))).toBe(NEVER);
});

test('no real swing passes through a body between ticks, whenever it starts and however fast it is', () => {
  const lands = (start, seconds, metres) => {
    const { me, results } = bout({ fighters: [FACE_TO_FACE[0], { at: [0, 0, -metres], yaw: Math.PI }] });
    me.perform(1, (t) => ({ right: arm(yaw(-1.7 + 3.2 * ease(t, start, start + seconds))) }));
    expect(results()).toEqual(['hit']);
  };
  // At its quickest the grip peaks at 17 m/s, and the tip covers 0.73 m in a tick.
  fc.assert(fc.property(between(0.1, 0.2), between(0.16, 0.6), between(0.9, 1.5), lands), { seed: 6, numRuns: 300 });
});
